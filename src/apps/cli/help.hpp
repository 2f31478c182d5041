// --help at each level, written from the toys' question tables.
#pragma once

#include <span>
#include <string>

#include "core/result.hpp"

namespace numtoys::cli {

/// For no words, a command, a toy, or a toy and one of its questions.
Result<std::string> helpFor(std::span<const std::string> words);

}  // namespace numtoys::cli
