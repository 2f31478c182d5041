#include "toys/sieve/solver/wheel.hpp"

#include <algorithm>

#include "core/processor.hpp"

namespace numtoys::sieve::solver {

Segment Segment::part(size_t firstWord, size_t mostWords) const {
  return {firstByte + (8 * firstWord), words.subspan(firstWord, std::min(mostWords, words.size() - firstWord))};
}

uint64_t Segment::countStanding() const {
  return atFullSpeed([this](auto /*registers*/) {
    uint64_t count = 0;
#pragma GCC unroll 4
    for (const uint64_t word : words) count += std::popcount(word);
    return count;
  });
}

void strikeTurnsOf(uint32_t prime, uint8_t* turn, const uint8_t* end) {
  static constexpr std::array bySpoke = {&strikeTurns<0>, &strikeTurns<1>, &strikeTurns<2>, &strikeTurns<3>,
                                         &strikeTurns<4>, &strikeTurns<5>, &strikeTurns<6>, &strikeTurns<7>};
  bySpoke[spokeFrom[prime % 30]](turn, end, prime / 30);
}

std::vector<uint32_t> smallPrimes(uint32_t most) {
  std::vector<uint32_t> primes(most >= 2 ? 1 : 0, 2);
  std::vector<uint8_t> oddFallen((most / 2) + 1);
  for (uint32_t number = 3; number <= most; number += 2) {
    if (oddFallen[number / 2]) continue;
    primes.push_back(number);
    if (number > most / number) continue;
    for (uint32_t half = number * number / 2; half < oddFallen.size(); half += number) oddFallen[half] = 1;
  }
  return primes;
}

}  // namespace numtoys::sieve::solver
