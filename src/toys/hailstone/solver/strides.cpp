#include "toys/hailstone/solver/strides.hpp"

#include <algorithm>

namespace numtoys::hailstone {

const Jumps& Jumps::table() {
  static const Jumps jumps = [] {
    Jumps made{};
    for (size_t row = 0; row < count; ++row) {
      Family family;
      int lowest = 0;
      for (int bit = 0; bit < bits; ++bit) {
        family = family.half((row >> bit) % 2);
        lowest = std::min(lowest, family.height());
      }
      made.factor[row] = static_cast<uint32_t>(powersOfThree[family.triplings]);
      made.rest[row] = static_cast<uint32_t>(family.value);
      made.rise[row] = static_cast<int16_t>(family.height());
      made.dip[row] = static_cast<int16_t>(lowest);
    }
    return made;
  }();
  return jumps;
}

}  // namespace numtoys::hailstone
