// The dual simplex method. Only the right-hand side depends on the position, so each search starts from the basis at
// which the last one ended.
#include "toys/pegs/solver/pagoda_finder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/random.hpp"

namespace numtoys::pegs {
namespace {

constexpr double tiny = 1e-7;
/// Rounding errors pile up, so the tableau is made afresh after this many pivots.
constexpr int pivotsPerTableau = 4000;

/// The smallest whole numbers in the same proportions; none when they are too large.
std::vector<int16_t> wholeMultiple(const double* weights, int count) {
  double least = std::numeric_limits<double>::max();
  double most = 0;
  for (int hole = 0; hole < count; ++hole) {
    if (std::abs(weights[hole]) > tiny) least = std::min(least, std::abs(weights[hole]));
    most = std::max(most, std::abs(weights[hole]));
  }
  for (int multiple = 1; most > tiny && most * multiple / least <= heaviestHole; ++multiple) {
    std::vector<int16_t> whole;
    for (int hole = 0; hole < count; ++hole) {
      const double scaled = weights[hole] * multiple / least;
      if (std::abs(scaled - std::round(scaled)) > 1e-3) break;
      whole.push_back(static_cast<int16_t>(std::lround(scaled)));
    }
    if (std::ssize(whole) == count) return whole;
  }
  return {};
}

}  // namespace

int Pagoda::weigh(Pegs pegs) const {
  int sum = 0;
  for (int hole = 0; hole < std::ssize(weights); ++hole) sum += pegs.has(hole) ? weights[hole] : 0;
  return sum;
}

PagodaFinder::PagodaFinder(std::shared_ptr<const Board> board, std::vector<Pegs> targets)
    : board_(std::move(board)),
      targets_(std::move(targets)),
      rows_(board_->holeCount() + 1),
      unknowns_(static_cast<int>(board_->jumps().size() + targets_.size())),
      width_(unknowns_ + rows_ + 1) {}

void PagodaFinder::restart() {
  tableau_.assign(static_cast<size_t>(rows_ + 1) * width_, 0);
  int column = 0;
  for (const Jump jump : board_->jumps()) {
    rowAt(jump.from)[column] = rowAt(jump.over)[column] = 1;
    rowAt(jump.to)[column++] = -1;
  }
  for (const Pegs target : targets_) {
    for (const int hole : target.holes()) rowAt(hole)[column] = 1;
    rowAt(rows_ - 1)[column++] = 1;
  }
  // Any costs will do, as only feasibility matters. Uneven ones keep the method from going round in circles.
  Random random(1);
  for (column = 0; column < unknowns_; ++column) rowAt(rows_)[column] = 1 + random.fraction();
  for (int row = 0; row < rows_; ++row) rowAt(row)[unknowns_ + row] = 1;
  for (int row = 0; row < rows_; ++row) {
    const double* cells = rowAt(row);
    const double* largest = std::max_element(
        cells, cells + unknowns_, [](double left, double right) { return std::abs(left) < std::abs(right); });
    if (std::abs(*largest) > tiny) pivot(row, static_cast<int>(largest - cells));
  }
  for (column = 0; column < unknowns_; ++column) rowAt(rows_)[column] = std::abs(rowAt(rows_)[column]);
  pivots_ = 0;
}

void PagodaFinder::pivot(int row, int column) {
  const int width = width_;
  double* source = rowAt(row);
  const double scale = 1 / source[column];
  for (int at = 0; at < width; ++at) source[at] *= scale;
  for (int other = 0; other <= rows_; ++other) {
    double* cells = rowAt(other);
    const double factor = cells[column];
    if (other == row || std::abs(factor) < tiny * tiny) continue;
    for (int at = 0; at < width; ++at) cells[at] -= factor * source[at];
  }
  ++pivots_;
}

int PagodaFinder::enteringColumn(int row) {
  const double* cells = rowAt(row);
  const double* costs = rowAt(rows_);
  int best = -1;
  for (int column = 0; column < unknowns_; ++column) {
    if (cells[column] < -tiny && (best < 0 || costs[column] * cells[best] > costs[best] * cells[column])) best = column;
  }
  return best;
}

std::optional<Pagoda> PagodaFinder::refute(Pegs pegs) {
  if (tableau_.empty() || pivots_ > pivotsPerTableau) restart();
  const int last = width_ - 1;
  const std::vector<int> holes = pegs.holes();
  for (int row = 0; row < rows_; ++row) {
    double* cells = rowAt(row);
    cells[last] = cells[last - 1];
    for (const int hole : holes) cells[last] += cells[unknowns_ + hole];
  }
  for (int step = 0; step < 4 * rows_; ++step) {
    int worst = 0;
    for (int row = 1; row < rows_; ++row) {
      if (rowAt(row)[last] < rowAt(worst)[last]) worst = row;
    }
    if (rowAt(worst)[last] > -tiny) break;
    const int column = enteringColumn(worst);
    if (column < 0) return readOff(worst, pegs);
    pivot(worst, column);
  }
  return std::nullopt;
}

// The row says that a sum of unknowns, none negative, is negative. The mix of equations that made it is the weighing.
std::optional<Pagoda> PagodaFinder::readOff(int row, Pegs pegs) {
  Pagoda pagoda{wholeMultiple(rowAt(row) + unknowns_, board_->holeCount()), std::numeric_limits<int>::max()};
  const std::vector<int16_t>& weights = pagoda.weights;
  const auto gains = [&](Jump jump) { return weights[jump.to] > weights[jump.from] + weights[jump.over]; };
  if (weights.empty() || std::ranges::any_of(board_->jumps(), gains)) return std::nullopt;
  for (const Pegs target : targets_) pagoda.needed = std::min(pagoda.needed, pagoda.weigh(target));
  if (pagoda.weigh(pegs) >= pagoda.needed) return std::nullopt;
  return pagoda;
}

}  // namespace numtoys::pegs
