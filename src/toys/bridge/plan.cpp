#include "toys/bridge/plan.hpp"

#include <algorithm>
#include <utility>

namespace numtoys::bridge {
namespace {

constexpr Time never = Time{1} << 126;

/// The `quickest` first walkers, with the `slowest` last of those `waiting`.
Party partyOf(int quickest, int slowest, int waiting) {
  Party party;
  for (int walker = 0; walker < quickest; ++walker) party.push_back(walker);
  for (int walker = waiting - slowest; walker < waiting; ++walker) party.push_back(walker);
  return party;
}

}  // namespace

Time totalOf(const Plan& plan, const Times& times) {
  Time total = 0;
  for (const Party& party : plan) total += times[party.back()];
  return total;
}

Plan escortPlan(int walkers, int capacity) {
  Plan plan;
  for (; walkers > capacity; walkers -= capacity - 1) {
    plan.push_back(partyOf(1, capacity - 1, walkers));
    plan.emplace_back(1, 0);
  }
  plan.push_back(partyOf(walkers, 0, 0));
  return plan;
}

Planner::Planner(Times times, int capacity)
    : times_(std::move(times)),
      capacity_(std::min(capacity, static_cast<int>(times_.size()))),
      returnCost_(capacity_ + 1),
      least_(capacity_ + 1) {
  for (int walker = 0; walker < capacity_; ++walker) returnCost_[walker + 1] = returnCost_[walker] + times_[walker];
}

bool Planner::advance() {
  const auto walkers = static_cast<int>(times_.size());
  if (waiting() == walkers) return false;
  const int count = waiting() + 1;
  const int debts = ((walkers - count) / capacity_) + 1;
  std::vector<uint16_t>& chosen = returners_.emplace_back(debts);
  Times& least = least_[count % (capacity_ + 1)];
  least.assign(debts, never);
  const bool allFit = count <= capacity_;
  if (allFit) least[0] = times_[count - 1];

  // Once all fit, only trips of the quickest alone are left, to pay what is owed.
  for (int returners = allFit ? 2 : 0; returners <= (allFit ? count : capacity_ - 1); ++returners) {
    const Time* rest = least_[(count - settlers(count, returners)) % (capacity_ + 1)].data();
    const Time trip = times_[(allFit ? returners : count) - 1] + returnCost_[returners];
    for (int debt = std::max(returners - 1, 0); debt < debts; ++debt) {
      const Time total = trip + rest[debt + 1 - returners];
      if (total >= least[debt]) continue;
      least[debt] = total;
      chosen[debt] = static_cast<uint16_t>(returners);
    }
  }
  return true;
}

Plan Planner::finish() {
  while (advance()) {
  }
  Plan plan;
  Plan owing;
  size_t paid = 0;
  int count = waiting();
  while (count > capacity_ || paid < owing.size()) {
    const int returners = returners_[count - 1][owing.size() - paid];
    (returners == 0 ? owing : plan).push_back(partyOf(returners, settlers(count, returners), count));
    count -= settlers(count, returners);
    // The quickest brings the torch back at once, and each of the others after a party that owed a bearer.
    for (int bearer = 0; bearer < returners; ++bearer) {
      if (bearer > 0) plan.push_back(owing[paid++]);
      plan.emplace_back(1, bearer);
    }
  }
  plan.push_back(partyOf(count, 0, 0));
  return plan;
}

}  // namespace numtoys::bridge
