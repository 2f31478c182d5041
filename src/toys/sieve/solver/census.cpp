#include "toys/sieve/solver/census.hpp"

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

}  // namespace numtoys::sieve::solver
