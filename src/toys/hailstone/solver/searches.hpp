// The searches over ranges of starts. Each does one share of the work.
#pragma once

#include <optional>

#include "core/question.hpp"
#include "toys/hailstone/solver/summary.hpp"

namespace numtoys::hailstone {

/// A start that this share could not see fall below itself within `patience` steps. If no share finds one, every start
/// above 1 from `first` to `last` falls. A range that begins low may be widened down to 1. It holds 2^46 starts at
/// most.
Job<std::optional<BigInt>> findStayer(BigInt first, BigInt last, Share share, int patience);

/// Candidates for the records below `below`, which is 2^44 at most. Given those of all the shares, recordsAmong finds
/// the true ones.
Job<Starts> findLongFlights(uint64_t below, Share share);
Job<Starts> findHighFlights(uint64_t below, Share share);

}  // namespace numtoys::hailstone
