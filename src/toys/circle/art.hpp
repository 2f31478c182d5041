// The green on its wooden tray, and the peg dolls who stand on it.
#pragma once

#include "scene/scene.hpp"
#include "toys/circle/seating.hpp"

namespace numtoys::circle {

void drawFloor(Node& node, const Seating& seating);
/// A doll with its number, centred on `at`. The player's own wear crowns.
Node& addDoll(Scene& scene, int seat, Point at, float width, bool isCrowned);

}  // namespace numtoys::circle
