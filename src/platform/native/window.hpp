// The desktop app.
#pragma once

#include "core/strings.hpp"

namespace numtoys::native {

/// Takes the command line, and returns the exit status when the window has been closed.
int run(const Words& words);

}  // namespace numtoys::native
