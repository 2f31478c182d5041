#include "toys/sieve/solver/primality.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace numtoys::sieve::solver {
namespace {

/// The upper half of the 128-bit product.
uint64_t highProduct(uint64_t left, uint64_t right) {
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)
  return static_cast<uint64_t>((static_cast<__uint128_t>(left) * right) >> 64);
#else
  constexpr uint64_t half = UINT32_MAX;
  const uint64_t first = ((left >> 32) * (right & half)) + (((left & half) * (right & half)) >> 32);
  const uint64_t second = ((left & half) * (right >> 32)) + (first & half);
  return ((left >> 32) * (right >> 32)) + (first >> 32) + (second >> 32);
#endif
}

/// Montgomery's arithmetic modulo an odd number. A residue r is held as r * 2^64, so that a product needs no division.
class Residues {
 public:
  explicit Residues(uint64_t modulus) : modulus_(modulus), inverse_(modulus), one_((0 - modulus) % modulus) {
    // An odd number is its own inverse to three bits, and each of Newton's steps doubles that.
    for (int step = 0; step < 5; ++step) inverse_ *= 2 - (modulus * inverse_);
  }

  [[nodiscard]] uint64_t one() const { return one_; }
  [[nodiscard]] uint64_t minusOne() const { return modulus_ - one_; }
  [[nodiscard]] uint64_t minus(uint64_t left, uint64_t right) const {
    return left - right + (left < right ? modulus_ : 0);
  }
  [[nodiscard]] uint64_t plus(uint64_t left, uint64_t right) const { return minus(left, modulus_ - right); }
  [[nodiscard]] uint64_t times(uint64_t left, uint64_t right) const {
    return minus(highProduct(left, right), highProduct(left * right * inverse_, modulus_));
  }
  [[nodiscard]] uint64_t of(uint32_t number) const {
    uint64_t residue = 0;
    for (uint64_t power = one_; number != 0; number /= 2, power = plus(power, power)) {
      residue = plus(residue, number % 2 == 1 ? power : 0);
    }
    return residue;
  }

 private:
  uint64_t modulus_;
  uint64_t inverse_;
  uint64_t one_;
};

/// Miller and Rabin's test. Modulo a prime n = odd * 2^twos + 1, base^odd is 1, or it meets -1 as it is squared.
/// The bases go side by side, since each product would otherwise wait for the one before.
template <size_t Count>
bool passesFor(const std::array<uint32_t, Count>& bases, const Residues& residues, uint64_t number) {
  const int twos = std::countr_zero(number - 1);
  const uint64_t odd = (number - 1) >> twos;
  std::array<std::array<uint64_t, 4>, Count> smallPowers{};
  std::array<uint64_t, Count> powers{};
  for (size_t at = 0; at < Count; ++at) {
    const uint64_t base = residues.of(bases[at]);
    const uint64_t square = residues.times(base, base);
    smallPowers[at] = {residues.one(), base, square, residues.times(square, base)};
    powers[at] = residues.one();
  }
  for (int shift = (63 - std::countl_zero(odd)) / 2 * 2; shift >= 0; shift -= 2) {
    for (size_t at = 0; at < Count; ++at) {
      const uint64_t square = residues.times(powers[at], powers[at]);
      powers[at] = residues.times(residues.times(square, square), smallPowers[at][(odd >> shift) % 4]);
    }
  }
  for (size_t at = 0; at < Count; ++at) {
    uint64_t power = powers[at];
    // A base that is a multiple of the number says nothing about it.
    if (power == residues.one() || smallPowers[at][1] == 0) continue;
    for (int step = 1; step < twos && power != residues.minusOne(); ++step) power = residues.times(power, power);
    if (power != residues.minusOne()) return false;
  }
  return true;
}

/// Pollard's rho method, in Brent's form. The walk x -> x^2 + shift repeats modulo a prime factor p after about
/// sqrt(p) steps, and p then divides the difference of two of its points. Gives `number` itself when it fails.
uint64_t divisorByWalk(uint64_t number, uint64_t shift) {
  constexpr uint64_t stepsPerDivision = 128;
  const Residues residues(number);
  const auto step = [&](uint64_t point) { return residues.plus(residues.times(point, point), shift); };
  uint64_t point = 0;
  for (uint64_t lap = stepsPerDivision;; lap *= 2) {
    const uint64_t anchor = point;
    for (uint64_t walked = 0; walked < lap; walked += stepsPerDivision) {
      uint64_t again = point;
      uint64_t product = residues.one();
      for (uint64_t count = 0; count < stepsPerDivision; ++count) {
        point = step(point);
        product = residues.times(product, residues.minus(point, anchor));
      }
      if (std::gcd(product, number) == 1) continue;
      // The batch may have caught several factors at once, so it is walked again a step at a time.
      for (;;) {
        again = step(again);
        const uint64_t divisor = std::gcd(residues.minus(again, anchor), number);
        if (divisor != 1) return divisor;
      }
    }
  }
}

}  // namespace

// No composite below 2^64 passes for all seven of these bases (Jim Sinclair, 2011). Nearly all fail at the first.
bool isPrime(uint64_t number) {
  if (number < 3 || number % 2 == 0) return number == 2;
  const Residues residues(number);
  return passesFor<1>({2}, residues, number) &&
         passesFor<6>({325, 9375, 28178, 450775, 9780504, 1795265022}, residues, number);
}

std::vector<uint64_t> primeFactors(uint64_t number) {
  constexpr uint64_t largestTrial = 1000;
  std::vector<uint64_t> factors;
  for (uint64_t trial = 2; trial <= largestTrial && trial <= number; ++trial) {
    for (; number % trial == 0; number /= trial) factors.push_back(trial);
  }
  for (std::vector<uint64_t> unsplit(number > 1 ? 1 : 0, number); !unsplit.empty();) {
    const uint64_t part = unsplit.back();
    unsplit.pop_back();
    if (isPrime(part)) {
      factors.push_back(part);
      continue;
    }
    uint64_t divisor = part;
    for (uint64_t shift = 1; divisor == part; ++shift) divisor = divisorByWalk(part, shift);
    unsplit.insert(unsplit.end(), {divisor, part / divisor});
  }
  std::ranges::sort(factors);
  return factors;
}

}  // namespace numtoys::sieve::solver
