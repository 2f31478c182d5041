// Divides a search so that it meets each arrangement once, and none of its turned or mirrored copies.
#pragma once

#include <span>
#include <vector>

#include "toys/sheep/board.hpp"

namespace numtoys::sheep {

/// A bit for each symmetry that leaves a position as it is.
using Group = uint8_t;
inline constexpr Group noSymmetry = 1;
inline constexpr Group fullSymmetry = 0xFF;

/// How many different copies there are of a position with this group.
constexpr int copiesOf(Group group) { return symmetries / std::popcount(group); }

/// All the pens to which the group can take `pen`.
Pens orbitOf(int size, Group group, int pen);

struct OrbitChoice {
  Pens chosen;
  Group group;  ///< The symmetries that survive the choice.
};

/// The ways to choose from 1 to `most` pens of an orbit, with one of each set of choices that the group makes alike.
std::vector<OrbitChoice> choicesFrom(int size, Group group, const Pens& orbit, int most);

}  // namespace numtoys::sheep
