// The save file, format 1: what is stored for each toy, and what Export writes for all of them. docs/formats.md defines
// it.
//
//   numtoys save 1
//   game v=1&toy=sheep&size=4&sheep=3&n=1&moves=a
//   progress toy=sheep&done=two&finds=a-b-c,a-c-i
//   end
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/keys.hpp"

namespace numtoys {

inline constexpr int saveVersion = 1;

struct ToySave {
  std::string toy;
  std::string game;   ///< The record of the player's own game.
  std::string visit;  ///< The record of a game that came by a link, kept apart so that it replaces nothing.
  Words done;         ///< Ids of challenges.
  Words finds;
  Keys options;

  /// Progress only grows, so the union of two saves loses nothing.
  void addProgress(const ToySave& other);
  bool operator==(const ToySave& other) const = default;
};

/// Refuses the whole file if any of it is damaged. It does not try the records; see checkGames.
Result<std::vector<ToySave>> readSave(std::string_view bytes);
std::string writeSave(std::span<const ToySave> saves);
/// The save, if its games open whole.
Result<ToySave> checkGames(ToySave save);

}  // namespace numtoys
