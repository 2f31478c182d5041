// Learns pagoda functions from a sample of positions, and ranks them by how much of it they rule out.
#include "toys/pegs/solver/pagoda_stock.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace numtoys::pegs {
namespace {

/// Ranking takes time in proportion to the stock, so only the best are kept.
constexpr size_t mostKept = 384;

std::vector<Pegs> withImages(const std::vector<Pegs>& ends, const std::vector<Symmetry>& symmetries) {
  std::vector<Pegs> images;
  for (const Pegs end : ends) {
    for (const Symmetry& symmetry : symmetries) {
      const Pegs image = imageOf(end, symmetry);
      if (std::ranges::find(images, image) == images.end()) images.push_back(image);
    }
  }
  return images;
}

/// For each position of a sample, 1 or 0.
using Marks = std::vector<uint8_t>;

/// `occupied` has a row for each hole, with all bits set for the positions that have a peg there.
Marks ruledOut(const Pagoda& pagoda, const std::vector<int16_t>& occupied, size_t size) {
  std::vector<int16_t> spare(size, static_cast<int16_t>(-pagoda.needed));
  for (size_t hole = 0; hole < pagoda.weights.size(); ++hole) {
    const int16_t weight = pagoda.weights[hole];
    if (weight == 0) continue;
    const int16_t* row = &occupied[hole * size];
    for (size_t at = 0; at < size; ++at) spare[at] = static_cast<int16_t>(spare[at] + (row[at] & weight));
  }
  Marks marks(size);
  std::ranges::transform(spare, marks.begin(), [](int16_t left) { return left < 0; });
  return marks;
}

/// Returns how many marks are new.
int markAlso(Marks& marks, const Marks& more) {
  const int before = std::reduce(marks.begin(), marks.end(), 0);
  std::ranges::transform(marks, more, marks.begin(), std::bit_or());
  return std::reduce(marks.begin(), marks.end(), 0) - before;
}

}  // namespace

PagodaStock::PagodaStock(const std::shared_ptr<const Board>& board, const std::vector<Pegs>& ends,
                         std::vector<Symmetry> symmetries)
    : holes_(board->holeCount()), symmetries_(std::move(symmetries)), finder_(board, withImages(ends, symmetries_)) {}

void PagodaStock::add(const Pagoda& pagoda) {
  for (const Symmetry& symmetry : symmetries_) {
    Pagoda image = pagoda;
    for (int hole = 0; hole < holes_; ++hole) image.weights[symmetry[hole]] = pagoda.weights[hole];
    if (std::ranges::find(pagodas_, image) == pagodas_.end()) pagodas_.push_back(std::move(image));
  }
}

std::vector<Pagoda> PagodaStock::choose(const std::vector<Pegs>& sample, int lessons, size_t most) {
  const size_t size = sample.size();
  if (size == 0) return {};
  std::vector<int16_t> occupied(holes_ * size);
  for (int hole = 0; hole < holes_; ++hole) {
    for (size_t at = 0; at < size; ++at) occupied[(hole * size) + at] = sample[at].has(hole) ? -1 : 0;
  }
  std::vector<Marks> marks;
  Marks covered(size);
  for (size_t at = 0;; ++at) {
    while (marks.size() < pagodas_.size()) {
      marks.push_back(ruledOut(pagodas_[marks.size()], occupied, size));
      markAlso(covered, marks.back());
    }
    if (at == size || lessons == 0) break;
    if (covered[at] != 0) continue;
    --lessons;
    if (const std::optional<Pagoda> found = finder_.refute(sample[at])) add(*found);
  }

  // Strongest first; then those that add nothing to the ones before them go to the back.
  std::vector<std::pair<int, size_t>> ranking;
  for (const Marks& mark : marks) ranking.emplace_back(-std::reduce(mark.begin(), mark.end(), 0), ranking.size());
  std::ranges::sort(ranking);
  covered.assign(size, 0);
  for (auto& [rank, index] : ranking) rank += -markAlso(covered, marks[index]) * static_cast<int>(size);
  std::ranges::sort(ranking);

  std::vector<Pagoda> ranked;
  for (size_t at = 0; at < std::min(ranking.size(), mostKept); ++at) {
    ranked.push_back(std::move(pagodas_[ranking[at].second]));
  }
  pagodas_ = ranked;
  ranked.resize(std::min(ranked.size(), most));
  return ranked;
}

}  // namespace numtoys::pegs
