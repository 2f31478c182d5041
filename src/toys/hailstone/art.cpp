#include "toys/hailstone/art.hpp"

#include <utility>

#include "core/random.hpp"
#include "scene/widgets.hpp"
#include "toys/hailstone/hailstone.hpp"

namespace numtoys::hailstone {
namespace {

constexpr float skyCorner = 18;

/// A row of puffs whose lowest points lie near `bottom`. The first and the last touch the sides of the sky.
void drawPuffs(Node& node, Rect area, float bottom, float radius, Paint paint, Random& random) {
  const int puffs = static_cast<int>(area.width / (radius * 1.35F));
  node.box({area.x, area.y, area.width, bottom - area.y - (radius * 0.5F)}, skyCorner, paint);
  for (int puff = 0; puff <= puffs; ++puff) {
    const float size = radius * mix(0.75F, 1.1F, random.fraction());
    const float across = mix(area.x + size, area.right() - size, static_cast<float>(puff) / static_cast<float>(puffs));
    node.circle({across, bottom - size - (random.fraction() * radius * 0.3F)}, size, paint);
  }
}

void drawRain(Node& node, Rect area, Random& random) {
  for (int drop = 0; drop < static_cast<int>(area.width * area.height / 3200); ++drop) {
    const float across = random.fraction();
    const Point top = area.at(across, random.fraction());
    node.line({top, top + (Point{-3, 11} * mix(0.6F, 1.3F, random.fraction()))}, 1.2F, {Colour::sky, 0.13F});
  }
}

void drawMeadow(Node& node, Rect area, Random& random) {
  const float top = area.bottom() - groundHeight;
  std::vector<Point> outline{{area.x, top}, {area.right(), top}};
  // The two lower corners follow those of the sky.
  for (int turn = 0; turn < 12; ++turn) {
    const bool isRight = turn < 6;
    const Point centre{isRight ? area.right() - skyCorner : area.x + skyCorner, area.bottom() - skyCorner};
    outline.push_back(centre + Point::polar(skyCorner, pi * static_cast<float>(isRight ? turn + 1 : turn) / 12));
  }
  node.polygon(outline, Colour::green);
  for (int stone = 0; stone < static_cast<int>(area.width / 22); ++stone) {
    const float across = mix(area.x + 16, area.right() - 16, random.fraction());
    const Point at{across, top + mix(3, 12, random.fraction())};
    node.circle(at, mix(1.1F, 2.2F, random.fraction()), {Colour::white, 0.7F});
  }
}

}  // namespace

void drawStorm(Node& node, Rect area, float cloudDepth) {
  Random random(27);
  node.box(area, skyCorner, Colour::night);
  node.ellipse(area.at(0.5F, 0.55F), area.width / 2, area.height * 0.44F, {Colour::blue, Material::glow, 0.2F});
  drawRain(node, {area.x + 12, area.y + cloudDepth, area.width - 20, area.height - cloudDepth - 32}, random);
  drawPuffs(node, area, area.y + cloudDepth + 4, 24, {Colour::slate, 0.3F}, random);
  drawPuffs(node, area, area.y + cloudDepth - 4, 21, Colour::slate, random);
  drawMeadow(node, area, random);
}

void drawStone(Node& node, std::string_view label) {
  node.circle({}, stoneRadius * 1.5F, {Colour::sky, Material::glow, 0.22F});
  for (int lump = 0; lump < 9; ++lump) {
    const auto size = static_cast<float>(7 + (lump * 2 % 3));
    node.circle(Point::polar(stoneRadius + 1.5F - size, static_cast<float>(lump) * 2 * pi / 9), size, Colour::water);
  }
  node.circle({}, stoneRadius - 2.5F, {Colour::sky, Material::marble});
  node.path("M-17 -9 Q-13 -17 -4 -19", Colour::white, 3);
  const Type type = fitted(label, (2 * stoneRadius) - 10, {22, Colour::black, true});
  node.text({}, type.size >= 12 ? label : "", type);
}

void drawTag(Node& node, Point centre, std::string_view label, Colour colour, Rect bounds) {
  const Type type{13, Colour::black, true};
  const std::string words = abridged(label, bounds.width - 16, type);
  const float width = textWidth(words, type) + 14;
  centre.x = std::min(std::max(centre.x, bounds.x + (width / 2)), bounds.right() - (width / 2));
  node.box(Rect::around(centre, width, 20), 10, colour).text(centre, words, type);
}

SkyChart::SkyChart(Rect area, Axis steps, float highest, bool logarithmic)
    : chart_(area, std::move(steps),
             {0, logarithmic ? highest * 1.04 : std::max(std::pow(10.0, highest) * 1.04, 8.0), "", logarithmic}),
      logarithmic_(logarithmic) {}

Point SkyChart::place(int step, float height) const {
  return chart_.place(step, logarithmic_ ? height : std::pow(10.0, height));
}

void SkyChart::drawAxes(Node& node) const {
  // The page's colours would vanish on the night sky.
  node.motion = Motion::none;
  chart_.drawAxes(node);
  for (Shape& shape : node.shapes) {
    shape.paint = {Colour::sky, shape.paint.colour == Colour::line ? 0.16F : 1};
    shape.type.paint = Colour::sky;
    // Steps before a landing are counted down to it, and need no sign.
    if (shape.text.starts_with('-')) shape.text.erase(0, 1);
  }
}

std::vector<Point> SkyChart::trail(std::span<const float> heights, int firstStep) const {
  const size_t stride = (heights.size() * 3 / static_cast<size_t>(plot().width)) + 1;
  std::vector<Point> points;
  const auto add = [&](size_t step) { points.push_back(place(firstStep + static_cast<int>(step), heights[step])); };
  add(0);
  for (size_t first = 1; first < heights.size(); first += stride) {
    size_t lowest = first;
    size_t highest = first;
    for (size_t step = first; step < std::min(first + stride, heights.size()); ++step) {
      if (heights[step] < heights[lowest]) lowest = step;
      if (heights[step] > heights[highest]) highest = step;
    }
    add(std::min(lowest, highest));
    if (lowest != highest) add(std::max(lowest, highest));
  }
  if (stride > 2) add(heights.size() - 1);
  return points;
}

Scene Toy::cover() {
  Scene scene{coverSize.x, coverSize.y};
  drawStorm(scene.add("storm"), {0, 0, coverSize.x, coverSize.y}, 58);
  scene.add("lightning", {300, 44}).path("M0 0 L-14 36 L-3 34 L-14 70 L15 24 L3 26 L16 0Z", Colour::yellow);
  std::vector<Point> points;
  for (uint64_t value = 7; value > 1; value = nextAfter(value)) {
    points.emplace_back(26 + (20 * points.size()), 222 - (5 * value / 2));
  }
  Node& trail = scene.add("trail").line(points, 3, Colour::flame);
  for (const Point point : points) trail.circle(point, 4.5F, Colour::white);
  drawStone(scene.add("stone", points[5], 1.35F), "52");
  return scene;
}

std::vector<Sheet> Toy::sheets() {
  constexpr int columns = 10;
  Scene scene{sheetSize.x, sheetSize.y};
  Node& node = scene.add("chains");
  float top = 44;
  for (const int start : {5, 6, 13, 11, 7, 9}) {
    const int steps = (*flightFrom(start))->landing.steps;
    for (int step = 0; step <= steps; ++step) {
      const int row = step / columns;
      const Point at{34 + (68 * (step % columns)), top + (66 * static_cast<float>(row))};
      node.circle(at, 24, Colour::ink, step == 0 ? 3 : 1.2F);
      if (step > 0) drawArrow(node, at - Point{step % columns == 0 ? 33 : 41, 0}, at - Point{28, 0}, 1.5F, Colour::ink);
      if (step == 0 || step == steps) node.text(at, std::to_string(step == 0 ? start : 1), {22, Colour::ink, true});
    }
    top += steps < columns ? 100 : 166;
  }
  return {{say("hailstone.sheet"), say("hailstone.sheet.how"), scene}};
}

}  // namespace numtoys::hailstone
