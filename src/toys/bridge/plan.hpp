// Plans for getting everyone over from the start: the escort plan, and the best one.
#pragma once

#include <cstdint>
#include <vector>

#include "toys/bridge/time.hpp"

namespace numtoys::bridge {

/// Who crosses together, quickest first.
using Party = std::vector<int>;
/// Crossings in order: over, back, over.
using Plan = std::vector<Party>;

Time totalOf(const Plan& plan, const Times& times);

/// The quickest walker takes the others over, slowest first, and brings the torch back each time.
Plan escortPlan(int walkers, int capacity);

/// Finds a best plan, after Backhouse and Truong's analysis of the capacity-C torch problem.
///
/// Some best plan has one walker on each trip back, and each party going over is made of the k quickest, who will come
/// back, and the slowest still waiting, who stay. A party with k = 0 owes a torch-bearer on the far side, and one with
/// k > 1 leaves k - 1 of them to spare. Parties that owe take the slowest walkers, and all parties are full until those
/// still waiting fit on the bridge together. So it is enough to know how many wait and how many bearers are owed, which
/// makes walkers² / (2 capacity) cases of `capacity` choices each.
class Planner {
 public:
  /// The capacity is 2 or more.
  Planner(Times times, int capacity);

  /// Settles the cases with one more walker waiting. True while there are more.
  bool advance();
  [[nodiscard]] int waiting() const { return static_cast<int>(returners_.size()); }
  /// Settles what is left, and reads off the plan.
  Plan finish();

 private:
  /// How many stay over when `returners` go with them.
  [[nodiscard]] int settlers(int waiting, int returners) const {
    return waiting > capacity_ ? capacity_ - returners : 0;
  }

  Times times_;
  int capacity_;
  Times returnCost_;                              ///< Of the k quickest coming back once each.
  std::vector<Times> least_;                      ///< By number waiting, of which only the latest are kept, and debt.
  std::vector<std::vector<uint16_t>> returners_;  ///< The best k, by number waiting less one, and debt.
};

}  // namespace numtoys::bridge
