// The irons on their cloth: the loop with its handle, the rings on their wires, and the bar.
#pragma once

#include "scene/scene.hpp"
#include "toys/rings/rings.hpp"

namespace numtoys::rings {

/// Where the irons lie. When one length would make the targets too small, they are shown in two, the handle's end
/// first.
class Bench {
 public:
  /// `area` grows downwards if it is too low.
  Bench(int count, Rect area);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int perRow() const { return perRow_; }
  [[nodiscard]] Rect area() const { return area_; }
  /// From one ring to the next.
  [[nodiscard]] float pitch() const { return unit_.x; }
  /// A distance in the drawing's own units, which stretch a little to suit the space.
  [[nodiscard]] Point by(float across, float down) const { return {across * unit_.x, down * unit_.y}; }
  /// Where the ring's wire passes through the loop.
  [[nodiscard]] Point station(int ring) const;
  /// The column that the ring moves in, with room at the top for a digit and an arrow.
  [[nodiscard]] Rect lane(int ring) const;

 private:
  int count_;
  int perRow_;
  Rect area_;
  Point unit_;
  float left_;
  float rowHeight_;
};

void drawCloth(Node& node, Rect area);
/// The rings in `lit` are brighter than the others.
void addIrons(Scene& scene, const Bench& bench, Rings on, Rings lit);

}  // namespace numtoys::rings
