#include "platform/web/canvas.hpp"

#include <utility>

namespace numtoys::web {

Canvas::Canvas(std::string textFont, std::string boldFont)
    : fontBytes_{std::move(textFont), std::move(boldFont)},
      fonts_(addFonts(easel_.atlas(), fontBytes_[0], fontBytes_[1])) {
  SDL_InitSubSystem(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
}

bool Canvas::open() {
  close();
  context_ = SDL_GL_CreateContext(window_);
  return context_ != nullptr && renderer_.start(easel_.atlas());
}

void Canvas::close() {
  if (context_ != nullptr) SDL_GL_DeleteContext(std::exchange(context_, nullptr));
  pixels_ = {};
}

void Canvas::draw(std::span<const Node* const> nodes, Point size, Point pixels, Theme theme) {
  if (std::exchange(pixels_, pixels) != pixels) {
    SDL_SetWindowSize(window_, static_cast<int>(pixels.x), static_cast<int>(pixels.y));
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  }
  Painter painter(easel_.begin(size, pixels), fonts_, theme, pixels.y / size.y);
  for (const Node* node : nodes) painter.paint(*node);
  renderer_.render(easel_.drawn(), theme);
  SDL_GL_SwapWindow(window_);
}

}  // namespace numtoys::web
