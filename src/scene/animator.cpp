#include "scene/animator.hpp"

#include <optional>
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

/// Where and how a node stands, without its shapes or anything that is not seen.
void copyPose(Node& node, const Node& model) {
  node.at = model.at;
  node.scale = model.scale;
  node.angle = model.angle;
  node.facing = model.facing;
  node.opacity = model.opacity;
}

/// Writing over the last frame's node saves finding memory for every shape again.
void drawBetween(Node& node, const Node& from, const Node& to, float share) {
  const Node& model = share <= 0 ? from : to;
  copyPose(node, model);
  node.shapes = model.shapes;
  if (share <= 0 || share >= 1) return;
  const float part = eased(share);
  node.at = travel(from.at, to.at, to.motion, share);
  node.scale = mix(from.scale, to.scale, part);
  node.angle = mix(from.angle, to.angle, part);
  node.facing = mix(from.facing, to.facing, part);
  node.opacity = mix(from.opacity, to.opacity, part);
  if (std::ranges::equal(from.shapes, to.shapes, {}, &Shape::kind, &Shape::kind)) {
    for (size_t index = 0; index < to.shapes.size(); ++index) blend(node.shapes[index], from.shapes[index], part);
  }
}

/// Finds nodes by id. Most follow the same node as in the scene before, and those need no search.
class Register {
 public:
  explicit Register(const Scene& scene) : scene_(&scene) {}

  std::optional<size_t> find(std::string_view id) {
    if (next_ < scene_->nodes.size() && scene_->nodes[next_].id == id) return next_++;
    if (places_.empty()) {
      for (size_t index = 0; index < scene_->nodes.size(); ++index) places_.emplace(scene_->nodes[index].id, index);
    }
    const auto place = places_.find(id);
    if (place == places_.end()) return std::nullopt;
    next_ = place->second + 1;
    return place->second;
  }

 private:
  const Scene* scene_;
  size_t next_ = 0;
  std::unordered_map<std::string_view, size_t> places_;
};

template <class Journey>
float shareOf(const Journey& journey, double now) {
  return journey.seconds > 0 ? static_cast<float>(now - journey.start) / journey.seconds : 1;
}

}  // namespace

void Animator::draw(Node& node, size_t index, double now) const {
  drawBetween(node, journeys_[index].from, scene_.nodes[index], shareOf(journeys_[index], now));
  if (scene_.nodes[index].id == held_) node.at = node.at + heldOffset_;
}

Node Animator::takeShown(size_t index, double now) {
  Node& old = scene_.nodes[index];
  Node node;
  if (shareOf(journeys_[index], now) < 1 || old.id == held_) {
    draw(node, index, now);
  } else {
    copyPose(node, old);
    node.shapes = std::move(old.shapes);
  }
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
  std::erase_if(leavers_, [&](const Leaver& leaver) { return pace == 0 || shareOf(leaver.journey, now) >= 1; });
  if (pace == 0) restsAt_ = 0;
  std::vector<Journey> journeys(scene.nodes.size());
  std::vector<bool> stays(scene_.nodes.size(), pace == 0);
  Register before(scene_);
  for (size_t index = 0; index < scene.nodes.size() && pace > 0; ++index) {
    const Node& node = scene.nodes[index];
    const std::optional<size_t> old = before.find(node.id);
    if (old) stays[*old] = true;
    if (node.motion == Motion::none) continue;
    if (!old) {
      Node unseen;
      copyPose(unseen, node);
      unseen.opacity = 0;
      journeys[index] = setOff(std::move(unseen), node, now, pace);
    } else if (looksAlike(scene_.nodes[*old], node)) {
      journeys[index] = std::move(journeys_[*old]);
    } else {
      journeys[index] = setOff(takeShown(*old, now), node, now, pace);
      if (node.id == held_ && node.at != scene_.nodes[*old].at) held_.clear();
    }
  }
  for (size_t index = 0; index < stays.size(); ++index) {
    if (!stays[index]) leavers_.push_back({setOff(takeShown(index, now), scene_.nodes[index], now, pace), index});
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
    if (scene_.nodes[index].id != held_) continue;
    journeys_[index] = setOff(takeShown(index, now), scene_.nodes[index], now, pace);
  }
  held_.clear();
}

const std::vector<const Node*>& Animator::frame(double now) {
  moving_.resize(std::max(moving_.size(), scene_.nodes.size() + leavers_.size()));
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
    draw(moving_[index], index, now);
    (flies ? aloft : frame_).push_back(&moving_[index]);
  }
  size_t spare = scene_.nodes.size();
  for (const Leaver& leaver : leavers_) {
    const float share = shareOf(leaver.journey, now);
    if (share >= 1) continue;
    Node& fading = moving_[spare++];
    drawBetween(fading, leaver.journey.from, leaver.journey.from, 0);
    fading.opacity *= 1 - eased(share);
    frame_.insert(frame_.begin() + static_cast<ptrdiff_t>(std::min(leaver.place, frame_.size())), &fading);
  }
  frame_.insert(frame_.end(), aloft.begin(), aloft.end());
  return frame_;
}

}  // namespace numtoys
