// The pond and its frogs. Pieces are drawn about 100 units wide, and their node's scale makes them fit.
#pragma once

#include "scene/scene.hpp"

namespace numtoys::frogs {

void drawPond(Node& node, Rect area);
void drawPad(Node& node);
/// Sitting at the origin and facing right. The green frog is slim and smooth, the brown one squat and spotted.
void drawFrog(Node& node, char team);

}  // namespace numtoys::frogs
