#include "toys/bridge/solver/search.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace numtoys::bridge {

// A crossing can be walked the other way in the same time, so Dijkstra's search outwards from the finish serves all
// positions at once.
Job<TimesLeft> findTimesLeft(Night night) {
  using Visit = std::pair<Time, size_t>;
  std::vector<Group> parties;
  for (Group party = 1; party <= night.everyone(); ++party) {
    if (std::popcount(party) <= night.capacity) parties.push_back(party);
  }
  const size_t finish = placeOf(night.everyone(), true);
  TimesLeft left(finish + 1, ~Time{0});
  std::priority_queue<Visit, std::vector<Visit>, std::greater<>> nearest;
  left[finish] = 0;
  nearest.emplace(0, finish);
  for (size_t settled = 0; !nearest.empty();) {
    const Visit visit = nearest.top();
    nearest.pop();
    if (visit.first > left[visit.second]) continue;
    const auto across = static_cast<Group>(visit.second / 2);
    const bool torchAcross = visit.second % 2 == 1;
    const Group inTheDark = torchAcross ? ~across : across;
    for (const Group party : parties) {
      if ((party & inTheDark) != 0) continue;
      const size_t next = placeOf(across ^ party, !torchAcross);
      const Time time = visit.first + night.paceOf(party);
      if (time >= left[next]) continue;
      left[next] = time;
      nearest.emplace(time, next);
    }
    if (++settled % 1024 == 0) co_yield static_cast<double>(settled) / static_cast<double>(left.size());
  }
  co_return left;
}

// Rote's rule. With A and B the quickest and Y and Z the slowest still waiting, those two go over together for
// A + 2B + Z, or are escorted for 2A + Y + Z. Once escorting is no dearer it stays so, because Y only falls.
Plan bestInPairs(const Times& times) {
  Plan plan;
  auto waiting = static_cast<int>(times.size());
  for (; waiting >= 4 && 2 * times[1] < times[0] + times[waiting - 2]; waiting -= 2) {
    plan.insert(plan.end(), {{0, 1}, {0}, {waiting - 2, waiting - 1}, {1}});
  }
  for (Party& party : escortPlan(waiting, 2)) plan.push_back(std::move(party));
  return plan;
}

}  // namespace numtoys::bridge
