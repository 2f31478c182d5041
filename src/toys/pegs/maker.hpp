// New boards: drawn in the editor, or dealt at random.
#pragma once

#include <cstdint>
#include <string>

#include "toys/pegs/board.hpp"

namespace numtoys::pegs {

// A draft is a game ID that keeps its spare places, so that nothing shifts under the player's finger. It may have no
// holes at all.

/// A square board goes in the middle of the largest grid, and a triangle keeps its size.
std::string draftOf(const Board& board, Pegs pegs);
/// The draft's letters, one for each place in reading order.
inline size_t firstCell(std::string_view draft) { return draft.find(':') + 1; }
/// The game ID without the spare rows and columns. The draft has a hole.
std::string croppedId(std::string_view draft);

/// The game ID of a board made by taking jumps back from a single peg, so that making them again wins.
std::string dealBoard(uint64_t seed);

}  // namespace numtoys::pegs
