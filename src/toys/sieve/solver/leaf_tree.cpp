#include "toys/sieve/solver/leaf_tree.hpp"

namespace numtoys::sieve::solver {
namespace {

constexpr std::array<uint32_t, tabledPrimes> tabled = {2, 3, 5, 7, 11, 13};
constexpr uint32_t patternPeriod = 2 * 3 * 5 * 7 * 11 * 13;
constexpr uint32_t survivorsPerPeriod = 1 * 2 * 4 * 6 * 10 * 12;
constexpr size_t leavesPerYield = 1 << 16;

std::vector<uint16_t> tablePattern() {
  std::vector<uint16_t> pattern(patternPeriod, 1);
  for (const uint32_t prime : tabled) {
    for (uint32_t multiple = 0; multiple < patternPeriod; multiple += prime) pattern[multiple] = 0;
  }
  for (uint32_t number = 1; number < patternPeriod; ++number) pattern[number] += pattern[number - 1];
  return pattern;
}

/// Sorts the numbers of one period, from `start` on, into the tree's primes and composites. `sievers` reach the square
/// root of y, so a number has at most one other prime factor, which shows when they do not multiply up to it.
void sortPeriod(LeafTree& tree, uint32_t start, std::span<const uint32_t> sievers) {
  struct Factors {
    uint32_t product = 1;
    uint16_t least = 0;
    int16_t mu = 1;
  };
  const uint32_t length = std::min(patternPeriod, tree.y + 1 - start);
  std::vector<Factors> found(length);
  const auto firstMultiple = [start](uint32_t of) { return (of - (start % of)) % of; };
  for (size_t at = sievers.size(); at-- > tabledPrimes;) {
    const uint32_t prime = sievers[at];
    for (uint32_t place = firstMultiple(prime); place < length; place += prime) {
      found[place] = {found[place].product * prime, static_cast<uint16_t>(prime),
                      static_cast<int16_t>(-found[place].mu)};
    }
    for (uint32_t place = firstMultiple(prime * prime); place < length; place += prime * prime) found[place].mu = 0;
  }
  for (uint32_t place = 1; place < length; place += 2) {
    const uint32_t number = start + place;
    const auto [product, least, mu] = found[place];
    if (tree.pattern[place] == tree.pattern[place - 1] || number == 1 || mu == 0) continue;
    if (least == 0 || least == number) {
      tree.primes.push_back(number);
    } else {
      tree.composites.push_back({number, least, static_cast<int16_t>(product == number ? mu : -mu)});
    }
  }
}

/// A little under a fifth of all numbers have no tabled factor.
size_t mostLeafNumbers(uint32_t y) { return (y / 5) + survivorsPerPeriod; }

}  // namespace

// A larger y means more leaves, and a shorter sieve (to x / y). The balance between them was found by measuring.
uint32_t LeafTree::bestCut(uint64_t x) {
  const double digits = std::log10(static_cast<double>(x));
  const double stretch = std::max(1.5, 12 * std::pow(digits / 14, 4));
  return std::min(static_cast<uint64_t>(stretch * std::cbrt(static_cast<double>(x))) + 3, squareRoot(x));
}

size_t LeafTree::bytesFor(uint64_t x) {
  return PrimeTable::bytesFor(squareRoot(x)) + (mostLeafNumbers(bestCut(x)) * sizeof(Composite));
}

Job<LeafTree> LeafTree::grow(uint64_t x, uint32_t y) {
  Job<PrimeTable> tabling = PrimeTable::upTo(squareRoot(x));
  while (tabling.advance()) co_yield tabling.progress() / 2;
  LeafTree tree;
  tree.x = x;
  tree.y = y;
  tree.table = tabling.finish();
  tree.pattern = tablePattern();
  tree.primes.reserve(tree.primesTo(y));
  tree.primes.assign(tabled.begin(), tabled.end());
  tree.composites.reserve(tree.tabledSurvivors(y) + tabledPrimes - tree.primesTo(y));
  const std::vector<uint32_t> sievers = smallPrimes(squareRoot(y));
  for (uint32_t start = 0; start <= y; start += patternPeriod) {
    sortPeriod(tree, start, sievers);
    co_yield 0.5 + (0.5 * start / y);
  }
  co_return tree;
}

uint64_t LeafTree::tabledSurvivors(uint64_t number) const {
  return (number / patternPeriod * survivorsPerPeriod) + pattern[number % patternPeriod];
}

uint64_t LeafTree::survivors(uint64_t number, uint32_t struck) const {  // NOLINT(misc-no-recursion)
  const uint64_t next = primes[struck];
  if (number < next) return std::min<uint64_t>(number, 1);
  if (number < next * next && number <= table.limit()) return table.countTo(number) - struck + 1;
  uint64_t count = tabledSurvivors(number);
  for (uint32_t at = tabledPrimes; at < struck; ++at) count -= survivors(quotient(number, primes[at]), at);
  return count;
}

PrimeLeaves::PrimeLeaves(const LeafTree& tree, uint32_t struck) {
  const uint32_t prime = tree.primes[struck];
  const uint64_t least = std::max(prime, tree.y / prime);
  const uint64_t overSquare = tree.x / (uint64_t{prime} * prime);
  firstHard = tree.primesTo(least);
  firstEasy = tree.primesTo(std::max(least, quotient(overSquare, prime)));
  firstTrivial = tree.primesTo(std::max(least, overSquare));
}

Job<uint64_t> sumOrdinaryLeaves(const LeafTree& tree, Share share) {
  uint64_t sum = share.index == 0 ? tree.tabledSurvivors(tree.x) : 0;
  const size_t primeCount = tree.primes.size();
  const size_t end = primeCount + tree.composites.size();
  for (size_t at = tabledPrimes + share.index, done = 1; at < end; at += share.count, ++done) {
    const uint32_t number = at < primeCount ? tree.primes[at] : tree.composites[at - primeCount].number;
    const int mu = at < primeCount ? -1 : tree.composites[at - primeCount].mu;
    sum += mu * tree.tabledSurvivors(quotient(tree.x, number));
    if (done % leavesPerYield == 0) co_yield static_cast<double>(at) / static_cast<double>(end);
  }
  co_return sum;
}

}  // namespace numtoys::sieve::solver
