// The hailstone at the head of its trail, and the starts of a hunt. The axes grow with the flight, so that they never
// give away how long or how high it will be.
#include "scene/widgets.hpp"
#include "toys/hailstone/art.hpp"
#include "toys/hailstone/pages.hpp"

namespace numtoys::hailstone {
namespace {

/// Past this many digits a linear chart shows one spike and nothing else.
constexpr float mostLinearDigits = 15;

std::string titleOf(const Toy::State& state) {
  const BigInt& value = state.stone.value;
  if (state.hasLanded()) return say("hailstone.heading.landed", brief(state.flight->start));
  return value < 1'000'000 ? say("hailstone.heading.parity", value) : brief(value);
}

std::string noteOf(const Toy::State& state, const Context& context) {
  Words notes;
  if (context.counters) notes.push_back(say("hailstone.heading.steps", state.stone.steps));
  if (const std::optional<int> guess = guessOf(state, context)) notes.push_back(say("hailstone.heading.guess", *guess));
  if (state.hunt && notes.size() < 2) notes.push_back(state.hunt->text("goal"));
  return join(notes, " · ");
}

void addStone(Scene& scene, Point at, float scale, std::string_view label, std::string name) {
  Node& node = scene.add("stone", at, scale);
  drawStone(node, label);
  node.act(Role::button, std::move(name), Rect::around(at, 2 * stoneRadius * scale, 2 * stoneRadius * scale));
}

void addTrail(Scene& scene, const SkyChart& chart, std::span<const float> heights) {
  const std::vector<Point> points = chart.trail(heights, 0);
  Node& trail = scene.add("trail");
  if (points.size() < 2) return;
  const float pitch = chart.place(1, 0).x - chart.place(0, 0).x;
  trail.line(points, pitch > 4 ? 2.5F : 1.6F, Colour::flame);
  if (pitch < 9) return;
  for (const Point point : points) trail.circle(point, 3.5F, Colour::white);
}

}  // namespace

void addFlightPage(Scene& scene, const Toy::State& state, const Context& context, const Sky& sky) {
  const float scale = sky.air.height > 300 ? 1.3F : 1;
  if (state.hunt && !state.flight) {
    addHeading(scene, sky.heading, say("hailstone.heading.type", state.hunt->below), state.hunt->text("goal"));
    addStone(scene, sky.air.centre(), 2 * scale, "?", say("hailstone.stone.waiting"));
    return;
  }

  const Stone& stone = state.stone;
  const std::span heights = std::span(state.flight->heights).first(static_cast<size_t>(stone.steps) + 1);
  const float highest = heights[stone.peakStep];
  const bool hasChoice = heights[0] < mostLinearDigits;
  const bool logarithmic = !hasChoice || context.options.get("log") == "on";
  Rect heading = sky.heading;
  heading.width -= hasChoice ? scaleToggleWidth : 0;
  addHeading(scene, heading, titleOf(state), noteOf(state, context));
  if (hasChoice) addScaleToggle(scene, "log", sky, logarithmic);

  // There is room above the chart for the stone at its peak, and to the right for the steps to come.
  const float radius = stoneRadius * scale;
  const Rect area{sky.air.x, sky.air.y + radius - 8, sky.air.width - radius + 10, sky.air.height - radius + 8};
  const double across = state.hasLanded() ? std::max(stone.steps, 4) : std::max(10.0, stone.steps * 1.2);
  const float headroom = state.hasLanded() ? 0 : 0.55F;
  const SkyChart chart(area, {-across * (radius - 2) / (area.width - 50 - radius), across},
                       std::max(highest, heights[0] + headroom), logarithmic);
  Node& axes = scene.add("axes");
  chart.drawAxes(axes);
  axes.act(Role::figure,
           say("hailstone.chart", brief(state.flight->start), stone.steps, brief(stone.peak), stone.peakStep), area);
  if (stone.steps == 0) drawLightning(scene.add("lightning", sky.air.at(0.78F, 0) - Point{0, 8}, scale * scale));
  addTrail(scene, chart, heights);

  if (stone.peakStep < stone.steps) {
    const Point top = chart.place(stone.peakStep, highest);
    Node& peak = scene.add("peak", top).circle({}, 4.5F, Colour::yellow);
    drawTag(peak, {0, -18}, say("hailstone.peak", brief(stone.peak)), Colour::yellow, sky.air.moved(top * -1));
  }
  // The stone rests on its point, and keeps off the numbers along the axes.
  Point at = chart.place(stone.steps, heights.back());
  at.y = std::min(at.y, chart.plot().bottom() - radius + 2);
  const bool fits = stone.value < 100'000;
  addStone(scene, at, scale, fits ? spoken(stone.value) : "…" + (1000 + (stone.value % 1000)).text().substr(1),
           say("hailstone.stone", brief(stone.value)));
}

void addStartsPage(Scene& scene, const Toy::State& state, const Hunt& hunt, const Sky& sky) {
  addHeading(scene, sky.heading, say("hailstone.heading.choose"), hunt.text("goal"));
  // An even number of columns keeps the odd starts, which fly best, under each other.
  const int count = hunt.below - 1;
  const auto rowsFor = [&](int columns) { return (count + columns - 1) / columns; };
  const auto pitchFor = [&](int columns) {
    return std::min(
        {sky.air.width / static_cast<float>(columns), sky.air.height / static_cast<float>(rowsFor(columns)), 84.0F});
  };
  int columns = 2;
  for (int more = 4; more <= count; more += 2) {
    if (pitchFor(more) > pitchFor(columns)) columns = more;
  }
  const float pitch = pitchFor(columns);
  const Rect grid =
      Rect::around(sky.air.centre(), pitch * static_cast<float>(columns), pitch * static_cast<float>(rowsFor(columns)));
  for (int start = 1; start <= count; ++start) {
    const int row = (start - 1) / columns;
    const Point at = grid.corner() + ((Point{(start - 1) % columns, row} + Point{0.5F, 0.5F}) * pitch);
    const bool isTried = state.tried[start];
    Node& node = scene.add(idOf("start", start), at);
    node.circle({}, pitch * 0.46F, isTried ? Paint{Colour::sky, 0.4F} : Paint{Colour::sky, Material::marble},
                isTried ? 1 : 0);
    node.text({}, std::to_string(start),
              {std::max(12.0F, pitch * 0.4F), isTried ? Colour::sky : Colour::black, !isTried});
    node.act(Role::button, say(isTried ? "hailstone.start.tried" : "hailstone.start.new", start),
             Rect::around(at, pitch, pitch));
  }
}

}  // namespace numtoys::hailstone
