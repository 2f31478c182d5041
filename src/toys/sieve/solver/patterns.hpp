// Pre-sieving. The multiples of p repeat every p bytes of the wheel, so for a small prime it is quicker to lay its
// pattern over a segment, a vector at a time, than to strike the multiples one by one.
#pragma once

#include "toys/sieve/solver/wheel.hpp"

namespace numtoys::sieve::solver {

/// Beyond this, striking is the quicker.
inline constexpr uint32_t largestPatternPrime = 251;
/// Patterns are laid in steps of this many bytes, or of half as many. A buffer must have room for a last whole step.
inline constexpr size_t patternStep = 256;

struct Pattern {
  /// Strikes the primes themselves as well as their multiples.
  explicit Pattern(std::span<const uint32_t> primes);

  uint32_t period = 1;
  std::vector<uint8_t> bytes;  ///< One period and a step more, so that no step has to wrap round.
};

void layPatterns(std::span<const Pattern> patterns, const Segment& segment);

/// All the primes from 7 to largestPatternPrime, in patterns that fit the first-level cache together.
std::span<const Pattern> presievePatterns();

}  // namespace numtoys::sieve::solver
