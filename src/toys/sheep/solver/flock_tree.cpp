#include "toys/sheep/solver/flock_tree.hpp"

#include "core/processor.hpp"

namespace numtoys::sheep {
namespace {

/// The term for "any `left` of `open` pens". Term 0 is therefore a single way.
constexpr size_t termFor(int open, int left) { return (left * (penNumbers + 1)) + open; }

/// Sheep that keep apart need a row and a column each.
bool hasRoomApart(const Pens& open, int sheep) {
  int rows = 0;
  uint16_t columns = 0;
  for (int row = 0; row < stride; ++row) {
    rows += open.row(row) != 0 ? 1 : 0;
    columns |= open.row(row);
  }
  return std::min(rows, std::popcount(columns)) >= sheep;
}

}  // namespace

/// The work on one node. A pen's gain is the number of unwatched pens that it sees. Gains only fall as sheep are added,
/// so the best gains here, added up, bound what the sheep still to come can do anywhere below.
class FlockTree::Expansion {
 public:
  Expansion(const FlockTree& tree, const Node& node, std::vector<Node>& children, Tally& tally)
      : tree_(tree),
        sights_(tree.sights_),
        node_(node),
        children_(children),
        tally_(tally),
        need_(node.unwatched.count()),
        ranking_(sights_, node.open, node.unwatched),
        steps_(40 + (2 * ranking_.size())) {}

  int run() {
    const int left = node_.left;
    if (left == 0) {
      settle(node_, need_);
      return steps_;
    }
    if (ranking_.size() < left || ranking_.sum(0, left) < need_) return steps_;
    if (tree_.apart_ && !hasRoomApart(node_.open, left)) return steps_;
    // A pen is useless if it falls short even in the best company.
    for (const int least = need_ - ranking_.sum(0, left - 1); ranking_.last().gain < least; ranking_.dropLast()) {
      node_.open.remove(ranking_.last().pen);
    }
    if (node_.group == noSymmetry) {
      branchOnPens(branches());
    } else {
      branchOnOrbits(branches());
    }
    return steps_;
  }

 private:
  /// Few pens, of which every solution uses one: those whose gain could lead a winning team, or else the watchers of
  /// the least-watched pen.
  Pens branches() {
    Pens leaders;
    int count = 0;
    for (; count + node_.left <= ranking_.size() && ranking_.sum(count, node_.left) >= need_; ++count) {
      leaders.add(ranking_[count].pen);
    }
    // Leaders are worth more, since each one that is passed over tightens the bound for the rest.
    int fewest = count * 4 / 5;
    if (fewest <= 4) return leaders;
    steps_ += need_;
    for (const int pen : node_.unwatched) {
      const Pens watchers = sights_[pen] & node_.open;
      if (watchers.count() >= fewest) continue;
      fewest = watchers.count();
      leaders = watchers;
    }
    return leaders;
  }

  /// The most that `count` of the pens still open can gain; negative if there are too few.
  [[nodiscard]] int bestGain(int count) {
    while (firstOpen_ < ranking_.size() && !node_.open.has(ranking_[firstOpen_].pen)) ++firstOpen_;
    int total = 0;
    for (int index = firstOpen_; index < ranking_.size() && count > 0; ++index) {
      if (!node_.open.has(ranking_[index].pen)) continue;
      total += ranking_[index].gain;
      --count;
    }
    return count == 0 ? total : -penNumbers;
  }

  /// Each pen is closed once it has been tried, so no solution is met twice.
  void branchOnPens(const Pens& pens) {
    int untried = pens.count();
    for (const auto [pen, gain] : ranking_) {
      if (!pens.has(pen)) continue;
      node_.open = node_.open - alone[pen];
      if (gain + bestGain(node_.left - 1) < need_) return;
      const Node child{node_.flock | alone[pen], node_.unwatched - sights_[pen], openAfter(node_.open, pen),
                       node_.left - 1, node_.depth + 1};
      settle(child, need_ - gain);
      if (--untried == 0 || tally_.isFull()) return;
    }
  }

  /// While the position is symmetric, a whole orbit is decided at once, so that what stays open is symmetric too.
  void branchOnOrbits(const Pens& pens) {
    for (const auto [pen, gain] : ranking_) {
      if (!pens.has(pen) || !node_.open.has(pen)) continue;
      if (bestGain(node_.left) < need_) return;
      const Pens orbit = orbitOf(tree_.size_, node_.group, pen);
      node_.open = node_.open - orbit;
      for (const OrbitChoice& choice : choicesFrom(tree_.size_, node_.group, orbit, node_.left)) {
        steps_ += 40;
        std::optional<Node> child = tree_.adding(node_, choice.chosen);
        if (!child || bestGain(child->left) < child->unwatched.count()) continue;
        child->group = choice.group;
        ++child->depth;
        settle(*child, child->unwatched.count());
      }
    }
  }

  /// Finishes the child here if that is quick, and otherwise hands it to the walk.
  void settle(const Node& child, int need) {
    steps_ += 8;
    const bool isPlain = child.group == noSymmetry;
    if (child.left == 0) {
      if (need == 0 && tally_.wanted > 0) tally_.kept.push_back(child.flock);
      if (need == 0) tally_.add(0, weightOf(child.group));
    } else if (isPlain && need == 0 && !tree_.apart_ && tally_.wanted == 0) {
      tally_.add(termFor(child.open.count(), child.left), weightOf(noSymmetry));
    } else if (isPlain && child.left == 1) {
      placeLast(child.flock, child.unwatched, child.open);
    } else if (isPlain && child.left == 2) {
      placeLastTwo(child, need);
    } else {
      children_.push_back(child);
    }
  }

  /// One of the two must see half of what is left, and few pens can. When many can, it is quicker to ask who watches
  /// one particular pen.
  void placeLastTwo(const Node& node, int need) {
    Pens open = node.open;
    const auto tryFirst = [&](int pen) {
      open = open - alone[pen];
      placeLast(node.flock | alone[pen], node.unwatched - sights_[pen], openAfter(open, pen));
    };
    if (need <= 6) {
      for (const int pen : need == 0 ? open : open & sights_[node.unwatched.first()]) tryFirst(pen);
      return;
    }
    for (int index = firstOpen_; index < ranking_.size() && 2 * ranking_[index].gain >= need; ++index) {
      const int pen = ranking_[index].pen;
      ++steps_;
      if (2 * (sights_[pen] & node.unwatched).count() >= need && open.has(pen)) tryFirst(pen);
    }
  }

  /// Seeing is mutual, so the last sheep stands where the sights of all the unwatched pens cross.
  void placeLast(const Pens& flock, const Pens& unwatched, Pens open) {
    steps_ += 6;
    for (const int pen : unwatched) {
      open = open & sights_[pen];
      if (open.empty()) return;
    }
    tally_.add(0, open.count() * weightOf(noSymmetry));
    if (tally_.wanted == 0) return;
    for (const int pen : open) tally_.kept.push_back(flock.with(pen));
  }

  [[nodiscard]] Pens openAfter(const Pens& open, int pen) const { return tree_.apart_ ? open - sights_[pen] : open; }
  [[nodiscard]] int weightOf(Group group) const { return tree_.every_ ? copiesOf(group) : 1; }

  const FlockTree& tree_;
  const Sights& sights_;
  Node node_;
  std::vector<Node>& children_;
  Tally& tally_;
  int need_;
  Ranking ranking_;
  int firstOpen_ = 0;  ///< All before this place in the ranking have been closed.
  int steps_;
};

FlockTree::FlockTree(int size, bool apart, bool every)
    : size_(size), apart_(apart), every_(every), sights_(sightsOn(size)) {}

FlockTree::Node FlockTree::root(int sheep) const {
  return {{}, allPens(size_), allPens(size_), sheep, 0, fullSymmetry};
}

std::optional<FlockTree::Node> FlockTree::adding(Node node, const Pens& sheep) const {
  for (const int pen : sheep) {
    if (apart_ && !(node.flock & sights_[pen]).empty()) return std::nullopt;
    node.flock.add(pen);
    node.unwatched = node.unwatched - sights_[pen];
    node.open = node.open - (apart_ ? sights_[pen] : sheep);
    --node.left;
  }
  return node;
}

int FlockTree::expand(const Node& node, std::vector<Node>& children, Tally& tally) const {
  return atFullSpeed([&](auto) { return Expansion(*this, node, children, tally).run(); });
}

BigInt FlockTree::total(const Tally& tally) {
  BigInt sum;
  for (int term = 0; term < std::ssize(tally.terms); ++term) {
    if (tally.terms[term] != 0)
      sum = sum + (binomial(term % (penNumbers + 1), term / (penNumbers + 1)) * tally.terms[term]);
  }
  return sum;
}

BigInt binomial(int count, int chosen) {
  if (chosen < 0 || chosen > count) return 0;
  BigInt ways = 1;
  for (int taken = 0; taken < std::min(chosen, count - chosen); ++taken) ways = ways * (count - taken) / (taken + 1);
  return ways;
}

}  // namespace numtoys::sheep
