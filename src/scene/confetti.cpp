#include "scene/confetti.hpp"

#include <array>

#include "core/random.hpp"

namespace numtoys {

Node confetti(Rect area, float seconds) {
  constexpr std::array colours{Colour::red, Colour::yellow, Colour::teal, Colour::blue, Colour::orange, Colour::lime};
  Node node{"confetti", area.at(0.5F, 0.55F)};
  node.opacity = std::clamp((confettiSeconds - seconds) / 0.4F, 0.0F, 1.0F);
  // Air slows a scrap quickly, and then it drifts down.
  const float flown = 1 - std::exp(-4 * seconds);
  Random random(1);
  for (int scrap = 0; scrap < 70; ++scrap) {
    const float heading = -pi * random.fraction();
    const Point thrown = Point::polar(0.15F + (0.35F * random.fraction()), heading);
    const Point at{thrown.x * area.width * flown, area.height * ((thrown.y * flown) + (0.2F * seconds * seconds))};
    const float spin = heading + (seconds * (4 + (8 * random.fraction())));
    const Point half = Point::polar(4, spin);
    node.line({at - half, at + half}, 3.5F + (2 * std::sin(2 * spin)), random.pick(colours));
  }
  return node;
}

}  // namespace numtoys
