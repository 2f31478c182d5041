#include "toys/sieve/solver/patterns.hpp"

#include <algorithm>

#include "core/processor.hpp"

namespace numtoys::sieve::solver {
namespace {

constexpr uint32_t longestPeriod = 2500;

struct Cursor {
  const uint8_t* bytes;
  uint32_t place;
  uint32_t stride;
  uint32_t period;
};

/// Eight vectors of the segment stay in registers while every pattern passes over them.
template <class Vector>
void layWith(std::span<const Pattern> patterns, const Segment& segment) {
  constexpr size_t lanes = 8;
  constexpr uint32_t step = lanes * sizeof(Vector);
  static_assert(patternStep % step == 0);
  using Unaligned [[gnu::aligned(1), gnu::may_alias]] = Vector;

  std::vector<Cursor> cursors;
  cursors.reserve(patterns.size());
  for (const auto& [period, bytes] : patterns) {
    cursors.push_back({bytes.data(), static_cast<uint32_t>(segment.firstByte % period), step % period, period});
  }
  uint8_t* const end = segment.bytes() + segment.words.size_bytes();
  for (uint8_t* target = segment.bytes(); target < end; target += step) {
    Vector held[lanes];
    for (size_t lane = 0; lane < lanes; ++lane) held[lane] = reinterpret_cast<Unaligned*>(target)[lane];
    for (Cursor& cursor : cursors) {
      const auto* source = reinterpret_cast<const Unaligned*>(cursor.bytes + cursor.place);
      for (size_t lane = 0; lane < lanes; ++lane) held[lane] &= source[lane];
      const uint32_t next = cursor.place + cursor.stride;
      cursor.place = std::min(next, next - cursor.period);  // The difference wraps to a huge number when negative.
    }
    for (size_t lane = 0; lane < lanes; ++lane) reinterpret_cast<Unaligned*>(target)[lane] = held[lane];
  }
}

}  // namespace

Pattern::Pattern(std::span<const uint32_t> primes) {
  for (const uint32_t prime : primes) period *= prime;
  bytes.assign(period + patternStep + primes.back(), 0xFF);
  for (const uint32_t prime : primes) strikeTurnsOf(prime, bytes.data(), bytes.data() + period + patternStep);
}

void layPatterns(std::span<const Pattern> patterns, const Segment& segment) {
  atFullSpeed([&]<class Vector>(Registers<Vector>) { layWith<Vector>(patterns, segment); });
}

std::span<const Pattern> presievePatterns() {
  static const std::vector<Pattern> patterns = [] {
    const std::vector<uint32_t> primes = smallPrimes(largestPatternPrime);
    std::vector<Pattern> made;
    for (size_t next = wheelPrimes.size(); next < primes.size();) {
      const size_t first = next;
      for (uint32_t period = 1; next < primes.size() && period * primes[next] <= longestPeriod;)
        period *= primes[next++];
      made.emplace_back(std::span(primes).subspan(first, next - first));
    }
    return made;
  }();
  return patterns;
}

}  // namespace numtoys::sieve::solver
