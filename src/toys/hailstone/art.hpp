// The storm, the hailstone, and a chart drawn on the night sky.
#pragma once

#include <span>

#include "scene/chart.hpp"

namespace numtoys::hailstone {

/// The radius of a hailstone at scale 1.
inline constexpr float stoneRadius = 26;
/// The meadow at the foot of the sky.
inline constexpr float groundHeight = 16;

/// The night, the meadow, and a bank of cloud that hangs `cloudDepth` from the top.
void drawStorm(Node& node, Rect area, float cloudDepth);
/// A bolt that hangs from the origin.
void drawLightning(Node& node);
/// A lump of ice about the origin, with `label` on it if that fits.
void drawStone(Node& node, std::string_view label);
/// Black words on a rounded tag about `centre`, moved sideways as far as it takes to lie within `bounds`.
void drawTag(Node& node, Point centre, std::string_view label, Colour colour, Rect bounds);

/// Steps across and values up. Heights are base-10 logarithms whichever scale is shown.
class SkyChart {
 public:
  SkyChart(Rect area, Axis steps, float highest, bool logarithmic);

  [[nodiscard]] Point place(int step, float height) const;
  [[nodiscard]] Rect plot() const { return chart_.plot(); }
  void drawAxes(Node& node) const;
  /// The line through `heights` from `firstStep` on. A long flight keeps only its extremes in each few pixels.
  [[nodiscard]] std::vector<Point> trail(std::span<const float> heights, int firstStep) const;

 private:
  Chart chart_;
  bool logarithmic_;
};

}  // namespace numtoys::hailstone
