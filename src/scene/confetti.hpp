// The small celebration of a solved toy.
#pragma once

#include "scene/scene.hpp"

namespace numtoys {

inline constexpr float confettiSeconds = 1.6F;

/// Scraps of paper thrown up from the middle of `area`, as they are `seconds` later.
Node confetti(Rect area, float seconds);

}  // namespace numtoys
