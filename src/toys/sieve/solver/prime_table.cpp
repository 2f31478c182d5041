#include "toys/sieve/solver/prime_table.hpp"

#include "toys/sieve/solver/range_sieve.hpp"

namespace numtoys::sieve::solver {

Job<PrimeTable> PrimeTable::upTo(uint32_t limit) {
  PrimeTable table;
  table.limit_ = limit;
  table.words_.reserve((limit / numbersPerWord) + 1);
  table.before_.reserve(table.words_.capacity());
  uint32_t count = wheelPrimes.size();
  const SegmentVisitor keep = [&](const Segment& segment) {
    for (const uint64_t word : segment.words) {
      table.words_.push_back(word);
      table.before_.push_back(count);
      count += std::popcount(word);
    }
  };
  const Range range{0, limit};
  Job<uint64_t> sieving = sieveRange(range, SievePlan::thorough(range), keep);
  while (sieving.advance()) co_yield sieving.progress();
  co_return table;
}

}  // namespace numtoys::sieve::solver
