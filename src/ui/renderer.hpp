// Draws Dear ImGui's draw lists with the shaders in shaders/. It stands in for ImGui's own OpenGL back end, whose
// vertices have no room for a material.
#pragma once

#include <imgui.h>

#include "scene/palette.hpp"

namespace numtoys {

class Renderer {
 public:
  /// Makes the GL objects in the current context. After a context is lost, call it again in the new one.
  bool start();
  void render(const ImDrawData& data, Theme theme) const;

 private:
  unsigned program_ = 0;
};

}  // namespace numtoys
