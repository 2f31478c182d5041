// Counts the solutions of a puzzle without listing them, by whichever search is the shorter.
#pragma once

#include "core/question.hpp"
#include "toys/sheep/board.hpp"
#include "toys/sheep/solver/walk.hpp"

namespace numtoys::sheep {

enum class Method : uint8_t { placing, excluding };

struct Plan {
  Method method = Method::placing;
  double steps = 0;  ///< An estimate, the same on every machine.
};

/// Sheep that keep apart are always placed.
Job<Plan> planCount(Puzzle puzzle, Survey survey = {});

/// This share's part of eight times the count, which may be negative: only the sum of the shares is sure to divide.
Job<BigInt> countEighths(Puzzle puzzle, bool every, Plan plan, Share share);

}  // namespace numtoys::sheep
