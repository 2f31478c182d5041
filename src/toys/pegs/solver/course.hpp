// What stays the same while a game is played towards the same finishes.
#pragma once

#include <memory>
#include <vector>

#include "toys/pegs/solver/grid.hpp"
#include "toys/pegs/solver/pagoda_stock.hpp"

namespace numtoys::pegs {

template <class Bits>
struct Course {
  Course(const std::shared_ptr<const Board>& on, Pegs holes, const std::vector<Symmetry>& ways)
      : board(on), finishes(holes), symmetries(ways), grid(on, ways), stock(on, lastPegs(), ways) {}

  [[nodiscard]] std::vector<Pegs> lastPegs() const {
    std::vector<Pegs> ends;
    for (const int hole : finishes.holes()) ends.push_back(Pegs::only(hole));
    return ends;
  }
  [[nodiscard]] std::vector<Pegs> complements(std::vector<Pegs> positions) const {
    for (Pegs& pegs : positions) pegs = grid.pegsOf(grid.bitsOf(pegs) ^ grid.full());
    return positions;
  }

  std::shared_ptr<const Board> board;
  Pegs finishes;
  std::vector<Symmetry> symmetries;
  Grid<Bits> grid;
  PagodaStock stock;
};

}  // namespace numtoys::pegs
