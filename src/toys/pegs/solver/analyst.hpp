// Judges positions and says why, remembering what it found so that the next position of a game costs little.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "toys/pegs/solver/search.hpp"

namespace numtoys::pegs {

class Analyst {
 public:
  /// A loss comes with the note `why`: `colours`, `stranded` (and `hole`, by its number), `stuck` or `search`.
  /// The analyst must outlive the job.
  Job<Analysis> study(Puzzle puzzle, Budget budget);

 private:
  void turnTo(const Puzzle& puzzle);
  [[nodiscard]] bool followsALoss(Pegs pegs, int jumpsBack) const;
  [[nodiscard]] Outcome recall(Pegs pegs) const;
  void remember(Pegs pegs, const Outcome& outcome);

  Searcher searcher_{Method::both};
  Puzzle last_;
  std::map<Pegs, Jump> winningJumps_;
  std::set<Pegs> lost_;
};

}  // namespace numtoys::pegs
