// Counts the primes of a range by whichever method costs least.
#pragma once

#include "core/job.hpp"
#include "toys/sieve/solver/range.hpp"

namespace numtoys::sieve::solver {

/// The combinatorial count goes no higher, since its tables must fit in a browser.
inline constexpr uint64_t highestCounted = 1'000'000'000'000'000'000;
/// The most that TO may lie above FROM when a range is sieved.
inline constexpr uint64_t widestSieved = 10'000'000'000'000;

struct Census {
  enum class Method : uint8_t { sieve, test, combinatorial };

  static Census quickest(Range range);

  [[nodiscard]] bool isWithinLimits() const;
  [[nodiscard]] double nanoseconds() const;
  [[nodiscard]] int mostShares() const;

  Range range;
  Method method = Method::sieve;
};

/// The shares add up, modulo 2^64, to the number of primes in the range.
Job<uint64_t> countPrimes(Census census, Share share = {});

}  // namespace numtoys::sieve::solver
