// Dear ImGui's text editing, laid over the fields of a scene as the page lays real inputs over them.
#pragma once

#include <string>

#include "platform/native/desk.hpp"
#include "ui/painter.hpp"

namespace numtoys::native {

class Typing {
 public:
  /// Draws every field's value, and edits the one with the focus. Call it inside a frame.
  void draw(Desk& desk, const std::string& focus, float scroll, Fonts fonts);
  /// Hands over what was typed into a field that no longer has the focus.
  void follow(Desk& desk, const std::string& focus);
  [[nodiscard]] bool isEditing() const { return !field_.empty(); }

 private:
  void handOver(Desk& desk);

  std::string field_;
  std::string text_;
  std::string original_;
  bool wantsKeyboard_ = false;
};

}  // namespace numtoys::native
