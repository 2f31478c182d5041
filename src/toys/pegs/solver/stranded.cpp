// A peg is stranded when no line of play ever brings it into a jump. Conway's golden weights cut the search short: let
// a peg n steps from the nearest useful neighbouring hole weigh 0.618 to the power n. No jump adds weight, so pegs
// that weigh less than 1 in all can never put one of their number there.
#include "toys/pegs/solver/stranded.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

namespace numtoys::pegs {
namespace {

constexpr size_t mostPositions = 200;

std::vector<double> goldenWeights(const Board& board, int lonely) {
  std::vector<double> weights(board.holeCount());
  for (const Jump jump : board.jumps()) {
    if (jump.from == lonely) weights[jump.over] = 1;
    if (jump.over == lonely) weights[jump.from] = 1;
  }
  for (bool changed = true; changed;) {
    changed = false;
    const auto spread = [&](int near, int far) {
      const double weight = weights[near] / std::numbers::phi;
      if (far == lonely || weights[far] >= weight) return;
      weights[far] = weight;
      changed = true;
    };
    for (const Jump jump : board.jumps()) {
      spread(jump.to, jump.over);
      spread(jump.over, jump.from);
    }
  }
  return weights;
}

bool isStranded(const Board& board, Pegs pegs, int lonely) {
  const std::vector<double> weights = goldenWeights(board, lonely);
  std::vector<Pegs> seen(1, pegs);
  for (size_t at = 0; at < seen.size(); ++at) {
    const Pegs here = seen[at];
    double weight = 0;
    for (const int hole : here.holes()) weight += weights[hole];
    if (weight < 1 - 1e-9) continue;
    for (const Jump jump : board.legalJumps(here)) {
      if (jump.from == lonely || jump.over == lonely || seen.size() == mostPositions) return false;
      if (std::ranges::find(seen, afterJump(here, jump)) == seen.end()) seen.push_back(afterJump(here, jump));
    }
  }
  return true;
}

}  // namespace

std::optional<int> findStranded(const Board& board, Pegs pegs) {
  for (const int hole : pegs.holes()) {
    if (isStranded(board, pegs, hole)) return hole;
  }
  return std::nullopt;
}

}  // namespace numtoys::pegs
