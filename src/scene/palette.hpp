// Colours by their part in the picture, so that one drawing serves every theme.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace numtoys {

enum class Theme : uint8_t { light, dark, contrast };
/// `light`, `dark` or `contrast`.
std::optional<Theme> themeNamed(std::string_view name);

// clang-format off
enum class Colour : uint8_t {
  // The page. These swap between light and dark. Ink, muted, accent, good and bad can be read on paper and panel.
  paper, panel, ink, muted, line, accent, onAccent, good, bad, hint,
  // Things. These keep their lightness in every theme, so text on them is `black` or `white`, never `ink`.
  // Black can be read on these:
  wood, woodLight, cream, white, yellow, orange, pink, lime, brass, steel, grass, water, sky, flame,
  // White can be read on these:
  woodDark, black, night, slate, red, green, teal, blue, purple, brown,
};
// clang-format on
inline constexpr int colourCount = static_cast<int>(Colour::brown) + 1;

/// As 0xRRGGBB.
uint32_t rgbOf(Colour colour, Theme theme);
std::string_view nameOf(Colour colour);

/// How the shaders finish a box or an ellipse. Polygons, lines, text and all of SVG are flat.
enum class Material : uint8_t {
  flat,
  wood,    ///< Grain along the width, and a rounded edge that catches the light.
  raised,  ///< A smooth tile, card or button with a soft bevel.
  hollow,  ///< Sunk into the surface: a hole, a tray.
  marble,  ///< A lit, glossy ball.
  metal,   ///< Polished; as an outline, a round wire.
  felt,    ///< Matt and finely speckled: grass, cloth, wool.
  water,   ///< Still ripples.
  glow,    ///< Light that fades to nothing at the edge.
  shadow,  ///< A blurred edge.
};

struct Paint {
  constexpr Paint(Colour tone = Colour::ink, Material finish = Material::flat, float cover = 1)
      : colour(tone), material(finish), opacity(cover) {}
  constexpr Paint(Colour tone, float cover) : Paint(tone, Material::flat, cover) {}
  bool operator==(const Paint& other) const = default;

  Colour colour;
  Material material;
  float opacity;
};

}  // namespace numtoys
