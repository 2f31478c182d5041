// The player's crossings laid out along a line of minutes, beside the escort plan and the best one.
#pragma once

#include "toys/bridge/bridge.hpp"

namespace numtoys::bridge {

void addTimelines(Scene& scene, const Toy::State& state, const Context& context, Rect area);
/// The answer to the button that stands in for the best plan. It uncovers the plan for these walkers only.
Reaction uncoverBest(const Toy::State& state);

}  // namespace numtoys::bridge
