// The parts that the pages of the sky share.
#include "toys/hailstone/pages.hpp"

#include <utility>

#include "scene/widgets.hpp"

namespace numtoys::hailstone {

void addHeading(Scene& scene, Rect area, const std::string& title, const std::string& note) {
  const float size = area.width > 500 ? 26 : 21;
  Type type = fitted(title, area.width - 8, {size, Colour::white, true, Align::left});
  type.size = std::max(type.size, 13.0F);
  const Type noteType{13, Colour::white, false, Align::left};
  Node& node = scene.add("heading", area.corner());
  node.motion = Motion::none;
  node.text({6, note.empty() ? 20 : 12}, abridged(title, area.width - 6, type), type);
  node.text({6, 33}, abridged(note, area.width - 6, noteType), noteType);
  node.act(Role::note, title + ". " + note, area);
}

void addSkyToggle(Scene& scene, std::string id, Rect area, std::string_view label, bool on) {
  const Rect face = area.inset(3, 6);
  Node& node = scene.add(std::move(id));
  node.screenOnly = true;
  node.motion = Motion::none;
  node.box(face, face.height / 2, on ? Paint{Colour::cream, Material::raised} : Paint{Colour::night, 0.55F});
  node.text(face.centre(), label, {15, on ? Colour::black : Colour::white, true});
  node.act(Role::toggle, std::string(label), area).pressed = on;
}

void addScaleToggle(Scene& scene, std::string id, const Sky& sky, bool logarithmic) {
  const Rect area{sky.heading.right() - scaleToggleWidth, sky.heading.y, scaleToggleWidth, sky.heading.height};
  addSkyToggle(scene, std::move(id), area, say("hailstone.log"), logarithmic);
}

}  // namespace numtoys::hailstone
