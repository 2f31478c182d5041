// Walks a search tree depth first, in slices and in shares, and estimates its size beforehand. A tree has
//
//   struct Node { ...; int depth; };
//   int expand(const Node& node, std::vector<Node>& children, Tally& tally) const;
//
// where `expand` tallies what it can settle at once, appends the rest, and returns the steps that it took.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/question.hpp"
#include "core/random.hpp"
#include "toys/sheep/pens.hpp"

namespace numtoys::sheep {

/// The longest search that is taken on.
inline constexpr int64_t mostSteps = 1'000'000'000'000;

/// What a walk has found.
struct Tally {
  /// A count too large to add up one by one is a sum of a few kinds of term, such as binomial coefficients. This says
  /// how often each occurs; the tree knows what the index means.
  std::vector<int64_t> terms;
  /// When this is above 0, solutions are kept instead of counted, and the walk ends once it has so many.
  size_t wanted = 0;
  std::vector<Pens> kept;

  void add(size_t term, int64_t times) {
    if (term >= terms.size()) terms.resize(term + 1);
    terms[term] += times;
  }
  [[nodiscard]] bool isFull() const { return wanted > 0 && kept.size() >= wanted; }
};

/// How closely to look at a tree before it is walked.
struct Survey {
  double enough = mostSteps;  ///< It stops once the estimate is past this.
  size_t sampleSize = 200;
};

/// Expands a fixed sample of each level, in which each node stands for an equal part of the level.
template <class Tree>
Job<double> estimateSteps(const Tree* tree, typename Tree::Node root, Survey survey = {}) {
  Random random(1);
  Tally ignored;
  std::vector<typename Tree::Node> sample(1, root);
  std::vector<typename Tree::Node> children;
  double steps = 0;
  for (double weight = 1; !sample.empty() && steps <= survey.enough;) {
    children.clear();
    for (size_t at = 0; at < sample.size(); ++at) {
      steps += weight * tree->expand(sample[at], children, ignored);
      if (at % 32 == 31) co_yield 0;
    }
    sample.clear();
    // One child from each of equal stretches, so that the sample has heavy and light branches in their true mix.
    const size_t stretch = (children.size() / survey.sampleSize) + 1;
    for (size_t first = 0; first < children.size(); first += stretch) {
      const size_t pick = first + static_cast<size_t>(random.below(stretch));
      if (pick < children.size()) sample.push_back(children[pick]);
    }
    weight *= static_cast<double>(stretch);
  }
  co_return steps;
}

template <class Tree>
class Walk {
 public:
  Walk(const Tree& tree, const Tree::Node& root, Share share = {}, size_t wanted = 0)
      : tree_(tree), waiting_(1, root), share_(share) {
    tally.wanted = wanted;
  }

  /// Works for a millisecond or two. True while there is more to do.
  bool advance() {
    for (const double pause = steps + 500'000; steps < pause;) {
      if (waiting_.empty() || tally.isFull()) return false;
      const typename Tree::Node node = waiting_.back();
      waiting_.pop_back();
      if (node.depth == sharedDepth && turn_++ % share_.count != share_.index) continue;
      // Every share walks the top of the tree, and the first one answers for it.
      const bool isMine = node.depth >= sharedDepth || share_.index == 0;
      Tally ignored{{}, tally.wanted};
      const auto before = std::ssize(waiting_);
      steps += tree_.expand(node, waiting_, isMine ? tally : ignored);
      std::reverse(waiting_.begin() + before, waiting_.end());
    }
    return true;
  }

  Tally tally;
  double steps = 0;

 private:
  static constexpr int sharedDepth = 2;

  const Tree& tree_;
  std::vector<typename Tree::Node> waiting_;
  Share share_;
  int turn_ = 0;
};

/// Keeps pace with `steps` at first, and then slows so as never to reach 1, since the estimate may be too low.
inline double progressOf(double steps, double estimate) { return steps / std::hypot(steps, estimate + 1); }

}  // namespace numtoys::sheep
