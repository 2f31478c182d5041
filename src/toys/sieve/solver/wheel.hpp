// The wheel of 30. Only eight numbers in every thirty have no factor 2, 3 or 5, so one byte stands for thirty numbers:
// bit i of byte k is 30k + spokes[i], and it is set while that number may still be prime.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace numtoys::sieve::solver {

static_assert(std::endian::native == std::endian::little, "Eight bytes of the wheel are read as one word.");

inline constexpr std::array<uint32_t, 3> wheelPrimes = {2, 3, 5};
inline constexpr std::array<uint32_t, 8> spokes = {1, 7, 11, 13, 17, 19, 23, 29};
inline constexpr uint32_t numbersPerWord = 240;

/// What bit `bit` of a word stands for, counted from the start of the word.
constexpr uint32_t numberAtBit(int bit) { return (30 * (bit / 8)) + spokes[bit % 8]; }

/// The bits of a word that stand for numbers up to and including the index.
inline constexpr auto bitsUpTo = [] {
  std::array<uint64_t, numbersPerWord> masks{};
  for (int bit = 0; bit < 64; ++bit) {
    for (uint32_t number = numberAtBit(bit); number < numbersPerWord; ++number) masks[number] |= uint64_t{1} << bit;
  }
  return masks;
}();

/// The first spoke at or after a remainder of division by 30.
inline constexpr auto spokeFrom = [] {
  std::array<uint8_t, 30> found{};
  for (size_t rest = 1; rest < 30; ++rest) found[rest] = std::popcount(bitsUpTo[rest - 1]);
  return found;
}();

/// Sieved words, the first of which starts at the number 30 * firstByte.
struct Segment {
  uint64_t firstByte = 0;
  std::span<uint64_t> words;

  [[nodiscard]] uint64_t firstNumber() const { return 30 * firstByte; }
  [[nodiscard]] uint8_t* bytes() const { return reinterpret_cast<uint8_t*>(words.data()); }
  [[nodiscard]] Segment part(size_t firstWord, size_t mostWords) const;
  [[nodiscard]] uint64_t countStanding() const;
  /// `number` must lie in the segment, on a spoke.
  void strike(uint64_t number) const {
    const auto place = static_cast<uint32_t>(number - firstNumber());
    bytes()[place / 30] &= ~(1U << spokeFrom[place % 30]);
  }

  template <class Visit>
  void forEachStanding(const Visit& visit) const {
    uint64_t start = firstNumber();
    for (uint64_t word : words) {
      for (; word != 0; word &= word - 1) visit(start + bitNumbers[std::countr_zero(word)]);
      start += numbersPerWord;
    }
  }

 private:
  static constexpr auto bitNumbers = [] {
    std::array<uint8_t, 64> numbers{};
    for (int bit = 0; bit < 64; ++bit) numbers[bit] = numberAtBit(bit);
    return numbers;
  }();
};

/// A prime p strikes in turns. Turn t is the eight multiples p(30t + spoke), which lie in the p bytes from byte pt on,
/// at places and bits that are the same in every turn. With p = 30 * thirties + spokes[PrimeSpoke], the bits are
/// constants. Strikes every turn that starts before `end`, so up to p bytes beyond it, and returns the next turn.
template <size_t PrimeSpoke>
uint8_t* strikeTurns(uint8_t* turn, const uint8_t* end, size_t thirties) {
  constexpr uint32_t rest = spokes[PrimeSpoke];
  for (; turn < end; turn += (30 * thirties) + rest) {
#pragma GCC unroll 8
    for (const uint32_t spoke : spokes) {
      turn[(thirties * spoke) + (rest * spoke / 30)] &= ~(1U << spokeFrom[rest * spoke % 30]);
    }
  }
  return turn;
}

/// The same, for a prime whose spoke is not known in advance.
void strikeTurnsOf(uint32_t prime, uint8_t* turn, const uint8_t* end);

/// By the schoolbook sieve, for the few primes that the fast one needs before it can start.
std::vector<uint32_t> smallPrimes(uint32_t most);

}  // namespace numtoys::sieve::solver
