// Undo and Redo across games, so that Restart, a new setup and Solve can be taken back like a move.
#pragma once

#include <vector>

#include "game/game.hpp"

namespace numtoys {

class History {
 public:
  explicit History(Game game);

  [[nodiscard]] const Game& game() const { return chapters_[open_].game; }
  /// Solve has had a hand in this game, so finishing it earns nothing.
  [[nodiscard]] bool assisted() const { return chapters_[open_].assisted; }
  [[nodiscard]] bool canUndo() const { return open_ > 0 || game().played() > 0; }
  [[nodiscard]] bool canRedo() const { return open_ + 1 < chapters_.size() || game().undone() > 0; }

  Result<Step> play(std::string_view move);
  /// Puts another game on the board. Undo at its start brings this one back.
  void begin(Game next);
  /// Plays on, or goes back, in a copy of the game that one Undo takes away again.
  void beginSolving();
  Result<Step> playSolving(std::string_view move);
  /// Within this game only. The moves after it wait for Redo.
  void goBackTo(size_t moves);
  void undo();
  void redo();

 private:
  struct Chapter {
    Game game;
    size_t floor = 0;  ///< Undo leaves the chapter from here.
    size_t exit = 0;   ///< Where the next chapter was begun, if there is one.
    bool assisted = false;
  };

  void open(Chapter chapter);

  std::vector<Chapter> chapters_;
  size_t open_ = 0;
};

}  // namespace numtoys
