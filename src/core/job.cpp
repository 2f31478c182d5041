#include "core/job.hpp"

#include <chrono>

namespace numtoys {

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace numtoys
