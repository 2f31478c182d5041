// Dear ImGui's draw list and font atlas, without its context. A page has no ImGui windows or widgets, and their code
// would be a sixth of its weight.
#pragma once

#include <imgui.h>

#include <memory>

#include "scene/geometry.hpp"

struct ImDrawListSharedData;

namespace numtoys {

class Easel {
 public:
  Easel();
  Easel(const Easel&) = delete;
  Easel& operator=(const Easel&) = delete;
  ~Easel();

  [[nodiscard]] ImFontAtlas& atlas() { return atlas_; }
  /// Begins a frame, and gives its empty list.
  ImDrawList& begin(Point size, Point pixels);
  /// What has been drawn since.
  [[nodiscard]] const ImDrawData& drawn() const { return data_; }

 private:
  ImFontAtlas atlas_;
  std::unique_ptr<ImDrawListSharedData> shared_;
  ImDrawList list_;
  ImDrawData data_;
  int frame_ = 0;
};

}  // namespace numtoys
