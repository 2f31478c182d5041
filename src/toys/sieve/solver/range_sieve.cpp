#include "toys/sieve/solver/range_sieve.hpp"

#include "toys/sieve/solver/large_primes.hpp"
#include "toys/sieve/solver/primality.hpp"
#include "toys/sieve/solver/wheel_sieve.hpp"

namespace numtoys::sieve::solver {
namespace {

constexpr double shortestStretch = 1.2e8;
constexpr double longestStretch = 1.9e9;
constexpr size_t wordsTestedPerYield = 32;

std::vector<uint64_t> wheelPrimesIn(Range range) {
  std::vector<uint64_t> primes;
  for (const uint32_t prime : wheelPrimes) {
    if (range.from <= prime && prime <= range.to) primes.push_back(prime);
  }
  return primes;
}

bool needsLargePrimes(Range range, const SievePlan& plan) {
  return !plan.testsSurvivors && squareRoot(range.to) > plan.depth;
}

void strikeComposites(const Segment& segment) {
  segment.forEachStanding([&](uint64_t number) {
    if (!isPrime(number)) segment.strike(number);
  });
}

Job<uint64_t> sieveStretch(Range range, SievePlan plan, SegmentVisitor visit) {
  std::vector<uint64_t> spared;
  double begun = 0;
  if (needsLargePrimes(range, plan)) {
    begun = 0.7;
    Job<std::vector<uint64_t>> striking = strikeByLargePrimes(range, plan.depth);
    while (striking.advance()) co_yield begun* striking.progress();
    spared = striking.finish();
  }
  const auto progressAt = [&](const Segment& segment) {
    const uint64_t done = std::max(segment.firstNumber(), range.from) - range.from;
    return begun + ((1 - begun) * static_cast<double>(done) / range.width());
  };

  uint64_t count = 0;
  WheelSieve wheel(range, std::min<uint64_t>(plan.depth, squareRoot(range.to)), plan.segmentWords);
  for (size_t wordsDone = 0; !wheel.finished();) {
    const Segment segment = wheel.next();
    if (!spared.empty()) {
      for (uint64_t& word : segment.words) word &= spared[wordsDone++];
    }
    for (size_t word = 0; plan.testsSurvivors && word < segment.words.size(); word += wordsTestedPerYield) {
      const Segment some = segment.part(word, wordsTestedPerYield);
      strikeComposites(some);
      co_yield progressAt(some);
    }
    count += segment.countStanding();
    if (visit) visit(segment);
    co_yield progressAt(segment);
  }
  co_return count;
}

}  // namespace

// A stretch should be long enough to repay the finding of the large primes, and otherwise short, for the cache's sake.
SievePlan SievePlan::thorough(Range range) {
  SievePlan plan;
  const double wanted = std::clamp(60 * static_cast<double>(squareRoot(range.to)), shortestStretch, longestStretch);
  plan.stretch = static_cast<uint32_t>(std::ceil(range.width() / std::ceil(range.width() / wanted)));
  return plan;
}

SievePlan SievePlan::quickest(Range range) {
  const SievePlan sieving = thorough(range);
  SievePlan testing;
  testing.testsSurvivors = true;
  testing.depth = static_cast<uint32_t>(std::min<double>(range.width(), testing.depth));
  return testing.nanoseconds(range) < sieving.nanoseconds(range) ? testing : sieving;
}

double SievePlan::nanoseconds(Range range) const {
  if (testsSurvivors) return 80 * range.width();
  const auto root = static_cast<double>(squareRoot(range.to));
  const double stretches = needsLargePrimes(range, *this) ? std::ceil(range.width() / stretch) : 1;
  const double perNumber = std::max(0.1, 0.1 * (std::log2(root + 1) - 15));
  return (perNumber * range.width()) + (stretches * root);
}

size_t SievePlan::bytes(Range range) const {
  return (8 * segmentWords) + (5 * depth) + (needsLargePrimes(range, *this) ? stretch / 30 : 0);
}

Job<uint64_t> sieveRange(Range range, SievePlan plan, SegmentVisitor visit) {
  uint64_t count = wheelPrimesIn(range).size();
  for (Range stretch = range;; stretch.from = stretch.to + 1) {
    // Stretches meet between two bytes of the wheel, so that no two segments overlap.
    const bool isLast = !needsLargePrimes(range, plan) || range.to - stretch.from < plan.stretch + 30;
    stretch.to = isLast ? range.to : ((stretch.from + plan.stretch) / 30 * 30) + 29;
    const auto done = static_cast<double>(stretch.from - range.from);
    Job<uint64_t> sieving = sieveStretch(stretch, plan, visit);
    while (sieving.advance()) co_yield (done + (sieving.progress() * stretch.width())) / range.width();
    count += sieving.finish();
    if (isLast) co_return count;
  }
}

Job<std::vector<uint64_t>> listPrimes(Range range, SievePlan plan) {
  std::vector<uint64_t> primes = wheelPrimesIn(range);
  const SegmentVisitor collect = [&primes](const Segment& segment) {
    segment.forEachStanding([&primes](uint64_t prime) { primes.push_back(prime); });
  };
  Job<uint64_t> sieving = sieveRange(range, plan, collect);
  while (sieving.advance()) co_yield sieving.progress();
  co_return primes;
}

}  // namespace numtoys::sieve::solver
