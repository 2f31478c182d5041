// Sieving by primes that are too many to keep: there are 203 million below 2^32. They are found afresh for each long
// stretch of the range, strike their few multiples in it and are forgotten, so memory does not grow with height.
#pragma once

#include "core/job.hpp"
#include "toys/sieve/solver/range.hpp"

namespace numtoys::sieve::solver {

/// The words of the wheel from the byte of `stretch.from` on, less the multiples of the primes above `depth`.
/// The stretch is shorter than 2^31.
Job<std::vector<uint64_t>> strikeByLargePrimes(Range stretch, uint32_t depth);

}  // namespace numtoys::sieve::solver
