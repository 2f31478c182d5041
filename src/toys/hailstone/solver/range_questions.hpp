// The questions about ranges of starts, which divide among threads.
#pragma once

#include <vector>

#include "core/question.hpp"

namespace numtoys::hailstone {

std::vector<Question> rangeQuestions();

}  // namespace numtoys::hailstone
