#include "game/game.hpp"

#include <array>
#include <utility>

#include "toybox/toybox.hpp"

namespace numtoys {

Game::Game(const AnyToy& toy, Opening opening)
    : toy_(&toy), setup_(std::move(opening.setup)), steps_{{"", std::move(opening.position)}} {}

Result<Game> Game::start(const AnyToy& toy, const Keys& setup) {
  Result<Opening> opening = toy.open(setup);
  if (!opening) return opening.refusal();
  return Game(toy, std::move(*opening));
}

Record Game::record(size_t moves) const {
  Record record{std::string(toy_->id), setup_};
  for (size_t number = 1; number <= moves; ++number) record.moves.push_back(steps_[number].move);
  return record;
}

Result<Step> Game::play(std::string_view move) {
  if (played_ >= limits::recordMoves) return refuse("game.too-many-moves", limits::recordMoves);
  Result<Step> step = now().apply(move);
  if (!step) return step;
  if (undone() == 0 || steps_[played_ + 1].move != step->move) {
    steps_.resize(played_ + 1);
    steps_.push_back(*step);
  }
  ++played_;
  return step;
}

Result<Replay> replay(const Record& record) {
  if (record.toy.empty()) return refuse("game.no-toy");
  const Result<const AnyToy*> toy = findToy(record.toy);
  if (!toy) return toy.refusal();
  Result<Game> started = Game::start(**toy, record.keys);
  if (!started) return started.refusal();

  Replay result{std::move(*started), {}};
  bool isCut = record.movesPromised > record.moves.size();
  for (const std::string& move : record.moves) {
    const Result<Step> step = result.game.play(move);
    if (step) continue;
    // The stump of a move at the end of a cut link is no fault of the player's.
    if (&move == &record.moves.back() && record.movesPromised >= record.moves.size()) {
      const auto beginsWithIt = [&](const std::string& legal) { return legal.starts_with(move); };
      isCut = isCut || std::ranges::any_of(result.game.now().legal(), beginsWithIt);
      if (isCut) break;
    }
    result.fault = refuse("game.illegal-move", result.game.played() + 1, excerpt(move, 20), step.refusal().message);
    return result;
  }
  if (isCut) result.fault = refuse("game.cut-short", result.game.played(), record.movesPromised);
  return result;
}

Result<Replay> replay(std::string_view recordText) {
  const Result<Record> record = readRecord(recordText);
  if (!record) return record.refusal();
  return replay(*record);
}

std::string_view nameOf(Status status) { return std::array{"playing", "solved", "stuck"}[static_cast<size_t>(status)]; }

std::string_view nameOf(Verdict verdict) {
  return std::array{"solvable", "impossible", "unknown"}[static_cast<size_t>(verdict)];
}

std::string describe(const AnyState& state, const Context& context) {
  const std::string description = state.describe(context);
  return state.status() == Status::solved ? say("game.solved", description) : description;
}

}  // namespace numtoys
