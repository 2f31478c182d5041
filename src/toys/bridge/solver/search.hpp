// The quickest way home from every position of a game, and from the start for any number of walkers in pairs.
#pragma once

#include "toys/bridge/bridge.hpp"

namespace numtoys::bridge {

/// The least time still needed, by `placeOf`.
using TimesLeft = std::vector<Time>;

inline size_t placeOf(Group across, bool torchAcross) { return (size_t{across} * 2) + (torchAcross ? 1 : 0); }

/// Assumes nothing about good plans: any party that the rules allow may cross, either way.
Job<TimesLeft> findTimesLeft(Night night);

/// A best plan for a bridge that holds two, in time proportional to the number of walkers.
Plan bestInPairs(const Times& times);

}  // namespace numtoys::bridge
