#include "game/history.hpp"

#include <utility>

namespace numtoys {
namespace {

constexpr size_t mostChapters = 200;

}  // namespace

History::History(Game game) { chapters_.push_back({std::move(game)}); }

Result<Step> History::play(std::string_view move) {
  Result<Step> step = chapters_[open_].game.play(move);
  while (step && chapters_.size() > open_ + 1) chapters_.pop_back();
  return step;
}

void History::open(Chapter chapter) {
  while (chapters_.size() > open_ + 1) chapters_.pop_back();
  chapters_.back().exit = game().played();
  if (chapters_.size() == mostChapters) chapters_.erase(chapters_.begin());
  chapters_.push_back(std::move(chapter));
  open_ = chapters_.size() - 1;
}

void History::begin(Game next) { open({std::move(next)}); }

void History::beginSolving() { open({game(), game().played(), 0, true}); }

Result<Step> History::playSolving(std::string_view move) {
  Result<Step> step = play(move);
  chapters_[open_].floor = game().played();
  return step;
}

void History::goBackTo(size_t moves) {
  Chapter& chapter = chapters_[open_];
  chapter.game.goTo(moves);
  chapter.floor = std::min(chapter.floor, moves);
}

void History::undo() {
  if (game().played() > chapters_[open_].floor || (open_ == 0 && game().played() > 0)) {
    goBackTo(game().played() - 1);
  } else if (open_ > 0) {
    --open_;
  }
}

void History::redo() {
  Chapter& chapter = chapters_[open_];
  if (open_ + 1 < chapters_.size() && game().played() == chapter.exit) {
    ++open_;
  } else if (game().undone() > 0) {
    chapter.game.goTo(game().played() + 1);
  }
}

}  // namespace numtoys
