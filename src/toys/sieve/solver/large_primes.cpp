#include "toys/sieve/solver/large_primes.hpp"

#include "core/processor.hpp"
#include "toys/sieve/solver/wheel_sieve.hpp"

namespace numtoys::sieve::solver {
namespace {

constexpr std::array<uint32_t, 8> gapAfterSpoke = {6, 4, 2, 4, 2, 4, 6, 2};
constexpr size_t sourceWords = 16'384;
constexpr size_t wordsPerYield = 64;
constexpr size_t wordsClearedPerYield = 1 << 18;

/// Strikes land all over a stretch that no cache holds. Each waits in a short queue while its byte is fetched.
class StrikeQueue {
 public:
  explicit StrikeQueue(const Segment& stretch) : stretch_(stretch) {}

  /// `place` counts from the start of the stretch.
  void add(uint32_t place) {
    __builtin_prefetch(stretch_.bytes() + (place / 30), 1);
    uint32_t& slot = waiting_[added_++ % waiting_.size()];
    if (slot != 0) stretch_.strike(stretch_.firstNumber() + slot);
    slot = place;
  }

  void flush() {
    for (size_t count = 0; count < waiting_.size(); ++count) add(0);
  }

 private:
  Segment stretch_;
  std::array<uint32_t, 32> waiting_{};  ///< 0 is on no spoke, so it marks an empty slot.
  size_t added_ = 0;
};

void strikeMultiples(const Segment& primes, const Segment& stretch) {
  const uint64_t start = stretch.firstNumber();
  const auto roughStart = static_cast<double>(start);
  const auto length = static_cast<int64_t>(stretch.words.size()) * numbersPerWord;
  StrikeQueue queue(stretch);
  primes.forEachStanding([&](uint64_t found) {
    // The first multiple after the start. A rounded division comes close, and the loops seldom have to correct it.
    const auto prime = static_cast<int64_t>(found);
    uint64_t times = std::max(prime, static_cast<int64_t>(roughStart / static_cast<double>(prime)) + 1);
    auto place = static_cast<int64_t>((times * found) - start);
    for (; place <= 0; place += prime) ++times;
    for (; place > prime && times > found; place -= prime) --times;

    const auto rest = static_cast<uint32_t>(times % 30);
    size_t spoke = spokeFrom[rest];
    for (place += prime * (spokes[spoke] - rest); place < length; place += prime * gapAfterSpoke[spoke++ % 8]) {
      queue.add(static_cast<uint32_t>(place));
    }
  });
  queue.flush();
}

}  // namespace

Job<std::vector<uint64_t>> strikeByLargePrimes(Range stretch, uint32_t depth) {
  const auto wordCount = static_cast<size_t>(((stretch.to / 30 - stretch.from / 30) / 8) + 1);
  std::vector<uint64_t> words;
  words.reserve(wordCount);
  while (words.size() < wordCount) {
    words.resize(std::min(wordCount, words.size() + wordsClearedPerYield), ~uint64_t{0});
    co_yield 0;
  }
  const Segment target{stretch.from / 30, words};
  const Range primes{uint64_t{depth} + 1, squareRoot(stretch.to)};
  if (primes.from > primes.to) co_return words;

  WheelSieve source(primes, squareRoot(primes.to), sourceWords);
  while (!source.finished()) {
    const Segment found = source.next();
    for (size_t word = 0; word < found.words.size(); word += wordsPerYield) {
      const Segment some = found.part(word, wordsPerYield);
      atFullSpeed([&](auto /*registers*/) { strikeMultiples(some, target); });
      co_yield static_cast<double>(some.firstNumber()) / static_cast<double>(primes.to);
    }
  }
  co_return words;
}

}  // namespace numtoys::sieve::solver
