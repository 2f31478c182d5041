// The wooden board and its marbles. Pieces are drawn about the origin, for holes 100 units apart.
#pragma once

#include "scene/scene.hpp"
#include "toys/pegs/frame.hpp"

namespace numtoys::pegs {

/// The wood, with a line scored between neighbouring holes if `isScored`, and the letters and numbers of a square grid.
void drawBoard(Node& node, const Frame& frame, bool isScored = true);
void drawHole(Node& node);
/// The brass inlay round the hole where the last peg must stand.
void drawFinish(Node& node);
/// The glass of the peg that began in `home`. It means nothing.
Colour glassOf(int home);
void drawMarble(Node& node, Colour glass, bool isLifted = false);

}  // namespace numtoys::pegs
