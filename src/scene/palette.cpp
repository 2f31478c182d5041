#include "scene/palette.hpp"

#include <array>

namespace numtoys {
namespace {

struct Swatch {
  std::string_view name;
  std::array<uint32_t, 3> byTheme;
};

// In the order of Colour; light, dark and high contrast.
constexpr std::array<Swatch, colourCount> swatches{{
    {"paper", {0xF7F0E1, 0x201B17, 0xFFFFFF}},     {"panel", {0xFFFBF2, 0x312922, 0xFFFFFF}},
    {"ink", {0x33261A, 0xF4EAD9, 0x000000}},       {"muted", {0x6E5C48, 0xBFAF98, 0x1F1F1F}},
    {"line", {0xDCCBAD, 0x54473A, 0x000000}},      {"accent", {0xA8431F, 0xF0A070, 0x00309C}},
    {"on-accent", {0xFFFBF2, 0x2A1608, 0xFFFFFF}}, {"good", {0x2C6E3F, 0x8FD19B, 0x00551C}},
    {"bad", {0xB02A30, 0xFF9A94, 0xA00000}},       {"hint", {0x1668B8, 0x6CBCFF, 0xB0009C}},
    {"wood", {0xD9A566, 0xC08F56, 0xF0C98C}},      {"wood-light", {0xEDCB96, 0xD7B27E, 0xFFE9C4}},
    {"cream", {0xFCF3DC, 0xEBDFC4, 0xFFFFFF}},     {"white", {0xFFFFFF, 0xFAF6EE, 0xFFFFFF}},
    {"yellow", {0xF5C843, 0xEBBE3C, 0xFFE100}},    {"orange", {0xEE9440, 0xE38B3A, 0xFFA53C}},
    {"pink", {0xF0A9A0, 0xE39E95, 0xFFC2BC}},      {"lime", {0x8CC653, 0x82BB4B, 0x9CF04C}},
    {"brass", {0xD9AA45, 0xCFA23F, 0xF2C230}},     {"steel", {0xB4BCC4, 0xA9B2BB, 0xC9CED4}},
    {"grass", {0xA3C672, 0x86AB5C, 0xCDF0A0}},     {"water", {0x8CC5CC, 0x5F9FAA, 0xC4EEF5}},
    {"sky", {0xD5E9F0, 0xA9C6D3, 0xEDF8FF}},       {"flame", {0xFFD98A, 0xFFD27A, 0xFFE680}},
    {"wood-dark", {0x7D4E28, 0x694120, 0x4A2808}}, {"black", {0x2A1F16, 0x1C140E, 0x000000}},
    {"night", {0x232C4D, 0x181F3A, 0x000A2E}},     {"slate", {0x56627A, 0x4E5A72, 0x38425A}},
    {"red", {0xC23B2E, 0xBC3A2E, 0xA80000}},       {"green", {0x357A3C, 0x33753A, 0x005A14}},
    {"teal", {0x1B777C, 0x1B7378, 0x005258}},      {"blue", {0x2C62B0, 0x3068B8, 0x0030B0}},
    {"purple", {0x7A4A9E, 0x7F4FA4, 0x56148C}},    {"brown", {0x96582B, 0x8F5429, 0x5E2C04}},
}};

}  // namespace

std::optional<Theme> themeNamed(std::string_view name) {
  if (name == "light") return Theme::light;
  if (name == "dark") return Theme::dark;
  if (name == "contrast") return Theme::contrast;
  return std::nullopt;
}

uint32_t rgbOf(Colour colour, Theme theme) {
  return swatches[static_cast<size_t>(colour)].byTheme[static_cast<size_t>(theme)];
}

std::string_view nameOf(Colour colour) { return swatches[static_cast<size_t>(colour)].name; }

}  // namespace numtoys
