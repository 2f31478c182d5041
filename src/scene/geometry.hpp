// Points and rectangles, in CSS pixels from the top left.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace numtoys {

inline constexpr float pi = std::numbers::pi_v<float>;

struct Point {
  // Any mix of whole and fractional numbers will do, which spares drawing code its casts.
  constexpr Point() = default;
  template <class X, class Y>
  constexpr Point(X across, Y down) : x(static_cast<float>(across)), y(static_cast<float>(down)) {}

  /// Angles are in radians, clockwise on the screen from the right.
  static Point polar(float radius, float angle) { return {radius * std::cos(angle), radius * std::sin(angle)}; }

  [[nodiscard]] float length() const { return std::sqrt((x * x) + (y * y)); }
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point& other) const = default;

  float x = 0;
  float y = 0;
};

constexpr float mix(float from, float to, float share) { return from + ((to - from) * share); }
constexpr Point mix(Point from, Point to, float share) { return from + ((to - from) * share); }

struct Rect {
  constexpr Rect() = default;
  template <class X, class Y, class Width, class Height>
  constexpr Rect(X left, Y top, Width across, Height down)
      : x(static_cast<float>(left)),
        y(static_cast<float>(top)),
        width(static_cast<float>(across)),
        height(static_cast<float>(down)) {}

  static constexpr Rect around(Point centre, float width, float height) {
    return {centre.x - (width / 2), centre.y - (height / 2), width, height};
  }

  [[nodiscard]] constexpr float right() const { return x + width; }
  [[nodiscard]] constexpr float bottom() const { return y + height; }
  [[nodiscard]] constexpr Point corner() const { return {x, y}; }
  [[nodiscard]] constexpr Point centre() const { return {x + (width / 2), y + (height / 2)}; }
  /// The point at these fractions of the width and the height.
  [[nodiscard]] constexpr Point at(float across, float down) const {
    return {x + (width * across), y + (height * down)};
  }
  [[nodiscard]] constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, width - (2 * across), height - (2 * down)};
  }
  [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }
  [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  /// The `index`th of `count` equal columns with `gap` between them.
  [[nodiscard]] constexpr Rect column(int index, int count, float gap) const {
    const float each = (width + gap) / static_cast<float>(count);
    return {x + (each * static_cast<float>(index)), y, each - gap, height};
  }
  /// 0 for a point inside.
  [[nodiscard]] float distanceTo(Point point) const {
    return (point - Point{std::clamp(point.x, x, right()), std::clamp(point.y, y, bottom())}).length();
  }
  bool operator==(const Rect& other) const = default;

  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
};

}  // namespace numtoys
