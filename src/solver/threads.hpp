// Runs an errand's shares side by side, a thread each. Without threads, as in wasm, there is one share.
#pragma once

#include <functional>

#include "solver/errand.hpp"

namespace numtoys {

/// Hears the progress, on the calling thread, every few hundredths of a second. Returning false cancels the errand.
using Watcher = std::function<bool(double progress)>;

/// `threads` of 0 means one for each core.
Result<Answer> runOnThreads(const Errand& errand, int threads = 0, const Watcher& watcher = {});

}  // namespace numtoys
