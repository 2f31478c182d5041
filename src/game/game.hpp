// A setup and the moves made from it, with every position on the way. Moves that were undone wait for Redo.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "contract/any_toy.hpp"
#include "core/record.hpp"

namespace numtoys {

class Game {
 public:
  static Result<Game> start(const AnyToy& toy, const Keys& setup);

  [[nodiscard]] const AnyToy& toy() const { return *toy_; }
  [[nodiscard]] const Keys& setup() const { return setup_; }
  /// Moves made and not undone.
  [[nodiscard]] size_t played() const { return played_; }
  [[nodiscard]] size_t undone() const { return steps_.size() - 1 - played_; }
  [[nodiscard]] const AnyState& now() const { return *steps_[played_].after; }
  /// The move with this number, counted from 1, and the position after it. Step 0 is the start.
  [[nodiscard]] const Step& step(size_t number) const { return steps_[number]; }
  /// With the first `moves` moves.
  [[nodiscard]] Record record(size_t moves) const;
  [[nodiscard]] Record record() const { return record(played_); }

  /// Forgets the undone moves, unless it repeats the first of them.
  Result<Step> play(std::string_view move);
  /// Back or forward to where `moves` moves had been made.
  void goTo(size_t moves) { played_ = moves; }

 private:
  Game(const AnyToy& toy, Opening opening);

  const AnyToy* toy_;
  Keys setup_;
  std::vector<Step> steps_;
  size_t played_ = 0;
};

/// A game as far as its record could be followed.
struct Replay {
  Game game;
  Refusal fault;  ///< Why it stops early, if it does: an illegal move, or a link that was cut short.
};

Result<Replay> replay(const Record& record);
Result<Replay> replay(std::string_view recordText);

std::string_view nameOf(Status status);
std::string_view nameOf(Verdict verdict);
/// The toy's own description of the position, led by the word "Solved" when it is.
std::string describe(const AnyState& state, const Context& context);

}  // namespace numtoys
