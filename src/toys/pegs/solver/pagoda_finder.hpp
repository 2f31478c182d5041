// Finds pagoda functions by linear programming.
//
// A pagoda function weighs the holes so that no jump adds to the weight of the pegs. A position that is lighter than
// every target is therefore lost. By Farkas's lemma such a weighing exists exactly when the position cannot be played
// to the targets even with fractions of jumps, in any order, and with holes allowed to go into debt.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "toys/pegs/board.hpp"

namespace numtoys::pegs {

struct Pagoda {
  std::vector<int16_t> weights;  ///< One for each hole.
  int needed = 0;                ///< The weight of the lightest target.

  [[nodiscard]] int weigh(Pegs pegs) const;
  auto operator<=>(const Pagoda& other) const = default;
};

/// No hole weighs more, so that the pegs of any board can be weighed in 16 bits.
inline constexpr int heaviestHole = 200;

class PagodaFinder {
 public:
  PagodaFinder(std::shared_ptr<const Board> board, std::vector<Pegs> targets);

  /// One that shows `pegs` to be lost. It is checked in whole numbers, so rounding can only make it miss one.
  std::optional<Pagoda> refute(Pegs pegs);

 private:
  double* rowAt(int row) { return &tableau_[static_cast<size_t>(row) * width_]; }
  void restart();
  void pivot(int row, int column);
  int enteringColumn(int row);
  std::optional<Pagoda> readOff(int row, Pegs pegs);

  std::shared_ptr<const Board> board_;
  std::vector<Pegs> targets_;
  int rows_;      ///< An equation for each hole, and one that makes the shares of the targets add up to 1.
  int unknowns_;  ///< How often each jump is made, and each target's share.
  int width_;     ///< The unknowns, the inverse of the basis, and the right-hand side.
  std::vector<double> tableau_;  ///< Its last row holds the costs.
  int pivots_ = 0;
};

}  // namespace numtoys::pegs
