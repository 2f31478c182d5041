#include "toys/sieve/solver/census.hpp"

#include <numbers>

#include "core/limits.hpp"
#include "toys/sieve/solver/prime_count.hpp"
#include "toys/sieve/solver/range_sieve.hpp"
#include "toys/sieve/solver/total.hpp"

namespace numtoys::sieve::solver {
namespace {

/// Less work than this does not repay the starting of a thread or a worker.
constexpr double nanosecondsPerShare = 2e7;
constexpr size_t mostSharesEver = 64;

uint64_t lastBelow(Range range) { return std::max<uint64_t>(range.from, 1) - 1; }

SievePlan planFor(Range range, Census::Method method) {
  return method == Census::Method::test ? SievePlan::quickest(range) : SievePlan::thorough(range);
}

/// The logarithmic integral, by its series: li(x) = gamma + ln ln x + the sum of (ln x)^k / (k k!).
double logIntegral(double x) {
  const double logarithm = std::log(x);
  double sum = std::numbers::egamma + std::log(logarithm);
  double power = 1;
  for (int k = 1; k < 200; ++k) {
    power *= logarithm / k;
    sum += power / k;
  }
  return sum;
}

/// Newton's method on the first terms of Riemann's estimate of pi(x). It misses by about the square root of the prime.
uint64_t guessPrime(uint64_t place) {
  if (place < 1000) return 0;
  const auto wanted = static_cast<double>(place);
  double x = wanted * std::log(wanted);
  for (int step = 0; step < 8; ++step) {
    const double estimate = logIntegral(x) - (logIntegral(std::sqrt(x)) / 2) - (logIntegral(std::cbrt(x)) / 3);
    x += (wanted - estimate) * std::log(x);
  }
  return static_cast<uint64_t>(x);
}

/// A width that very likely holds so many primes near `height`.
uint64_t roomFor(uint64_t primes, uint64_t height) {
  return static_cast<uint64_t>(((1.05 * static_cast<double>(primes)) + 100) *
                               std::log(static_cast<double>(height) + 1e4));
}

}  // namespace

Census Census::quickest(Range range) {
  const Census sieving{range, SievePlan::quickest(range).testsSurvivors ? Method::test : Method::sieve};
  const Census counting{range, Method::combinatorial};
  if (!counting.isWithinLimits()) return sieving;
  return sieving.isWithinLimits() && sieving.nanoseconds() <= counting.nanoseconds() ? sieving : counting;
}

bool Census::isWithinLimits() const {
  return method == Method::combinatorial ? range.to <= highestCounted : range.to - range.from <= widestSieved;
}

double Census::nanoseconds() const {
  if (method != Method::combinatorial) return planFor(range, method).nanoseconds(range);
  return nanosecondsToCount(range.to) + nanosecondsToCount(lastBelow(range));
}

int Census::mostShares() const {
  // A slice may take longer stretches than the whole range would, so the allowance is for a range of any width.
  const Range widest{0, range.to};
  const size_t bytes = method == Method::combinatorial ? bytesToCount(range.to)
                       : method == Method::test        ? planFor(range, method).bytes(range)
                                                       : SievePlan::thorough(widest).bytes(widest);
  const auto fitting = static_cast<double>(std::min(limits::jobBytes / bytes, mostSharesEver));
  return std::max(1, static_cast<int>(std::min(fitting, nanoseconds() / nanosecondsPerShare)));
}

Job<uint64_t> countPrimes(Census census, Share share) {
  const Range range = census.range;
  Total total;
  if (census.method == Census::Method::combinatorial) {
    total.add(countPrimesTo(range.to, share), nanosecondsToCount(range.to));
    total.subtract(countPrimesTo(lastBelow(range), share), nanosecondsToCount(lastBelow(range)));
  } else {
    // Each slice finds its sieving primes anew, so only a wide range is cut into more slices than there are shares.
    const bool isWide = range.width() > 1000.0 * share.count * static_cast<double>(squareRoot(range.to));
    for (const Range slice : slicesOf(range, share, isWide ? 4 : 1)) {
      total.add(sieveRange(slice, planFor(slice, census.method)));
    }
  }
  while (total.advance()) co_yield total.progress();
  co_return total.sum();
}

// Counts the primes up to a good guess, steps back if that was too far, and sieves forward to the prime itself.
Job<uint64_t> nthPrime(uint64_t place) {
  constexpr double countingPart = 0.98;
  if (place <= wheelPrimes.size()) co_return wheelPrimes[place - 1];
  uint64_t reached = std::max<uint64_t>(guessPrime(place), wheelPrimes.back());
  Job<uint64_t> counting = countPrimesTo(reached);
  while (counting.advance()) co_yield countingPart* counting.progress();
  uint64_t count = counting.finish();

  while (count >= place) {
    const Range back{reached - roomFor(count - place, reached), reached};
    counting = sieveRange(back, SievePlan::quickest(back));
    while (counting.advance()) co_yield countingPart;
    count -= counting.finish();
    reached = back.from - 1;
  }

  uint64_t found = 0;
  const SegmentVisitor search = [&](const Segment& segment) {
    const uint64_t standing = segment.countStanding();
    if (count >= place || count + standing < place) {
      count += standing;
      return;
    }
    segment.forEachStanding([&](uint64_t prime) {
      if (++count == place) found = prime;
    });
  };
  while (found == 0) {
    const Range ahead{reached + 1, reached + roomFor(place - count, reached)};
    counting = sieveRange(ahead, SievePlan::quickest(ahead), search);
    while (counting.advance()) co_yield countingPart;
    reached = ahead.to;
  }
  co_return found;
}

}  // namespace numtoys::sieve::solver
