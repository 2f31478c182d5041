// The search that places sheep one by one. It is the quick way when there are few of them.
#pragma once

#include <vector>

#include "core/big_int.hpp"
#include "toys/sheep/solver/ranking.hpp"
#include "toys/sheep/solver/symmetry.hpp"
#include "toys/sheep/solver/walk.hpp"

namespace numtoys::sheep {

class FlockTree {
 public:
  /// All the ways to add `left` sheep from the `open` pens so that they see the `unwatched` ones.
  struct Node {
    Pens flock;
    Pens unwatched;
    Pens open;
    int left = 0;
    int depth = 0;
    Group group = noSymmetry;  ///< Ways that it makes alike are met only once.
  };

  /// With `every`, each arrangement counts as all its copies.
  FlockTree(int size, bool apart, bool every = false);

  /// The empty board.
  [[nodiscard]] Node root(int sheep) const;
  /// `node` with more sheep, which need not be open; nothing if they break the rule of keeping apart.
  [[nodiscard]] std::optional<Node> adding(Node node, const Pens& sheep) const;
  int expand(const Node& node, std::vector<Node>& children, Tally& tally) const;
  [[nodiscard]] static BigInt total(const Tally& tally);

 private:
  class Expansion;

  int size_;
  bool apart_;
  bool every_;
  Sights sights_;
};

/// The number of ways to choose `chosen` things from `count`.
BigInt binomial(int count, int chosen);

}  // namespace numtoys::sheep
