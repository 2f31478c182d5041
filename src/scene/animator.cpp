#include "scene/animator.hpp"

#include <unordered_map>
#include <utility>

namespace numtoys {
namespace {

float eased(float share) {
  share = std::clamp(share, 0.0F, 1.0F);
  return share * share * (3 - (2 * share));
}

bool looksAlike(const Node& one, const Node& other) {
  return one.at == other.at && one.scale == other.scale && one.angle == other.angle && one.facing == other.facing &&
         one.opacity == other.opacity && one.shapes == other.shapes;
}

Point travel(Point from, Point to, Motion motion, float share) {
  const float distance = (to - from).length();
  const float early = eased(share / 0.6F);
  const float late = eased((share - 0.4F) / 0.6F);
  switch (motion) {
    case Motion::hop:
      return mix(from, to, eased(share)) - Point{0, std::min(distance * 0.4F, 70.0F) * std::sin(pi * share)};
    case Motion::acrossFirst: return {mix(from.x, to.x, early), mix(from.y, to.y, late)};
    case Motion::downFirst: return {mix(from.x, to.x, late), mix(from.y, to.y, early)};
    case Motion::walk:
      return mix(from, to, eased(share)) -
             Point{0, std::min(distance * 0.03F, 4.0F) * std::abs(std::sin(5 * pi * share))};
    default: return mix(from, to, eased(share));
  }
}

void blend(Shape& shape, const Shape& from, float share) {
  const Point corner = mix(from.area.corner(), shape.area.corner(), share);
  shape.area = {corner.x, corner.y, mix(from.area.width, shape.area.width, share),
                mix(from.area.height, shape.area.height, share)};
  shape.radius = mix(from.radius, shape.radius, share);
  if (from.stroke > 0 && shape.stroke > 0) shape.stroke = mix(from.stroke, shape.stroke, share);
  shape.paint.opacity = mix(from.paint.opacity, shape.paint.opacity, share);
  if (shape.kind == Shape::Kind::polygon && from.points.size() != shape.points.size()) return;
  // A line that has grown draws its new points out of its old end.
  for (size_t index = 0; index < shape.points.size() && !from.points.empty(); ++index) {
    shape.points[index] = mix(from.points[std::min(index, from.points.size() - 1)], shape.points[index], share);
  }
}

Node between(const Node& from, Node to, float share) {
  if (share <= 0) return from;
  const float part = eased(share);
  to.at = travel(from.at, to.at, to.motion, share);
  to.scale = mix(from.scale, to.scale, part);
  to.angle = mix(from.angle, to.angle, part);
  to.facing = mix(from.facing, to.facing, part);
  to.opacity = mix(from.opacity, to.opacity, part);
  if (std::ranges::equal(from.shapes, to.shapes, {}, &Shape::kind, &Shape::kind)) {
    for (size_t index = 0; index < to.shapes.size(); ++index) blend(to.shapes[index], from.shapes[index], part);
  }
  return to;
}

Node unseen(Node node) {
  node.opacity = 0;
  return node;
}

template <class Journey>
float shareOf(const Journey& journey, double now) {
  return journey.seconds > 0 ? static_cast<float>(now - journey.start) / journey.seconds : 1;
}

}  // namespace

Node Animator::shown(size_t index, double now) const {
  const float share = shareOf(journeys_[index], now);
  Node node = share < 1 ? between(journeys_[index].from, scene_.nodes[index], share) : scene_.nodes[index];
  if (node.id == held_) node.at = node.at + heldOffset_;
  return node;
}

Animator::Journey Animator::setOff(Node from, const Node& to, double now, float pace) {
  if (pace == 0 || to.motion == Motion::none) return {};
  const float usual = to.motion == Motion::walk ? 0.7F : moveSeconds;
  Journey journey{std::move(from), now + (to.delay * pace), (to.seconds > 0 ? to.seconds : usual) * pace};
  restsAt_ = std::max(restsAt_, journey.start + journey.seconds);
  return journey;
}

void Animator::show(Scene scene, double now, float pace) {
  std::unordered_map<std::string_view, size_t> before;
  for (size_t index = 0; index < scene_.nodes.size(); ++index) before.emplace(scene_.nodes[index].id, index);
  std::erase_if(leavers_, [&](const Leaver& leaver) { return pace == 0 || shareOf(leaver.journey, now) >= 1; });
  if (pace == 0) restsAt_ = 0;

  std::vector<Journey> journeys;
  for (const Node& node : scene.nodes) {
    const auto old = before.find(node.id);
    if (pace == 0) {
      journeys.emplace_back();
    } else if (old == before.end()) {
      journeys.push_back(setOff(unseen(node), node, now, pace));
    } else if (looksAlike(scene_.nodes[old->second], node)) {
      journeys.push_back(std::move(journeys_[old->second]));
    } else {
      journeys.push_back(setOff(shown(old->second, now), node, now, pace));
      if (node.id == held_ && node.at != scene_.nodes[old->second].at) held_.clear();
    }
    if (old != before.end()) before.erase(old);
  }
  for (size_t index = 0; index < scene_.nodes.size() && pace > 0; ++index) {
    if (!before.contains(scene_.nodes[index].id)) continue;
    leavers_.push_back({setOff(shown(index, now), scene_.nodes[index], now, pace), index});
  }
  scene_ = std::move(scene);
  journeys_ = std::move(journeys);
}

void Animator::hold(std::string_view control, Point offset) {
  heldOffset_ = offset;
  const Control* grip = scene_.controlOf(control);
  if (!held_.empty() || grip == nullptr) return;
  // The piece may be a node of its own that stands on the control's place. It is then the topmost that can travel.
  for (const Node& node : scene_.nodes) {
    if (node.id == control || (node.motion == Motion::hop && grip->area.distanceTo(node.at) == 0)) held_ = node.id;
  }
}

void Animator::release(double now, float pace) {
  for (size_t index = 0; index < scene_.nodes.size(); ++index) {
    if (scene_.nodes[index].id == held_) journeys_[index] = setOff(shown(index, now), scene_.nodes[index], now, pace);
  }
  held_.clear();
}

const std::vector<const Node*>& Animator::frame(double now) {
  moving_.clear();
  frame_.clear();
  std::vector<const Node*> aloft;
  for (size_t index = 0; index < scene_.nodes.size(); ++index) {
    const Node& node = scene_.nodes[index];
    const bool isUnderWay = shareOf(journeys_[index], now) < 1;
    if (!isUnderWay && node.id != held_) {
      frame_.push_back(&node);
      continue;
    }
    const bool flies = node.id == held_ || (node.motion == Motion::hop && journeys_[index].from.at != node.at);
    (flies ? aloft : frame_).push_back(&moving_.emplace_back(shown(index, now)));
  }
  for (const Leaver& leaver : leavers_) {
    const float share = shareOf(leaver.journey, now);
    if (share >= 1) continue;
    const Node& fading = moving_.emplace_back(between(leaver.journey.from, unseen(leaver.journey.from), share));
    frame_.insert(frame_.begin() + static_cast<ptrdiff_t>(std::min(leaver.place, frame_.size())), &fading);
  }
  frame_.insert(frame_.end(), aloft.begin(), aloft.end());
  return frame_;
}

}  // namespace numtoys
