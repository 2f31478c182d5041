#include "toys/sieve/solver/prime_count.hpp"

#include "core/processor.hpp"
#include "toys/sieve/solver/leaf_tree.hpp"
#include "toys/sieve/solver/range_sieve.hpp"
#include "toys/sieve/solver/total.hpp"

namespace numtoys::sieve::solver {
namespace {

constexpr int slicesPerShare = 4;

/// The sum of pi(x / p) over the primes y < p <= sqrt(x) whose x / p lies in `slice`. As p falls, x / p rises through
/// the sieve.
Job<uint64_t> sumCofactorCounts(const LeafTree& tree, Range slice) {
  Job<uint64_t> counting = countPrimesTo(slice.from - 1);
  while (counting.advance()) co_yield 0;
  uint64_t count = counting.finish();
  uint64_t sum = 0;
  uint32_t prime = tree.table.primeAtOrBelow(std::min<uint64_t>(tree.table.limit(), tree.x / slice.from));
  const uint64_t beyond = std::max<uint64_t>(tree.y, tree.x / (slice.to + 1));

  const SegmentVisitor readCounts = [&](const Segment& segment) {
    atFullSpeed([&](auto /*registers*/) {
      size_t counted = 0;
      for (; prime > beyond; prime = tree.table.primeAtOrBelow(prime - 1)) {
        const uint64_t place = quotient(tree.x, prime) - segment.firstNumber();
        if (place / numbersPerWord >= segment.words.size()) break;
        for (; counted < place / numbersPerWord; ++counted) count += std::popcount(segment.words[counted]);
        sum += count + std::popcount(segment.words[counted] & bitsUpTo[place % numbersPerWord]);
      }
      count += segment.part(counted, segment.words.size()).countStanding();
    });
  };
  Job<uint64_t> sieving = sieveRange(slice, SievePlan::thorough(slice), readCounts);
  while (sieving.advance()) co_yield sieving.progress();
  co_return sum;
}

/// The products pq <= x of primes y < p <= q. Each p has pi(x / p) - (pi(p) - 1) of them.
Job<uint64_t> countProductsOfTwo(const LeafTree& tree, Share share) {
  const uint64_t first = tree.primes.size();
  const uint64_t end = tree.table.countTo(tree.table.limit());
  if (first == end) co_return 0;
  Total total;
  const Range cofactors{tree.table.limit(), tree.x / (tree.y + 1)};
  for (const Range slice : slicesOf(cofactors, share, slicesPerShare)) total.add(sumCofactorCounts(tree, slice));
  while (total.advance()) co_yield total.progress();
  co_return total.sum() - (share.index == 0 ? (end - first) * (first + end - 1) / 2 : 0);
}

}  // namespace

Job<uint64_t> countWithCut(uint64_t x, uint32_t y, Share share) {
  constexpr double growingPart = 0.02;
  Job<LeafTree> growing = LeafTree::grow(x, y);
  while (growing.advance()) co_yield growingPart* growing.progress();
  const LeafTree tree = growing.finish();

  Total total;
  total.add(sumOrdinaryLeaves(tree, share), 1);
  total.add(sumEasyLeaves(tree, share), 35);
  total.add(sumHardLeaves(tree, share), 50);
  total.subtract(countProductsOfTwo(tree, share), 14);
  while (total.advance()) co_yield growingPart + ((1 - growingPart) * total.progress());
  co_return total.sum() + (share.index == 0 ? tree.primes.size() - 1 : 0);
}

Job<uint64_t> countPrimesTo(uint64_t x, Share share) {
  if (x >= smallestTree) return countWithCut(x, LeafTree::bestCut(x), share);
  const Range range{0, share.index == 0 ? x : 0};
  return sieveRange(range, SievePlan::thorough(range));
}

double nanosecondsToCount(uint64_t x) { return 2e5 + (0.4 * std::pow(static_cast<double>(x), 0.635)); }

size_t bytesToCount(uint64_t x) {
  const Range cofactors{0, x / std::max<uint32_t>(LeafTree::bestCut(x), 1)};
  return LeafTree::bytesFor(x) + SievePlan::thorough(cofactors).bytes(cofactors);
}

}  // namespace numtoys::sieve::solver
