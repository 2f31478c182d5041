// The sieve of Eratosthenes, one cache-sized segment after another, by the primes that are small enough to keep.
#pragma once

#include "toys/sieve/solver/range.hpp"
#include "toys/sieve/solver/wheel.hpp"

namespace numtoys::sieve::solver {

class WheelSieve {
 public:
  /// Strikes the multiples of the primes up to `depth`, but not those primes themselves.
  WheelSieve(Range range, uint32_t depth, size_t segmentWords);

  [[nodiscard]] bool finished() const { return nextByte_ > range_.to / 30; }
  /// Valid until the next call. Nothing outside the range stands in it, nor does 1.
  Segment next();

 private:
  struct Striker {
    uint32_t thirties;  ///< The prime divided by 30.
    int32_t turn;       ///< Where its next turn starts, in bytes from the start of the segment.
  };
  /// One list for each spoke, so that no loop has to ask which bits its prime strikes.
  using Strikers = std::array<std::vector<Striker>, spokes.size()>;

  void enlistPrimes(uint64_t endByte);
  void mendEnds(const Segment& segment) const;

  Range range_;
  uint64_t nextByte_;
  std::vector<uint32_t> primes_;
  size_t enlisted_ = 0;
  Strikers frequent_;
  Strikers occasional_;
  size_t segmentWords_;
  /// Turns are struck whole, so the segment has a margin on each side. What falls in the one before it is dropped, and
  /// what falls in the one after it is carried into the next segment.
  size_t marginWords_;
  std::vector<uint64_t> buffer_;
};

}  // namespace numtoys::sieve::solver
