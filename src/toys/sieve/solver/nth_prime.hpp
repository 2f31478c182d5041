// The Nth prime. A formula says roughly where it is. The primes below a window round that place are counted, and the
// window is sieved into small tallies, which show where to look. Both parts divide among shares.
#pragma once

#include <span>

#include "toys/sieve/solver/census.hpp"

namespace numtoys::sieve::solver {

/// What one share has found.
struct Survey {
  /// The primes from `from` to the start of the next tally, whichever share has that.
  struct Tally {
    uint64_t from;
    uint64_t primes;
  };

  uint64_t below = 0;  ///< This share's part of the count below the window.
  std::vector<Tally> tallies;
};

/// The first prime, 2, has place 1.
Job<Survey> surveyFor(uint64_t place, Share share);
int mostSurveyShares(uint64_t place);
/// From the surveys of all the shares.
uint64_t locatePrime(uint64_t place, std::span<const Survey> surveys);

/// Sieves to the prime from anywhere, given that there are `count` primes up to `reached`.
uint64_t walkToPrime(uint64_t place, uint64_t reached, uint64_t count);

}  // namespace numtoys::sieve::solver
