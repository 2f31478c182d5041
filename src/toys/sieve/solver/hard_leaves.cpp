// The special leaves that take a sieve. The numbers up to x / y are sieved a segment at a time. Just before the prime p
// strikes, what stands up to u is phi(u, i), so that is when the leaves of p that fall in the segment are read off.
#include "core/processor.hpp"
#include "toys/sieve/solver/leaf_tree.hpp"
#include "toys/sieve/solver/patterns.hpp"
#include "toys/sieve/solver/total.hpp"

namespace numtoys::sieve::solver {
namespace {

/// A segment and its running counts fit the first-level cache.
constexpr size_t segmentWords = 2048;
constexpr uint64_t workPerYield = 1 << 20;
constexpr int slicesPerShare = 8;

/// One prime p and the leaves that it has yet to read: m falls as the sieve rises.
struct Branch {
  uint32_t prime;
  uint64_t dividend;  ///< x / p.
  uint64_t before;    ///< phi just below the segment.
  std::span<const uint32_t> primes;
  std::span<const LeafTree::Composite> composites;
};

/// The leaves of the prime after the first `struck` that have u >= low.
Branch branchFrom(const LeafTree& tree, uint32_t struck, uint64_t low, uint64_t before) {
  const uint32_t prime = tree.primes[struck];
  const uint64_t dividend = tree.x / prime;
  const uint64_t most = dividend / std::max<uint64_t>(low, 1);
  const PrimeLeaves leaves(tree, struck);
  const uint32_t end = std::clamp(tree.primesTo(std::max<uint64_t>(most, prime)), leaves.firstHard, leaves.firstEasy);
  const auto after = [&](uint64_t number) {
    return std::ranges::upper_bound(tree.composites, number, {}, &LeafTree::Composite::number);
  };
  const uint64_t least = std::max<uint64_t>(tree.y / prime, uint64_t{prime} * prime);
  return {prime, dividend, before, std::span(tree.primes).subspan(leaves.firstHard, end - leaves.firstHard),
          std::span(after(least), after(std::max(least, most)))};
}

class LeafSieve {
 public:
  LeafSieve(const LeafTree& tree, uint32_t largestPrime)
      : marginWords_((largestPrime + patternStep) / 8), buffer_(segmentWords + (2 * marginWords_)) {
    const std::span primes(tree.primes);
    patterns_.emplace_back(primes.subspan(wheelPrimes.size(), tabledPrimes - wheelPrimes.size()));
    for (size_t at = tabledPrimes; at < primes.size() && primes[at] <= std::min(largestPrime, largestPatternPrime);
         ++at) {
      patterns_.emplace_back(primes.subspan(at, 1));
    }
  }

  /// Moves to a fresh segment, in which only the tabled primes have struck.
  void begin(uint64_t firstWord, size_t wordCount) {
    segment_ = {8 * firstWord, std::span(buffer_).subspan(marginWords_, wordCount)};
    std::ranges::fill(segment_.words, ~uint64_t{0});
    layPatterns(std::span(patterns_).first(1), segment_);
    patternsLaid_ = 1;
  }

  /// Sums the branch's leaves in this segment, and lets its prime strike. Branches must come in order.
  uint64_t pass(Branch& branch) {
    const uint64_t sum = atFullSpeed([&](auto /*registers*/) { return readLeaves(branch); });
    if (patternsLaid_ < patterns_.size()) {
      layPatterns(std::span(patterns_).subspan(patternsLaid_++, 1), segment_);
    } else {
      uint8_t* const bytes = segment_.bytes();
      strikeTurnsOf(branch.prime, bytes - (segment_.firstByte % branch.prime), bytes + segment_.words.size_bytes());
    }
    return sum;
  }

  uint64_t work = 0;

 private:
  uint64_t readLeaves(Branch& branch) {
    const std::span<const uint64_t> words = segment_.words;
    uint32_t standing = 0;
#pragma GCC unroll 8
    for (size_t word = 0; word < words.size(); ++word) {
      standingBefore_[word] = standing;
      standing += std::popcount(words[word]);
    }

    const uint64_t low = segment_.firstNumber();
    const uint64_t dividend = branch.dividend;
    const uint64_t before = branch.before;
    const auto leafOf = [&](uint32_t m) {
      const auto place = static_cast<uint32_t>(quotient(dividend, m) - low);
      const uint32_t word = place / numbersPerWord;
      return before + standingBefore_[word] + std::popcount(words[word] & bitsUpTo[place % numbersPerWord]);
    };
    const uint64_t beyond = dividend / (low + (numbersPerWord * words.size()));
    uint64_t sum = 0;
    size_t primes = branch.primes.size();
    for (; primes > 0 && branch.primes[primes - 1] > beyond; --primes) sum += leafOf(branch.primes[primes - 1]);
    size_t composites = branch.composites.size();
    for (; composites > 0 && branch.composites[composites - 1].number > beyond; --composites) {
      const auto [number, leastFactor, mu] = branch.composites[composites - 1];
      if (leastFactor > branch.prime) sum -= mu * leafOf(number);
    }

    work += words.size() + (4 * (branch.primes.size() - primes + branch.composites.size() - composites));
    branch.primes = branch.primes.first(primes);
    branch.composites = branch.composites.first(composites);
    branch.before += standing;
    return sum;
  }

  size_t marginWords_;  ///< Turns are struck whole, and what falls outside the segment is ignored.
  std::vector<uint64_t> buffer_;
  std::vector<uint32_t> standingBefore_ = std::vector<uint32_t>(segmentWords);
  std::vector<Pattern> patterns_;
  size_t patternsLaid_ = 0;
  Segment segment_;
};

/// The leaves whose u lies in these words of the wheel. The counts below them come from the rule for phi, so a slice
/// needs nothing from any other.
Job<uint64_t> sumSlice(const LeafTree& tree, Range words) {
  const uint64_t low = numbersPerWord * words.from;
  const uint64_t below = std::max<uint64_t>(low, 1) - 1;
  // A hard leaf has p^2 <= u < x / p^2.
  const uint64_t largestPrime = std::min(squareRoot(squareRoot(tree.x)), squareRoot(tree.x / (below + 1)));
  std::vector<Branch> branches;
  uint64_t before = tree.tabledSurvivors(below);
  for (uint32_t struck = tabledPrimes; struck < tree.primes.size() && tree.primes[struck] <= largestPrime; ++struck) {
    branches.push_back(branchFrom(tree, struck, low, before));
    before -= tree.survivors(below / tree.primes[struck], struck);
    if (struck % 16 == 0) co_yield 0;
  }

  LeafSieve leafSieve(tree, largestPrime);
  uint64_t sum = 0;
  for (uint64_t word = words.from; word <= words.to; word += segmentWords) {
    while (!branches.empty() && branches.back().primes.empty() && branches.back().composites.empty()) {
      branches.pop_back();
    }
    leafSieve.begin(word, std::min<uint64_t>(segmentWords, words.to - word + 1));
    for (Branch& branch : branches) {
      sum += leafSieve.pass(branch);
      if (leafSieve.work < workPerYield) continue;
      leafSieve.work = 0;
      // The leaves crowd at the low end.
      co_yield std::sqrt(static_cast<double>(word - words.from) / words.width());
    }
  }
  co_return sum;
}

}  // namespace

Job<uint64_t> sumHardLeaves(const LeafTree& tree, Share share) {
  const Range words{0, tree.x / tree.y / numbersPerWord};
  Total total;
  for (const Range slice : slicesOf(words, share, slicesPerShare, 2)) total.add(sumSlice(tree, slice));
  while (total.advance()) co_yield total.progress();
  co_return total.sum();
}

}  // namespace numtoys::sieve::solver
