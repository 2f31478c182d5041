#include "toys/sieve/solver/wheel_sieve.hpp"

#include <algorithm>

#include "toys/sieve/solver/patterns.hpp"

namespace numtoys::sieve::solver {
namespace {

/// Frequent primes go over the segment in blocks that fit the first-level cache.
constexpr size_t blockBytes = 32 * 1024;
constexpr uint32_t largestFrequentPrime = 8192;
constexpr uint64_t allStanding = ~uint64_t{0};

/// Strikes every turn that starts in the first `length` bytes of `block`, which is then left behind.
template <size_t Spoke = 0, class Strikers>
void strikeBlock(Strikers& strikers, uint8_t* block, size_t length) {
  const uint8_t* const end = block + length;
  for (auto& striker : strikers[Spoke]) {
    striker.turn = static_cast<int32_t>(strikeTurns<Spoke>(block + striker.turn, end, striker.thirties) - end);
  }
  if constexpr (Spoke + 1 < spokes.size()) strikeBlock<Spoke + 1>(strikers, block, length);
}

}  // namespace

WheelSieve::WheelSieve(Range range, uint32_t depth, size_t segmentWords)
    : range_(range),
      nextByte_(range.from / 30),
      primes_(smallPrimes(std::max(depth, largestPatternPrime))),
      segmentWords_(std::min<uint64_t>(segmentWords, ((range.to / 30 - nextByte_) / 8) + 1)),
      marginWords_((primes_.back() + patternStep) / 8),
      buffer_(segmentWords_ + (2 * marginWords_), allStanding) {
  enlisted_ = std::ranges::upper_bound(primes_, largestPatternPrime) - primes_.begin();
}

// A prime has nothing new to strike before its square, which is in turn p / 30.
void WheelSieve::enlistPrimes(uint64_t endByte) {
  for (; enlisted_ < primes_.size(); ++enlisted_) {
    const uint32_t prime = primes_[enlisted_];
    const uint64_t turnByte = prime * std::max<uint64_t>(prime / 30, quotient(nextByte_, prime));
    if (turnByte >= endByte) break;
    Strikers& strikers = prime <= largestFrequentPrime ? frequent_ : occasional_;
    strikers[spokeFrom[prime % 30]].push_back({prime / 30, static_cast<int32_t>(turnByte - nextByte_)});
  }
}

void WheelSieve::mendEnds(const Segment& segment) const {
  const uint64_t start = segment.firstNumber();
  for (const uint32_t prime : std::span(primes_).subspan(wheelPrimes.size())) {
    if (prime > largestPatternPrime) break;
    if (prime < start || (prime - start) / numbersPerWord >= segment.words.size()) continue;
    segment.bytes()[(prime - start) / 30] |= 1U << spokeFrom[prime % 30];
  }
  if (start == 0) segment.strike(1);
  if (range_.from > start) segment.words.front() &= ~bitsUpTo[range_.from - start - 1];
  if (finished()) segment.words.back() &= bitsUpTo[(range_.to - start) % numbersPerWord];
}

Segment WheelSieve::next() {
  const std::span<uint64_t> words = std::span(buffer_).subspan(marginWords_);
  if (nextByte_ != range_.from / 30) {
    const auto carried = std::ranges::copy(words.last(marginWords_), words.begin()).out;
    std::fill(carried, words.end(), allStanding);
  }
  const uint64_t wordsLeft = ((range_.to / 30 - nextByte_) / 8) + 1;
  const Segment segment{nextByte_, words.first(std::min<uint64_t>(segmentWords_, wordsLeft))};
  const size_t length = segment.words.size_bytes();

  enlistPrimes(nextByte_ + length);
  layPatterns(presievePatterns(), segment);
  for (size_t done = 0; done < length; done += blockBytes) {
    strikeBlock(frequent_, segment.bytes() + done, std::min(blockBytes, length - done));
  }
  strikeBlock(occasional_, segment.bytes(), length);
  nextByte_ += length;
  mendEnds(segment);
  return segment;
}

}  // namespace numtoys::sieve::solver
