// The mathematics that the range searches share.
//
// A *stride* is one halving, with the tripling before it if the number is odd. The low k bits of a start decide its
// first k strides: if they take r to v with c triplings, they take a·2^k + r to a·3^c + v. So starts come in families
// that fly alike, and a table can make many strides in one jump.
//
// A flight's *height* is the base-2 logarithm of value / start, counted in 306ths. A halving takes off exactly 306. A
// tripling of x multiplies it by 3 + 1/x, which is less than 2^(485/306) once x is above 100,000. So for a start of
// `leastSieved` or more, until it has fallen below itself, 485 a tripling is an upper bound, and a negative height
// proves the fall.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace numtoys::hailstone {

inline constexpr int halvingDrop = 306;
inline constexpr int triplingRise = 485;
/// The most that one stride can gain.
inline constexpr int strideRise = triplingRise - halvingDrop;
inline constexpr uint64_t leastSieved = uint64_t{1} << 17;

/// Up to the last that fits in 64 bits.
inline constexpr std::array<uint64_t, 41> powersOfThree = [] {
  std::array<uint64_t, 41> powers{1};
  for (size_t exponent = 1; exponent < powers.size(); ++exponent) powers[exponent] = 3 * powers[exponent - 1];
  return powers;
}();

/// The starts a·2^strides + residue, which have come to a·3^triplings + value.
struct Family {
  /// The half of the family whose next bit is `bit`, one stride later.
  [[nodiscard]] Family half(uint64_t bit) const {
    const uint64_t now = value + (bit * powersOfThree[triplings]);
    const uint64_t odd = now % 2;
    return {residue | (bit << strides), (now / 2) + (odd * (now + 1)), strides + 1, triplings + static_cast<int>(odd)};
  }
  [[nodiscard]] int height() const { return (triplings * triplingRise) - (strides * halvingDrop); }

  uint64_t residue = 0;
  uint64_t value = 0;
  int strides = 0;
  int triplings = 0;
};

/// What `bits` strides do, for each value of the low bits. It fits in the first-level cache.
struct Jumps {
  static constexpr int bits = 11;
  static constexpr size_t count = size_t{1} << bits;

  static const Jumps& table();
  static size_t rowOf(uint64_t value) { return static_cast<size_t>(value % count); }
  /// Modulo 2^64.
  [[nodiscard]] uint64_t after(uint64_t value) const {
    return ((value >> bits) * factor[rowOf(value)]) + rest[rowOf(value)];
  }

  std::array<uint32_t, count> factor;
  std::array<uint32_t, count> rest;
  std::array<int16_t, count> rise;  ///< The change of height.
  std::array<int16_t, count> dip;   ///< The lowest height on the way, from 0 before the jump.
};

/// A set of remainders modulo 9, one bit each.
using Remainders = uint16_t;
/// The set after `more` is added to every number.
constexpr Remainders movedOn(Remainders set, uint64_t more) {
  const unsigned moved = unsigned{set} << (more % 9);
  return static_cast<Remainders>((moved | (moved >> 9)) & 0x1FFU);
}
/// These starts lie on the flights of smaller ones: 2m + 1 comes to 3m + 2, and 8m + 3 to 9m + 4.
inline constexpr Remainders followers = 0b100'110'100;

}  // namespace numtoys::hailstone
