// Counting primes without finding them, after Meissel; Lagarias, Miller and Odlyzko; and Deleglise and Rivat.
//
// Write phi(u, i) for how many of 1..u have none of the first i primes as a factor. Choose y between the cube root and
// the square root of x, and let a = pi(y). What survives the first a primes is 1, a prime, or a product of two, so
//
//   pi(x) = phi(x, a) + a - 1 - (the products of two primes above y, up to x).
//
// The rule phi(u, i + 1) = phi(u, i) - phi(u / p, i), where p is the prime after the first i, unfolds phi(x, a) into a
// tree. A branch stops when six primes are left, or when its divisor passes y:
//
//   ordinary leaves   +mu(m) phi(x / m, 6)     for m <= y with no factor up to 13
//   special leaves    -mu(m) phi(x / pm, i)    for m <= y < pm, p above 13, and every factor of m above p
//
// Here m has no square factor, and mu(m) is +1 or -1 as it has an even or odd number of primes. Sums are taken modulo
// 2^64, so a term or a share may be negative while the total is exact.
#pragma once

#include "toys/sieve/solver/prime_table.hpp"
#include "toys/sieve/solver/range.hpp"

namespace numtoys::sieve::solver {

/// The primes 2 to 13, whose pattern of survivors is tabled whole.
inline constexpr uint32_t tabledPrimes = 6;
/// The least x for which y can lie above the tabled primes.
inline constexpr uint64_t smallestTree = 1000;

struct LeafTree {
  /// An m that is a product of two or more different primes above 13.
  struct Composite {
    uint32_t number;
    uint16_t leastFactor;
    int16_t mu;
  };

  /// The y that makes the count quickest.
  static uint32_t bestCut(uint64_t x);
  static size_t bytesFor(uint64_t x);
  static Job<LeafTree> grow(uint64_t x, uint32_t y);

  /// phi(number, 6).
  [[nodiscard]] uint64_t tabledSurvivors(uint64_t number) const;
  /// phi(number, struck) by the rule alone, which suits numbers far below x. `struck` is at least 6 and less than a.
  [[nodiscard]] uint64_t survivors(uint64_t number, uint32_t struck) const;
  /// How many of `primes` are at most `number`, which is at least 5.
  [[nodiscard]] uint32_t primesTo(uint64_t number) const { return table.countTo(std::min<uint64_t>(number, y)); }

  uint64_t x = 0;
  uint32_t y = 0;
  PrimeTable table;                   ///< To the square root of x.
  std::vector<uint32_t> primes;       ///< To y.
  std::vector<Composite> composites;  ///< To y, ascending.
  std::vector<uint16_t> pattern;      ///< phi(n, 6) for one period.
};

/// The special leaves of one p whose m is a prime q, as places in `primes`. As q grows, u = x / pq falls.
struct PrimeLeaves {
  PrimeLeaves(const LeafTree& tree, uint32_t struck);

  uint32_t firstHard;     ///< From here u >= p^2, and phi takes a sieve.
  uint32_t firstEasy;     ///< From here p <= u < p^2: the survivors are 1 and the primes from p on.
  uint32_t firstTrivial;  ///< From here u < p: only 1 survives.
};

Job<uint64_t> sumOrdinaryLeaves(const LeafTree& tree, Share share);
/// The easy and the trivial ones.
Job<uint64_t> sumEasyLeaves(const LeafTree& tree, Share share);
/// The hard ones, and all those whose m is composite.
Job<uint64_t> sumHardLeaves(const LeafTree& tree, Share share);

}  // namespace numtoys::sieve::solver
