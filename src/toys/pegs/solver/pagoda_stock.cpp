// Learns pagoda functions from a sample of positions, and ranks them by how much of it they rule out.
#include "toys/pegs/solver/pagoda_stock.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace numtoys::pegs {
namespace {

/// Ranking takes time in proportion to the stock, so only the best are kept.
constexpr size_t mostKept = 384;
constexpr int lessonsAtATime = 6;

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

/// A row for each hole, with all bits set for the positions that have a peg there.
std::vector<int16_t> occupancyOf(const std::vector<Pegs>& sample, int holes) {
  std::vector<int16_t> occupied;
  occupied.reserve(holes * sample.size());
  for (int hole = 0; hole < holes; ++hole) {
    for (const Pegs pegs : sample) occupied.push_back(pegs.has(hole) ? -1 : 0);
  }
  return occupied;
}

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

/// Strongest first, and then again by what each adds to those before it. `marks` has a row for each.
std::vector<Pagoda> ranked(std::vector<Pagoda> pagodas, const std::vector<Marks>& marks, size_t size) {
  std::vector<std::pair<int, size_t>> ranking;
  ranking.reserve(marks.size());
  for (const Marks& mark : marks) ranking.emplace_back(-std::reduce(mark.begin(), mark.end(), 0), ranking.size());
  std::ranges::sort(ranking);
  Marks covered(size);
  for (auto& [rank, index] : ranking) rank -= markAlso(covered, marks[index]) * static_cast<int>(size);
  std::ranges::sort(ranking);
  std::vector<Pagoda> best(std::min(ranking.size(), mostKept));
  for (size_t at = 0; at < best.size(); ++at) best[at] = std::move(pagodas[ranking[at].second]);
  return best;
}

}  // namespace

PagodaStock::PagodaStock(const std::shared_ptr<const Board>& board, const std::vector<Pegs>& ends,
                         std::vector<Symmetry> symmetries)
    : holes_(board->holeCount()), symmetries_(std::move(symmetries)), finder_(board, withImages(ends, symmetries_)) {}

void PagodaStock::add(const Pagoda& pagoda, std::vector<Pagoda>& pagodas) const {
  for (const Symmetry& symmetry : symmetries_) {
    Pagoda image = pagoda;
    for (int hole = 0; hole < holes_; ++hole) image.weights[symmetry[hole]] = pagoda.weights[hole];
    if (std::ranges::find(pagodas, image) == pagodas.end()) pagodas.push_back(std::move(image));
  }
}

Job<std::vector<Pagoda>> PagodaStock::choose(std::vector<Pegs> sample, size_t layer, size_t most) {
  const size_t size = sample.size();
  if (size == 0) co_return std::vector<Pagoda>();
  const std::vector<int16_t> occupied = occupancyOf(sample, holes_);
  // A copy, because another search may use the stock while this one is paused.
  std::vector<Pagoda> pagodas = pagodas_;
  std::vector<Marks> marks;
  Marks covered(size);
  int lessons = 1 + (static_cast<int>(std::min<size_t>(layer, 200'000)) / (holes_ * holes_));
  for (size_t at = 0;; ++at) {
    while (marks.size() < pagodas.size()) {
      marks.push_back(ruledOut(pagodas[marks.size()], occupied, size));
      markAlso(covered, marks.back());
    }
    if (at == size || lessons == 0) break;
    if (covered[at] != 0) continue;
    if (const std::optional<Pagoda> found = finder_.refute(sample[at])) add(*found, pagodas);
    if (--lessons % lessonsAtATime == lessonsAtATime - 1) co_yield 0;
  }
  pagodas = pagodas_ = ranked(std::move(pagodas), marks, size);
  pagodas.resize(std::min(pagodas.size(), most));
  co_return pagodas;
}

}  // namespace numtoys::pegs
