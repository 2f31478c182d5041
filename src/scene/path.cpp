// Turns SVG path data into polygons and lines, so that every reader of a scene has only those to draw.
#include <utility>

#include "core/strings.hpp"
#include "scene/scene.hpp"

namespace numtoys {
namespace {

constexpr int stepsInACurve = 10;

void skipBlanks(std::string_view& data) { data.remove_prefix(std::min(data.find_first_not_of(" ,\n"), data.size())); }

float takeNumber(std::string_view& data) {
  skipBlanks(data);
  const bool negative = data.starts_with('-');
  if (negative) data.remove_prefix(1);
  float digits = 0;
  float divisor = 1;
  for (bool inFraction = false; !data.empty() && (isDigit(data.front()) || data.front() == '.');
       data.remove_prefix(1)) {
    if (data.front() == '.') {
      inFraction = true;
      continue;
    }
    digits = (digits * 10) + static_cast<float>(data.front() - '0');
    if (inFraction) divisor *= 10;
  }
  return (negative ? -digits : digits) / divisor;
}

Point takePoint(std::string_view& data) {
  const float x = takeNumber(data);
  return {x, takeNumber(data)};
}

void addCurve(std::vector<Point>& points, Point first, Point second, Point end) {
  const Point start = points.back();
  for (int step = 1; step <= stepsInACurve; ++step) {
    const float share = static_cast<float>(step) / stepsInACurve;
    const Point middle = mix(first, second, share);
    points.push_back(
        mix(mix(mix(start, first, share), middle, share), mix(middle, mix(second, end, share), share), share));
  }
}

}  // namespace

Node& Node::path(std::string_view data, Paint paint, float stroke) {
  std::vector<Point> points;
  const auto endPiece = [&] {
    if (stroke > 0) {
      line(std::exchange(points, {}), stroke, paint);
      return;
    }
    if (points.size() > 1 && (points.back() - points.front()).length() < 0.001F) points.pop_back();
    polygon(std::exchange(points, {}), paint);
  };
  char command = 'M';
  for (skipBlanks(data); !data.empty(); skipBlanks(data)) {
    if (data.front() != '-' && data.front() != '.' && !isDigit(data.front())) {
      command = data.front();
      data.remove_prefix(1);
    }
    if (command == 'Z') {
      if (!points.empty() && points.back() != points.front()) points.push_back(points.front());
      command = 'M';
    } else if (command == 'M' || points.empty()) {
      endPiece();
      points.push_back(takePoint(data));
      command = 'L';
    } else if (command == 'Q') {
      const Point pull = takePoint(data);
      const Point end = takePoint(data);
      addCurve(points, mix(points.back(), pull, 2.0F / 3), mix(end, pull, 2.0F / 3), end);
    } else if (command == 'C') {
      const Point first = takePoint(data);
      const Point second = takePoint(data);
      addCurve(points, first, second, takePoint(data));
    } else {
      points.push_back(takePoint(data));
    }
  }
  endPiece();
  return *this;
}

}  // namespace numtoys
