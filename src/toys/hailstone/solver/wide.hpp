// A 128-bit number with just the arithmetic of a flight. It multiplies by halves, since wasm has no wide multiply.
#pragma once

#include <compare>
#include <cstdint>

#include "core/big_int.hpp"

namespace numtoys::hailstone {

/// Results are modulo 2^128: whoever needs the true value must see that it fits.
struct Wide {
  static Wide lowBitsOf(const BigInt& number) { return {(number >> 64).low64(), number.low64()}; }
  [[nodiscard]] BigInt exact() const { return high == 0 ? BigInt(low) : (BigInt(high) << 64) + low; }

  Wide operator+(uint64_t more) const { return {high + (low + more < low ? 1 : 0), low + more}; }
  /// By 1 to 63 places.
  Wide operator>>(int places) const { return {high >> places, (low >> places) | (high << (64 - places))}; }
  [[nodiscard]] Wide timesPlus(uint32_t factor, uint32_t rest) const {
    const uint64_t bottom = ((low & UINT32_MAX) * factor) + rest;
    const uint64_t middle = ((low >> 32) * factor) + (bottom >> 32);
    return {(high * factor) + (middle >> 32), (low * factor) + rest};
  }
  auto operator<=>(const Wide& other) const = default;

  uint64_t high = 0;
  uint64_t low = 0;
};

}  // namespace numtoys::hailstone
