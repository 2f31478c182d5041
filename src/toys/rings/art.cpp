#include "toys/rings/art.hpp"

#include "scene/widgets.hpp"

namespace numtoys::rings {
namespace {

// In the bench's units, across from a ring's wire and down from the middle of the loop.
constexpr float ringReach = 0.85F;
constexpr Point drop{0.2F, 1.4F};
constexpr float barLevel = 2.7F;
constexpr float wireEnd = 3.15F;
constexpr float rowUnits = ringReach + wireEnd + drop.y + 0.2F;
/// The handle and the loop's tip need this many pitches between them.
constexpr float endUnits = 2;
constexpr float headroom = 30;

void drawRod(Node& node, const std::vector<Point>& points, float width, Colour colour) {
  std::vector<Point> gleam = points;
  for (Point& point : gleam) point = point - (Point{0.12F, 0.16F} * width);
  node.line(points, width, colour).line(gleam, width * 0.28F, {Colour::white, 0.65F});
}

/// Part of a ring, in turns from the eye of its wire. It leans across the wire of its right-hand neighbour.
std::vector<Point> arcOf(const Bench& bench, float from, float to) {
  constexpr int pieces = 18;
  std::vector<Point> points;
  for (int piece = 0; piece <= pieces; ++piece) {
    const Point turn = Point::polar(1, 2 * pi * mix(from, to, static_cast<float>(piece) / pieces));
    points.push_back(bench.by(0.58F - (0.58F * turn.x) + (0.46F * turn.y), (-ringReach * turn.x) - (0.22F * turn.y)));
  }
  return points;
}

/// The three parts of a ring travel as one: along the loop and then down, or up and then back along it.
Node& addPart(Scene& scene, std::string_view part, const Bench& bench, int ring, Rings on) {
  const bool isOn = (on & only(ring)) != 0;
  Node& node = scene.add(idOf(part, ring), bench.station(ring) + (isOn ? Point{} : bench.by(drop.x, drop.y)));
  node.motion = isOn ? Motion::downFirst : Motion::acrossFirst;
  node.seconds = 0.3F;
  return node;
}

void addHalf(Scene& scene, const Bench& bench, int ring, Rings on, Rings lit, bool isNear) {
  const float width = std::max(bench.pitch() * 0.115F, 3.4F);
  const float from = isNear ? 0.5F : 0;
  Node& node = addPart(scene, isNear ? "near" : "far", bench, ring, on);
  // The dark edge stops short of the ends, so that the halves meet without a seam.
  node.line(arcOf(bench, from + 0.025F, from + 0.475F), width + 2, Colour::black);
  drawRod(node, arcOf(bench, from, from + 0.5F), width, (lit & only(ring)) != 0 ? Colour::yellow : Colour::brass);
  if (!isNear) {
    node.line(arcOf(bench, 0.03F, 0.47F), width, {Colour::black, 0.22F});
    return;
  }
  const Point eye = bench.by(0, -ringReach);
  node.circle(eye, (width * 0.8F) + 1, Colour::black).circle(eye, width * 0.8F, {Colour::steel, Material::metal});
}

/// The wire keeps its length, and slides through its hole in the bar.
void addWire(Scene& scene, const Bench& bench, int ring, Rings on) {
  const float lean = (on & only(ring)) != 0 ? 0 : -drop.x * (wireEnd + ringReach) / (barLevel - drop.y + ringReach);
  const float width = std::max(bench.pitch() * 0.05F, 1.8F);
  Node& node = addPart(scene, "wire", bench, ring, on);
  node.line({bench.by(0, -ringReach), bench.by(lean, wireEnd)}, width, Colour::steel);
  node.circle(bench.by(lean, wireEnd), width * 1.7F, {Colour::steel, Material::metal});
}

/// One side of the loop, in the row from ring `first` to ring `last`. Where the irons are cut it runs to the edge.
void drawLoopSide(Node& node, const Bench& bench, int first, int last, float side) {
  const Point left = bench.station(first);
  const Point right = bench.station(last);
  const Point aside = bench.by(0, 0.2F * side);
  std::vector<Point> points{Point{bench.area().x + 4, left.y} + aside};
  if (first == bench.count()) points = {left + bench.by(-0.45F, 0), left + bench.by(-0.2F, 0) + aside};
  if (last > 1) points.push_back(Point{bench.area().right() - 4, left.y} + aside);
  for (int piece = 0; last == 1 && piece <= 6; ++piece) {
    const Point turn = Point::polar(1, pi * static_cast<float>(piece) / 12);
    points.push_back(right + bench.by(1.36F + (0.25F * turn.y), 0) + (aside * turn.x));
  }
  const float width = std::max(bench.pitch() * 0.09F, 3.0F);
  std::vector<Point> edge = points;
  if (last == 1) edge.resize(edge.size() - 2);
  node.line(edge, width + 2, Colour::black);
  drawRod(node, points, width, Colour::steel);
}

void drawHandle(Node& node, const Bench& bench) {
  const Point neck = bench.station(bench.count()) + bench.by(-0.35F, 0);
  const float length = std::min(neck.x - bench.area().x - (bench.pitch() * 0.4F) + 7, bench.pitch() * 2.2F);
  const float girth = bench.pitch() * 0.56F;
  const Rect grip{neck.x - length, neck.y - (girth / 2), length - (girth * 0.2F), girth};
  node.box(grip, girth / 2, {Colour::wood, Material::wood});
  for (const float along : {0.3F, 0.42F})
    node.line({grip.at(along, 0.08F), grip.at(along, 0.92F)}, 1.2F, Colour::woodDark);
  node.box(Rect::around(neck - Point{girth * 0.2F, 0}, girth * 0.4F, girth * 0.72F), 2,
           {Colour::brass, Material::metal});
}

void drawBar(Node& node, const Bench& bench, int first, int last) {
  const float depth = std::max(bench.by(0, 0.46F).y, 16.0F);
  const float level = bench.station(first).y + bench.by(0, barLevel).y;
  const float left = first == bench.count() ? bench.station(first).x - (bench.pitch() * 0.4F) : bench.area().x + 2;
  const float right = last == 1 ? bench.station(1).x + (bench.pitch() * 1.2F) : bench.area().right() - 2;
  node.box({left, level - (depth / 2), right - left, depth}, depth / 4, {Colour::woodLight, Material::wood});
  for (int ring = first; ring >= last; --ring) {
    node.circle({bench.station(ring).x, level}, depth * 0.09F, Colour::woodDark);
    node.text({bench.station(ring).x + (bench.pitch() / 2), level}, std::to_string(ring),
              {std::clamp(depth * 0.72F, 12.0F, (bench.pitch() / 2) + 1), Colour::black, true});
  }
}

}  // namespace

Bench::Bench(int count, Rect area) : count_(count), perRow_(count), area_(area) {
  const auto pitchFor = [&](int rings) { return area.width / (static_cast<float>(rings) + endUnits); };
  int rows = 1;
  while (pitchFor(perRow_) < smallestTarget) {
    ++rows;
    perRow_ = (count + rows - 1) / rows;
  }
  const float fitting = ((area.height / static_cast<float>(rows)) - headroom) / rowUnits;
  // A longer handle looks better, where the targets can spare the room.
  const float pitch = std::min(pitchFor(perRow_), std::max(pitchFor(perRow_ + 1), 34.0F));
  unit_.x = std::min(pitch, std::clamp(fitting * 1.25F, fingerSize, 96.0F));
  unit_.y = std::clamp(fitting, std::max(unit_.x * 0.62F, 21.0F), unit_.x * 1.1F);
  rowHeight_ = headroom + (rowUnits * unit_.y);
  area_.height = std::max(area.height, rowHeight_ * static_cast<float>(rows));
  const float spare = area.width - (unit_.x * (static_cast<float>(perRow_) + endUnits));
  const float longerHandle = std::min(spare * 0.7F, unit_.x * 1.2F);
  left_ = area.x + (unit_.x * 1.2F) + ((spare + longerHandle) / 2);
}

Point Bench::station(int ring) const {
  const int row = (count_ - ring) / perRow_;
  const int rows = (count_ + perRow_ - 1) / perRow_;
  const float top = area_.centre().y + (rowHeight_ * (static_cast<float>(row) - (static_cast<float>(rows) / 2)));
  return {left_ + (unit_.x * static_cast<float>((count_ - ring) % perRow_)), top + headroom + (ringReach * unit_.y)};
}

Rect Bench::lane(int ring) const {
  const Point corner = station(ring) + by(0.12F, -ringReach) - Point{0, headroom};
  return {corner.x, corner.y, unit_.x, headroom + by(0, ringReach + wireEnd).y};
}

void drawCloth(Node& node, Rect area) {
  node.box(area, 20, {Colour::woodDark, Material::wood}).box(area.inset(4), 16, {Colour::night, Material::felt});
}

// From back to front, so that each ring really goes round the loop, and each wire up between its two sides.
void addIrons(Scene& scene, const Bench& bench, Rings on, Rings lit) {
  const auto forRows = [&](auto draw) {
    for (int first = bench.count(); first > 0; first -= bench.perRow()) {
      draw(first, std::max(first - bench.perRow() + 1, 1));
    }
  };
  for (int ring = bench.count(); ring > 0; --ring) addHalf(scene, bench, ring, on, lit, false);
  Node& farSide = scene.add("loop-far");
  forRows([&](int first, int last) { drawLoopSide(farSide, bench, first, last, -1); });
  for (int ring = bench.count(); ring > 0; --ring) addWire(scene, bench, ring, on);
  Node& nearSide = scene.add("loop-near");
  forRows([&](int first, int last) {
    drawLoopSide(nearSide, bench, first, last, 1);
    drawBar(nearSide, bench, first, last);
  });
  drawHandle(nearSide, bench);
  for (int ring = bench.count(); ring > 0; --ring) addHalf(scene, bench, ring, on, lit, true);
}

Scene Toy::cover() {
  Scene scene{coverSize.x, coverSize.y};
  drawCloth(scene.add("cloth"), {0, 0, coverSize.x, coverSize.y});
  addIrons(scene, Bench(5, {10, -6, coverSize.x - 20, coverSize.y}), 0b11010, allOf(5));
  return scene;
}

}  // namespace numtoys::rings
