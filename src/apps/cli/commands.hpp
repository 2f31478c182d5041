// Reads the command line and does what it says.
#pragma once

#include "core/strings.hpp"

namespace numtoys::cli {

/// Returns the exit status: 0, 1 for a failed check or a failed write, 2 for a refusal.
int run(Words words);

}  // namespace numtoys::cli
