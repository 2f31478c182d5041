// Materials are shared among a few shader programs. A software renderer pays for every branch of a program at every
// pixel, so the costly materials each have their own; the cheap ones share the text's, which keeps draw calls few.
#pragma once

#include <imgui.h>

#include "scene/palette.hpp"

namespace numtoys {

enum class Finish : uint8_t { plain, polished, wood, felt, water };
inline constexpr size_t finishCount = 5;

constexpr Finish finishOf(Material material) {
  switch (material) {
    case Material::marble:
    case Material::metal: return Finish::polished;
    case Material::wood: return Finish::wood;
    case Material::felt: return Finish::felt;
    case Material::water: return Finish::water;
    default: return Finish::plain;
  }
}

// Only the plain finish reads a texture. The others travel as ids above any of GL's, by which ImGui groups them.
constexpr ImTextureID asTexture(Finish finish) { return ImTextureID{static_cast<uint8_t>(finish)} << 32; }
constexpr Finish finishOf(ImTextureID texture) { return static_cast<Finish>(texture >> 32); }

}  // namespace numtoys
