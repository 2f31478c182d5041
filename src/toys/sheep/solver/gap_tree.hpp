// Counts by inclusion and exclusion over the pens that are missed. It is the quick way when there are many sheep.
//
// The flocks that miss every pen of a set are those that stand wholly in the pens which see none of it, and they are
// counted by one binomial coefficient. Adding these up over all sets, with a minus for sets of odd size, leaves just
// the flocks that miss nothing. A large flock fits out of sight of only a few small sets.
#pragma once

#include <vector>

#include "core/big_int.hpp"
#include "toys/sheep/solver/ranking.hpp"
#include "toys/sheep/solver/symmetry.hpp"
#include "toys/sheep/solver/walk.hpp"

namespace numtoys::sheep {

class GapTree {
 public:
  /// One set of missed pens, and all the sets made by adding `undecided` pens to it.
  struct Node {
    Pens hidden;  ///< The pens that see none of the set.
    Pens undecided;
    int sign = 1;
    int depth = 0;
    Group group = noSymmetry;
  };

  /// Counts only the flocks that `symmetry` leaves unchanged, as Burnside's lemma asks. Symmetry 0 counts them all.
  GapTree(int size, int sheep, int symmetry);

  [[nodiscard]] Node root() const;
  int expand(const Node& node, std::vector<Node>& children, Tally& tally) const;
  /// One share's total may be negative.
  [[nodiscard]] BigInt total(const Tally& tally) const;
  /// The number of flocks, whatever they watch.
  [[nodiscard]] BigInt allFlocks() const { return flocksIn(size_ * size_, still_.count()); }

 private:
  int branch(const Node& node, std::vector<Node>& children, Tally& tally) const;
  [[nodiscard]] BigInt flocksIn(int pens, int stillPens) const;

  int size_;
  int sheep_;
  int period_;     ///< How many pens there are in an orbit of the symmetry, unless it is a single one.
  Pens still_;     ///< The pens that the symmetry does not move.
  Pens leaders_;   ///< The first pen of each orbit. A symmetric flock misses a whole orbit or none of it.
  Sights sights_;  ///< From the whole orbit.
};

}  // namespace numtoys::sheep
