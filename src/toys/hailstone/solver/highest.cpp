// The starts that climb higher than any smaller one. Once a flight has fallen below its start or merged with a smaller
// start's, the rest of it is no record. So a sweep, with the record so far as its ceiling, leaves only a few to
// measure.
#include <algorithm>
#include <cmath>

#include "toys/hailstone/flight.hpp"
#include "toys/hailstone/solver/searches.hpp"
#include "toys/hailstone/solver/sweep.hpp"

namespace numtoys::hailstone {
namespace {

/// A height under which no start below `end` can pass `record`, even at the top of a tripling.
int ceilingFor(const BigInt& record, uint64_t end) {
  return static_cast<int>((record.log2() - std::log2(static_cast<double>(end)) - 1) * halvingDrop) - 1;
}

}  // namespace

Job<Starts> findHighFlights(uint64_t below, Share share) {
  Starts found{1, 2};
  // These small starts all fall, and none passes 2^32 on the way.
  // A start of the form 4m + 1 peaks at 12m + 4 and falls; 4m - 1 has gone higher by then, to 18m - 2.
  uint64_t smallRecord = 2;
  for (uint64_t start = 3; start < std::min(below, leastSieved); start += 4) {
    uint64_t peak = 0;
    for (uint64_t value = start; value >= start; value = nextAfter(value)) peak = std::max(peak, value);
    if (peak > smallRecord) found.push_back(start);
    smallRecord = std::max(smallRecord, peak);
  }
  BigInt record = smallRecord;

  // A sweep takes its starts out of order, so the record to beat moves on only between sweeps.
  for (uint64_t first = leastSieved; first < below; first *= 2) {
    const uint64_t end = std::min(2 * first, below);
    const Stretch stretch{first, end - first, true, ceilingFor(record, end)};
    BigInt highest = record;
    Sweep sweep(stretch, share);
    while (sweep.advance()) {
      const double swept = static_cast<double>(first) + (sweep.progress() * static_cast<double>(stretch.count));
      size_t measured = 0;
      for (const uint64_t offset : sweep.doubts()) {
        const BigInt peak = summarise(first + offset).peak;
        if (peak > record) found.push_back(first + offset);
        highest = std::max(highest, peak);
        if (++measured % 1024 == 0) co_yield swept / static_cast<double>(below);
      }
      co_yield swept / static_cast<double>(below);
    }
    record = highest;
  }
  co_return found;
}

}  // namespace numtoys::hailstone
