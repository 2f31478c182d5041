// The turns and mirrors of a board. Positions that one of them carries into each other are searched only once.
#pragma once

#include <vector>

#include "toys/pegs/board.hpp"

namespace numtoys::pegs {

/// For each hole, the hole to which it is carried.
using Symmetry = std::vector<int>;
inline constexpr int mostSymmetries = 8;

/// Those that leave both the board and the set `kept` as they were. The first moves nothing.
std::vector<Symmetry> symmetriesOf(const Board& board, Pegs kept);
Pegs imageOf(Pegs pegs, const Symmetry& symmetry);

}  // namespace numtoys::pegs
