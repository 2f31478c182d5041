// This runs over every control at every change, so it writes straight into one text.
#include "platform/web/controls.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace numtoys::web {
namespace {

int hundredths(float length) { return static_cast<int>(std::floor((length * 100) + 0.5F)); }

/// A tab or a line break in the text would be taken for the end of the field, so it becomes a space.
void addField(std::string& lines, std::string_view text) {
  const size_t start = lines.size();
  lines += text;
  for (char& letter : std::span(lines).subspan(start)) {
    if (letter == '\t' || letter == '\n') letter = ' ';
  }
  lines += '\t';
}

void addNumbers(std::string& lines, const Control& control) {
  const Rect area = control.area;
  std::array<char, 96> digits{};
  char* end = digits.data();
  for (const int number : {static_cast<int>(control.role), hundredths(area.x), hundredths(area.y),
                           hundredths(area.width), hundredths(area.height), control.least, control.most}) {
    end = std::to_chars(end, &digits.back(), number).ptr;
    *end++ = ',';
  }
  lines.append(digits.data(), static_cast<size_t>(end - digits.data()) - 1);
}

}  // namespace

std::string describeControls(const Scene& scene, std::string_view theme) {
  std::string lines = std::to_string(hundredths(scene.height)) + '\t';
  addField(lines, theme);
  for (const Node& node : scene.nodes) {
    if (!node.control) continue;
    const Control& control = *node.control;
    lines += '\n';
    addField(lines, node.id);
    addField(lines, control.name);
    addField(lines, control.value);
    if (node.onBoard) lines += 'b';
    if (control.pressed) lines += 'p';
    if (!control.enabled) lines += 'x';
    if (control.draggable) lines += 'd';
    lines += '\t';
    addNumbers(lines, control);
  }
  return lines;
}

}  // namespace numtoys::web
