// Families whose flights have come together in the same number of steps, such as 8a + 4 and 8a + 5, which both come to
// 6a + 4 in three. Their starts take equally long, so only the smallest could hold a record.
#pragma once

#include <vector>

#include "toys/hailstone/solver/strides.hpp"

namespace numtoys::hailstone {

struct Clan {
  Family eldest;              ///< The family with the smallest residue.
  Remainders remainders = 1;  ///< Of the residues of all its families.
};

/// The clans one stride later. Both lists are in the order of their eldest residues.
std::vector<Clan> splitClans(const std::vector<Clan>& clans);

}  // namespace numtoys::hailstone
