#include "toys/sieve/solver/range.hpp"

namespace numtoys::sieve::solver {

std::vector<Range> slicesOf(Range range, Share share, int turns, double skew) {
  if (share.count == 1) return {range};
  const int sliceCount = turns * share.count;
  const auto startOf = [&](int slice) {
    if (slice == sliceCount) return range.to - range.from + 1;
    return static_cast<uint64_t>(range.width() * std::pow(static_cast<double>(slice) / sliceCount, skew));
  };
  std::vector<Range> slices;
  for (int turn = 0; turn < turns; ++turn) {
    const int slice = (turn * share.count) + (turn % 2 == 0 ? share.index : share.count - 1 - share.index);
    const uint64_t start = startOf(slice);
    const uint64_t end = startOf(slice + 1);
    if (start < end) slices.push_back({range.from + start, range.from + end - 1});
  }
  return slices;
}

}  // namespace numtoys::sieve::solver
