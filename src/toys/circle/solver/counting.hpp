// Counting out circles far too large to draw. Seats count from 1.
#pragma once

#include <cstdint>
#include <vector>

#include "core/job.hpp"

namespace numtoys::circle {

/// The seat that would leave when `left` people are still in: with 1, the survivor. Sizes and steps go to 10^18, and
/// the work is about step × ln(people / step), or `people` if that is less.
Job<uint64_t> findLeaver(uint64_t people, uint64_t step, uint64_t left);

/// Every seat in the order of leaving, the survivor last.
Job<std::vector<uint32_t>> findOrder(uint32_t people, uint64_t step);

}  // namespace numtoys::circle
