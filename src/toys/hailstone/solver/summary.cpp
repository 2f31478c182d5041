#include "toys/hailstone/solver/summary.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "core/strings.hpp"
#include "toys/hailstone/flight.hpp"
#include "toys/hailstone/solver/wide.hpp"

namespace numtoys::hailstone {
namespace {

Summary summariseSlowly(const BigInt& start) {
  Stone stone(start);
  while (!stone.hasLanded()) stone.step();
  return {stone.steps, stone.peak};
}

}  // namespace

Summary summarise(const BigInt& start) {
  if (start.bitLength() > 128) return summariseSlowly(start);
  Wide value = Wide::lowBitsOf(start);
  Wide peak = value;
  int steps = 0;
  while (value.high != 0 || value.low != 1) {
    if (value.low % 2 == 1) {
      if (value.high >> 62 != 0) return summariseSlowly(start);
      value = value.timesPlus(3, 1);
      peak = std::max(peak, value);
      ++steps;
    }
    const int halvings = std::min(std::countr_zero(value.low), 63);
    value = value >> halvings;
    steps += halvings;
  }
  return {steps, peak.exact()};
}

Starts readStarts(std::string_view text) {
  Starts starts;
  for (const std::string& start : split(text)) starts.push_back(BigInt::fromDigits(start).low64());
  return starts;
}

Starts recordsAmong(const Starts& candidates, uint64_t below, Measure measure) {
  std::set<uint64_t> waiting(candidates.begin(), candidates.end());
  Starts records;
  BigInt best = -1;
  for (auto start = waiting.begin(); start != waiting.end() && *start < below; ++start) {
    const Summary summary = summarise(*start);
    const BigInt score = measure == Measure::steps ? BigInt(summary.steps) : summary.peak;
    if (score <= best) continue;
    best = score;
    records.push_back(*start);
    if (measure == Measure::steps) waiting.insert(2 * *start);
  }
  return records;
}

}  // namespace numtoys::hailstone
