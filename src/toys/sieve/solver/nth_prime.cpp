#include "toys/sieve/solver/nth_prime.hpp"

#include <numbers>

#include "toys/sieve/solver/prime_count.hpp"
#include "toys/sieve/solver/range_sieve.hpp"

namespace numtoys::sieve::solver {
namespace {

/// Few enough that the last walk, which cannot be paused, is over in a few milliseconds.
constexpr size_t wordsPerTally = 128;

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

/// Newton's method on the first terms of Riemann's estimate of pi(x). It misses by less than a square root, as a rule.
uint64_t guessPrime(uint64_t place) {
  const auto wanted = static_cast<double>(place);
  double x = wanted * std::log(wanted);
  for (int step = 0; step < 8; ++step) {
    const double estimate = logIntegral(x) - (logIntegral(std::sqrt(x)) / 2) - (logIntegral(std::cbrt(x)) / 3);
    x += (wanted - estimate) * std::log(x);
  }
  return static_cast<uint64_t>(x);
}

/// A prime outside its window is found all the same, by a longer walk. The wheel's own primes stay below the window.
Range windowFor(uint64_t place) {
  if (place < 1000) return {wheelPrimes.back() + 1, 8000};
  const uint64_t guess = guessPrime(place);
  return {guess - squareRoot(guess), guess + squareRoot(guess)};
}

/// A width that very likely holds so many primes near `height`.
uint64_t roomFor(uint64_t primes, uint64_t height) {
  return static_cast<uint64_t>(((1.05 * static_cast<double>(primes)) + 100) *
                               std::log(static_cast<double>(height) + 1e4));
}

}  // namespace

Job<Survey> surveyFor(uint64_t place, Share share) {
  constexpr double countingPart = 0.95;
  const Range window = windowFor(place);
  Job<uint64_t> counting = countPrimesTo(window.from - 1, share);
  while (counting.advance()) co_yield countingPart* counting.progress();
  Survey survey;
  survey.below = counting.finish();

  for (const Range slice : slicesOf(window, share, 1)) {
    const SegmentVisitor tally = [&](const Segment& segment) {
      for (size_t word = 0; word < segment.words.size(); word += wordsPerTally) {
        const Segment some = segment.part(word, wordsPerTally);
        survey.tallies.push_back({std::max(slice.from, some.firstNumber()), some.countStanding()});
      }
    };
    Job<uint64_t> sieving = sieveRange(slice, SievePlan::quickest(slice), tally);
    while (sieving.advance()) co_yield std::lerp(countingPart, 1, sieving.progress());
  }
  co_return survey;
}

int mostSurveyShares(uint64_t place) {
  return Census{{0, windowFor(place).to}, Census::Method::combinatorial}.mostShares();
}

uint64_t locatePrime(uint64_t place, std::span<const Survey> surveys) {
  uint64_t count = 0;
  std::vector<Survey::Tally> tallies;
  for (const Survey& survey : surveys) {
    count += survey.below;
    tallies.insert(tallies.end(), survey.tallies.begin(), survey.tallies.end());
  }
  std::ranges::sort(tallies, {}, &Survey::Tally::from);
  for (const auto [from, primes] : tallies) {
    if (count + primes >= place) return walkToPrime(place, from - 1, count);
    count += primes;
  }
  return walkToPrime(place, windowFor(place).to, count);
}

uint64_t walkToPrime(uint64_t place, uint64_t reached, uint64_t count) {
  while (count >= place) {
    const Range back{reached - std::min(reached, roomFor(count - place, reached)) + 1, reached};
    count -= sieveRange(back, SievePlan::quickest(back)).finish();
    reached = back.from - 1;
  }
  for (;;) {
    const Range ahead{reached + 1, reached + roomFor(place - count, reached)};
    const std::vector<uint64_t> primes = listPrimes(ahead, SievePlan::quickest(ahead)).finish();
    if (count + primes.size() >= place) return primes[place - count - 1];
    count += primes.size();
    reached = ahead.to;
  }
}

}  // namespace numtoys::sieve::solver
