// Flights are followed a few hundred at a time, one jump each a round. That hides the delay of each jump behind the
// others, and no branch has to guess when a flight ends.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace numtoys::hailstone {

inline constexpr size_t batchSize = 512;

struct Flyer {
  uint64_t value;
  uint64_t tag;  ///< Tells which start it is.
};

/// Lets `jump` move `count` flights on, and appends to `kept` those for which it returns true.
template <size_t count, class Jump>
void flyAbreast(const Flyer* first, Flyer*& kept, Jump& jump) {
  // All are read before any is written, since some processors hold a read back until they know where each earlier write
  // goes.
  std::array<Flyer, count> flyers;
  std::array<bool, count> stays;
  for (size_t at = 0; at < count; ++at) {
    flyers[at] = first[at];
    stays[at] = jump(flyers[at]);
  }
  // Every flight is written back, and one that is given up is overwritten by the next.
  for (size_t at = 0; at < count; ++at) {
    *kept = flyers[at];
    kept += stays[at] ? 1 : 0;
  }
}

/// Lets `jump` move each flight on, and packs those for which it returns true at the front. Returns their end.
template <class Jump>
Flyer* flyRound(Flyer* begin, const Flyer* end, Jump jump) {
  constexpr ptrdiff_t abreast = 4;
  Flyer* kept = begin;
  const Flyer* next = begin;
  for (; end - next >= abreast; next += abreast) flyAbreast<abreast>(next, kept, jump);
  for (; next != end; ++next) flyAbreast<1>(next, kept, jump);
  return kept;
}

}  // namespace numtoys::hailstone
