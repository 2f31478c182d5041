#include "toys/sheep/solver/symmetry.hpp"

namespace numtoys::sheep {
namespace {

bool includes(Group group, int symmetry) { return ((group >> symmetry) & 1) != 0; }

}  // namespace

Pens orbitOf(int size, Group group, int pen) {
  Pens orbit;
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    if (includes(group, symmetry)) orbit.add(imageOf(size, symmetry, pen));
  }
  return orbit;
}

std::vector<OrbitChoice> choicesFrom(int size, Group group, const Pens& orbit, int most) {
  std::array<int, symmetries> members{};
  int count = 0;
  for (const int pen : orbit) members[count++] = pen;

  std::vector<OrbitChoice> choices;
  for (unsigned subset = 1; subset < 1U << count; ++subset) {
    if (std::popcount(subset) > most) continue;
    OrbitChoice choice{{}, noSymmetry};
    for (unsigned rest = subset; rest != 0; rest &= rest - 1) choice.chosen.add(members[std::countr_zero(rest)]);
    bool isFirst = true;
    for (int symmetry = 1; symmetry < symmetries && isFirst; ++symmetry) {
      if (!includes(group, symmetry)) continue;
      const Pens image = imageOf(size, symmetry, choice.chosen);
      if (image == choice.chosen) choice.group |= 1 << symmetry;
      isFirst = !(image < choice.chosen);
    }
    if (isFirst) choices.push_back(choice);
  }
  return choices;
}

}  // namespace numtoys::sheep
