// Finds a peg that can never jump or be jumped again.
#pragma once

#include <optional>

#include "toys/pegs/board.hpp"

namespace numtoys::pegs {

/// The first that a short search can prove to be so. With any other peg on the board, the game is then lost.
std::optional<int> findStranded(const Board& board, Pegs pegs);

}  // namespace numtoys::pegs
