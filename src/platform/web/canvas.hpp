// The page's canvas, through SDL2 and WebGL2. It takes no input: that comes from the DOM controls lying over it.
#pragma once

#include <SDL.h>

#include <array>
#include <span>
#include <string>

#include "ui/easel.hpp"
#include "ui/painter.hpp"
#include "ui/renderer.hpp"

namespace numtoys::web {

class Canvas {
 public:
  Canvas(std::string textFont, std::string boldFont);

  /// Takes a context on whichever element is `#canvas` now. False when WebGL2 is not to be had.
  bool open();
  void close();
  /// `pixels` is the size of the drawing buffer for a scene of `size`.
  void draw(std::span<const Node* const> nodes, Point size, Point pixels, Theme theme);

 private:
  std::array<std::string, 2> fontBytes_;
  Easel easel_;
  Fonts fonts_;
  Renderer renderer_;
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  Point pixels_;
};

}  // namespace numtoys::web
