// Decides whether a position can be played down to one peg, and counts the ways.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "contract/play.hpp"
#include "core/big_int.hpp"
#include "core/job.hpp"
#include "toys/pegs/board.hpp"

namespace numtoys::pegs {

struct Puzzle {
  std::shared_ptr<const Board> board;
  Pegs pegs;
  std::optional<int> finish;  ///< Without one, the last peg may stand anywhere.

  /// The holes for the last peg that both the goal and the colours allow.
  [[nodiscard]] Pegs finishes() const {
    const Pegs allowed = board->finishesByColour(pegs);
    return !finish ? allowed : allowed.has(*finish) ? Pegs::only(*finish) : Pegs();
  }
};

/// Where a search gives up. Work is counted and not timed, so every run gives the same answer.
struct Budget {
  size_t bytes = 0;
  /// A turn is the work between two yields, which takes about a millisecond or less.
  int turns = 0;
};

struct Outcome {
  Verdict verdict = Verdict::unknown;
  std::vector<Jump> jumps;
};

/// Either search can decide a position alone, given time.
enum class Method : uint8_t { both, beams, meeting };

/// It keeps the pagoda functions that it learns, for later positions on the same board with the same finishes.
class Searcher {
 public:
  explicit Searcher(Method method = Method::both) : method_(method) {}

  /// The searcher must outlive the job.
  Job<Outcome> solve(Puzzle puzzle, Budget budget);

 private:
  Method method_;
  std::shared_ptr<const Board> board_;
  Pegs finishes_;
  Memory course_;
};

/// The number of winning sequences of jumps, each counted `weight` times; nothing when the budget is too small.
Job<std::optional<BigInt>> countSolutions(Puzzle puzzle, Budget budget, uint64_t weight = 1);

/// For two sweeps that have made `depth` of a game's jumps between them. The layers grow, so late ones count for most.
inline double meetingProgress(double depth, int jumps) {
  const double done = depth / jumps;
  return done * done * done * done;
}

}  // namespace numtoys::pegs
