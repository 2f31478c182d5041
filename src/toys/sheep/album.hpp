// The player's arrangements for one puzzle. A find is saved as it first stood, size and then pens: `4-a-b-c`.
#pragma once

#include <optional>
#include <vector>

#include "toys/sheep/sheep.hpp"

namespace numtoys::sheep {

/// The most arrangements that an album shows at once.
inline constexpr int albumPage = 48;

struct Album {
  struct Slot {
    Pens form;   ///< The standard form.
    Pens found;  ///< As the player found it. Empty in a blank.
  };
  struct Twin {
    int slot;
    int symmetry;  ///< It takes the arrangement on the board onto the one in the album.
  };

  /// Words of other puzzles, and words that make no sense, are passed over.
  Album(const Puzzle& puzzle, const Words& finds);
  [[nodiscard]] std::optional<Twin> twinOf(const Pens& flock) const;

  int size;
  /// When all the arrangements fit a page, each has its slot, in dictionary order. Otherwise the finds, oldest first.
  std::vector<Slot> slots;
  int filled = 0;
  int total = 0;  ///< 0 when there are too many to try while the player waits.
};

}  // namespace numtoys::sheep
