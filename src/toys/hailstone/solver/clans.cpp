#include "toys/hailstone/solver/clans.hpp"

#include <bit>

#include "core/random.hpp"

namespace numtoys::hailstone {

std::vector<Clan> splitClans(const std::vector<Clan>& clans) {
  constexpr uint32_t vacant = UINT32_MAX;
  // A hash table of the places in `halves`, by the number that each has come to.
  std::vector<uint32_t> places(std::bit_ceil(3 * clans.size()), vacant);
  std::vector<Clan> halves;
  halves.reserve(2 * clans.size());
  for (uint64_t bit = 0; bit < 2; ++bit) {
    for (const Clan& clan : clans) {
      const Family half = clan.eldest.half(bit);
      const auto isOther = [&](uint32_t place) {
        return halves[place].eldest.value != half.value || halves[place].eldest.triplings != half.triplings;
      };
      auto slot = static_cast<size_t>(scrambled(half.value + powersOfThree[half.triplings])) & (places.size() - 1);
      while (places[slot] != vacant && isOther(places[slot])) slot = (slot + 1) & (places.size() - 1);
      if (places[slot] == vacant) {
        places[slot] = static_cast<uint32_t>(halves.size());
        halves.push_back({half, 0});
      }
      halves[places[slot]].remainders |= movedOn(clan.remainders, bit << clan.eldest.strides);
    }
  }
  return halves;
}

}  // namespace numtoys::hailstone
