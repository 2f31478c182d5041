// Seeded random numbers that are the same in every build, which the standard distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>

namespace numtoys {

/// The SplitMix64 finaliser: every bit of the result depends on every bit of `value`.
constexpr uint64_t scrambled(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() { return scrambled(state_ += 0x9E3779B97F4A7C15); }
  uint64_t below(uint64_t end) { return next() % end; }
  /// Both ends included.
  int between(int least, int most) { return least + static_cast<int>(below(static_cast<uint64_t>(most - least) + 1)); }
  float fraction() { return static_cast<float>(next() >> 40) / (1 << 24); }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[static_cast<std::size_t>(below(items.size()))];
  }

 private:
  uint64_t state_;
};

}  // namespace numtoys
