// A pair of axes with round-numbered ticks. Whoever owns the chart draws the data, through `place`.
#pragma once

#include <string>

#include "scene/scene.hpp"

namespace numtoys {

struct Axis {
  double least = 0;
  double most = 1;
  std::string title;
  /// The values are base-10 logarithms, and the ticks read 1, 10, 100.
  bool logarithmic = false;
};

class Chart {
 public:
  /// The labels are drawn inside `area` too.
  Chart(Rect area, Axis across, Axis up);

  [[nodiscard]] Point place(double across, double up) const;
  /// Where the data goes.
  [[nodiscard]] Rect plot() const { return plot_; }
  void drawAxes(Node& node) const;

 private:
  Rect area_;
  Rect plot_;
  Axis across_;
  Axis up_;
};

/// 10 with `exponent` as a superscript.
std::string powerOfTen(int exponent);

}  // namespace numtoys
