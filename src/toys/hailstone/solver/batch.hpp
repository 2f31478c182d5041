// Flights are followed a few hundred at a time, one jump each a round. That hides the delay of each jump behind the
// others, and no branch has to guess when a flight ends.
#pragma once

#include <cstddef>
#include <cstdint>

namespace numtoys::hailstone {

inline constexpr size_t batchSize = 512;

struct Flyer {
  uint64_t value;
  uint64_t tag;  ///< Tells which start it is.
};

/// Lets `jump` move each flight on, and packs those for which it returns true at the front. Returns their end.
template <class Jump>
Flyer* flyRound(Flyer* begin, const Flyer* end, Jump jump) {
  Flyer* kept = begin;
  for (const Flyer* next = begin; next != end; ++next) {
    Flyer flyer = *next;
    const bool stays = jump(flyer);
    // Every flight is written back, and one that is given up is overwritten by the next.
    *kept = flyer;
    kept += stays ? 1 : 0;
  }
  return kept;
}

}  // namespace numtoys::hailstone
