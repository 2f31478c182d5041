#include "toys/circle/art.hpp"

#include <array>

#include "scene/widgets.hpp"
#include "toys/circle/circle.hpp"

namespace numtoys::circle {
namespace {

constexpr Paint outline{Colour::black, 0.7F};

}  // namespace

void drawFloor(Node& node, const Seating& seating) {
  const float corner = seating.isRound ? seating.floor.width / 2 : 18;
  const float rim = std::min(seating.floor.width / 70, 6.0F);
  node.box(seating.floor, corner, {Colour::woodDark, Material::wood});
  node.box(seating.floor.inset(rim), corner - rim, {Colour::grass, Material::felt});
  std::vector<Point> path = seating.places;
  path.push_back(path.front());
  const float breadth = seating.dollWidth * (seating.isRound ? 0.3F : 0.95F);
  if (seating.isRound && !seating.isStaggered) {
    node.circle(seating.floor.centre(), (path.front() - seating.floor.centre()).length(), Colour::cream, breadth);
  } else {
    node.line(path, breadth, Colour::cream);
  }
  const float middleCorner = seating.isRound ? seating.middle.width / 2 : 12;
  node.box(seating.middle, middleCorner, {Colour::woodLight, Material::wood});
  node.box(seating.middle, middleCorner, {Colour::woodDark, 0.6F}, 1.5F);
}

// Drawn 100 units wide and 136 high. Five coats, so that no step of 2, 3 or 4 seems to pick on a colour.
Node& addDoll(Scene& scene, int seat, Point at, float width, bool isCrowned) {
  constexpr std::array coats{Colour::red, Colour::blue, Colour::purple, Colour::teal, Colour::slate};
  constexpr std::array faces{Colour::woodLight, Colour::wood, Colour::cream};
  constexpr std::array hairs{Colour::woodDark, Colour::black, Colour::orange, Colour::brown};
  const float scale = width / 100;
  const float edge = 1 / scale;
  Node& doll = scene.add(idOf("doll", seat), at, scale);
  doll.shapes.reserve(13);
  const Rect body{-48, -8, 96, 74};
  doll.ellipse({0, 64}, 54, 11, {Colour::black, 0.22F}).box(body.inset(-edge), 34, outline);
  const Paint coat{isCrowned ? Colour::yellow : coats[seat % coats.size()], Material::raised};
  doll.box({-48, 30, 96, 36}, 9, coat.colour).box(body, 32, coat);
  doll.circle({0, -33}, 33 + edge, outline).circle({0, -33}, 33, hairs[seat % hairs.size()]);
  doll.ellipse({0, -25}, 28, 24, faces[seat % faces.size()]);
  doll.circle({-11, -29}, 4.2F, Colour::black).circle({11, -29}, 4.2F, Colour::black);
  doll.line({{-9, -16}, {-3, -12}, {3, -12}, {9, -16}}, 3.4F, Colour::black);
  if (isCrowned) {
    constexpr std::string_view crown = "M-30 -48 L-40 -88 L-17 -70 L0 -96 L17 -70 L40 -88 L30 -48Z";
    doll.path(crown, Colour::black, 2.4F * edge).path(crown, Colour::yellow);
  }
  const float size = std::max(12 / scale, seat < 100 ? 50.0F : 44.0F);
  return doll.text({0, 33}, std::to_string(seat), {size, isCrowned ? Colour::black : Colour::white, true});
}

Scene Toy::cover() {
  Scene scene{coverSize.x, coverSize.y};
  const Rect all{0, 0, coverSize.x, coverSize.y};
  Node& green = scene.add("green");
  green.box(all, 26, {Colour::woodDark, Material::wood}).box(all.inset(6), 21, {Colour::grass, Material::felt});
  green.ellipse({180, 142}, 128, 62, Colour::cream, 9).ellipse({180, 142}, 62, 24, {Colour::woodLight, Material::wood});
  // From the back to the front, so that the nearer dolls overlap the farther.
  for (const int seat : {1, 2, 7, 3, 6, 4, 5}) {
    const Point turn = Point::polar(1, (2 * pi * static_cast<float>(seat - 1) / 7) - (pi / 2));
    const Point foot{180 + (128 * turn.x), 142 + (62 * turn.y)};
    const float width = 47 + (7 * turn.y);
    addDoll(scene, seat, foot - Point{0, width * 0.55F}, width, seat == 7);
  }
  return scene;
}

std::vector<Sheet> Toy::sheets() {
  Scene scene{sheetSize.x, sheetSize.y};
  for (int index = 0; index < 12; ++index) {
    const int people = index + 5;
    Node& ring = scene.add(idOf("ring", people), {113 + (227 * (index % 3)), 102 + (205 * (index / 3))});
    ring.circle({}, 80, Colour::line, 2);
    for (int seat = 0; seat < people; ++seat) {
      const Point at = Point::polar(80, (2 * pi * static_cast<float>(seat) / static_cast<float>(people)) - (pi / 2));
      ring.circle(at, 13, Colour::panel).circle(at, 13, Colour::ink, seat == 0 ? 2.5F : 1);
      ring.text(at, std::to_string(seat + 1), {13, Colour::ink, true});
    }
    ring.text({0, -14}, say("circle.sheet.people", people), {16, Colour::ink, true});
    ring.text({0, 16}, say("circle.sheet.stays"), {14});
  }
  return {{say("circle.sheet"), say("circle.sheet.how"), scene}};
}

}  // namespace numtoys::circle
