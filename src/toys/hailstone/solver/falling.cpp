// Shows that every start of a range falls below itself: by the sweep, then in 128 bits, and last of all exactly.
#include "toys/hailstone/flight.hpp"
#include "toys/hailstone/solver/searches.hpp"
#include "toys/hailstone/solver/sweep.hpp"
#include "toys/hailstone/solver/wide.hpp"

namespace numtoys::hailstone {
namespace {

/// For a start too small for the bound on heights. False means only that a closer look is needed.
bool smallStartFalls(uint64_t start, int patience) {
  uint64_t value = start;
  for (int step = 0; step < patience && value >= start && value >> 62 == 0; ++step) value = nextAfter(value);
  return value < start;
}

/// Follows the low 128 bits of a start. They are the whole value until the height passes `room`, and after that they
/// last for a few jumps more. False means only that a closer look is needed.
bool wideStartFalls(Wide value, int room) {
  const Jumps& jumps = Jumps::table();
  int height = 0;
  bool isWhole = true;
  for (int jumpsLeft = 128 / Jumps::bits; jumpsLeft > 0; jumpsLeft -= isWhole ? 0 : 1) {
    isWhole = isWhole && height <= room;
    const size_t row = Jumps::rowOf(value.low);
    if (height + jumps.dip[row] < 0) return true;
    height += jumps.rise[row];
    value = (value >> Jumps::bits).timesPlus(jumps.factor[row], jumps.rest[row]);
  }
  return false;
}

bool fallsExactly(const BigInt& start, int patience) {
  BigInt value = start;
  for (int step = 0; step < patience && value >= start; ++step) value = nextAfter(value);
  return value < start;
}

}  // namespace

Job<std::optional<BigInt>> findStayer(BigInt first, BigInt last, Share share, int patience) {
  // From 1, a start that merges with a smaller one lands as that one does, and so falls below itself. That saves so
  // much that a range which begins low is quicker from 1. Anywhere else a merge proves nothing.
  const bool fromOne = first * 2 <= last;
  if (fromOne || first < 2) first = 2;

  if (first < leastSieved) {
    const uint64_t end = std::min(last + 1, BigInt(leastSieved)).low64();
    for (uint64_t start = first.low64() + share.index; start < end; start += share.count) {
      if (!smallStartFalls(start, patience) && !fallsExactly(start, patience)) co_return BigInt(start);
    }
    first = leastSieved;
  }
  if (first > last) co_return std::nullopt;

  const Stretch stretch{first, (last - first + 1).low64(), fromOne};
  const Wide wideFirst = Wide::lowBitsOf(first);
  const int room = (128 - static_cast<int>(last.bitLength())) * halvingDrop;
  Sweep sweep(stretch, share);
  while (sweep.advance()) {
    for (const uint64_t offset : sweep.doubts()) {
      if (wideStartFalls(wideFirst + offset, room)) continue;
      if (!fallsExactly(first + offset, patience)) co_return first + offset;
      co_yield sweep.progress();
    }
    co_yield sweep.progress();
  }
  co_return std::nullopt;
}

}  // namespace numtoys::hailstone
