// Finds the way across, and counts the dead ends.
#pragma once

#include <optional>
#include <vector>

#include "core/job.hpp"
#include "toys/frogs/row.hpp"

namespace numtoys::frogs {

/// The pads from which to leap, in order; nothing when the teams cannot swap.
Job<std::optional<std::vector<int>>> findCrossing(Row row);

struct Census {
  uint64_t positions = 0;
  uint64_t deadEnds = 0;
};

/// Of all the positions that can be reached from `row`.
Job<Census> takeCensus(Row row);

}  // namespace numtoys::frogs
