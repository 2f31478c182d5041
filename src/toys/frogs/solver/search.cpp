#include "toys/frogs/solver/search.hpp"

#include <unordered_set>
#include <utility>

namespace numtoys::frogs {

// Depth first. Nearly every wrong move builds a wall at once, so the search hardly ever has to go back.
Job<std::optional<std::vector<int>>> findCrossing(Row row) {
  struct Fork {
    int gap;
    std::vector<int> untried;
  };
  const double longest = (countOf(row, green) + 1.0) * (countOf(row, brown) + 1.0);
  std::unordered_set<Row> lost;
  std::vector<int> leaps;
  std::vector<Fork> forks(1, Fork{emptyPad(row), movers(row)});
  for (size_t visited = 1; !isSwapped(row); ++visited) {
    if (visited % 1024 == 0) co_yield std::min(1.0, static_cast<double>(leaps.size()) / longest);
    std::vector<int>& untried = forks.back().untried;
    if (untried.empty()) {
      lost.insert(row);
      forks.pop_back();
      if (forks.empty()) co_return std::nullopt;
      row = afterLeap(row, forks.back().gap);
      leaps.pop_back();
      continue;
    }
    const int pad = untried.front();
    untried.erase(untried.begin());
    Row next = afterLeap(row, pad);
    if (findWall(next) || lost.contains(next)) continue;
    row = std::move(next);
    leaps.push_back(pad);
    forks.push_back({pad, movers(row)});
  }
  co_return leaps;
}

Job<Census> takeCensus(Row row) {
  Census census;
  std::vector<Row> waiting(1, row);
  std::unordered_set<Row> seen(waiting.begin(), waiting.end());
  while (!waiting.empty()) {
    // The total is not known beforehand, so the progress only creeps towards the end.
    if (++census.positions % 4096 == 0) co_yield 1 - (1e5 / (1e5 + static_cast<double>(census.positions)));
    const Row here = std::move(waiting.back());
    waiting.pop_back();
    const std::vector<int> pads = movers(here);
    if (pads.empty() && !isSwapped(here)) ++census.deadEnds;
    for (const int pad : pads) {
      const auto [next, isNew] = seen.insert(afterLeap(here, pad));
      if (isNew) waiting.push_back(*next);
    }
  }
  co_return census;
}

}  // namespace numtoys::frogs
