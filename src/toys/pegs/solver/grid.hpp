// A board as the searches see it: a position is a word with one bit for each place of the grid, so that all the jumps
// along one axis are found by two shifts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "toys/pegs/solver/bits.hpp"

namespace numtoys::pegs {

inline bool fitsNarrow(const Board& board) { return board.width() * board.height() <= narrowPlaces; }

template <class Bits>
class Grid {
 public:
  struct Axis {
    int step = 0;    ///< From one place to the next.
    Bits lines = 0;  ///< The first holes of three in line.
    Bits pairs = 0;  ///< The first holes of two side by side.
    /// At twice the first place of a line: the jump backwards, and then the jump forwards.
    std::vector<uint16_t> jumps;
  };

  Grid(std::shared_ptr<const Board> board, std::vector<Symmetry> symmetries)
      : board_(std::move(board)),
        symmetries_(std::move(symmetries)),
        places_(placesOn(*board_)),
        full_(bitsOf(board_->full())) {
    std::vector<Images<Bits>> images(placeCount());
    for (int hole = 0; hole < board_->holeCount(); ++hole) {
      for (size_t way = 0; way < mostSymmetries; ++way) {
        images[placeOf(hole)][way] = bitOf(symmetries_[way % symmetries_.size()][hole]);
      }
    }
    images_.fill(images);
    for (const Jump jump : board_->jumps()) addJump(jump);
  }

  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
  [[nodiscard]] Bits full() const { return full_; }
  [[nodiscard]] int placeCount() const { return board_->width() * board_->height(); }
  [[nodiscard]] int placeOf(int hole) const { return places_[hole]; }
  /// Of each hole.
  [[nodiscard]] const std::vector<int>& places() const { return places_; }

  [[nodiscard]] Bits bitsOf(Pegs pegs) const { return toBits<Bits>(pegs, places_); }
  [[nodiscard]] Pegs pegsOf(Bits bits) const { return toPegs(bits, places_); }

  [[nodiscard]] bool isSymmetric() const { return symmetries_.size() > 1; }
  [[nodiscard]] Images<Bits> imagesOf(Bits position) const { return images_.of(position); }
  /// The least of a position's images, which stands for them all.
  [[nodiscard]] Bits standard(Bits position) const {
    return isSymmetric() ? leastAfter(imagesOf(position), {}) : position;
  }

  /// The three holes that a jump changes, under each symmetry. Jumps are numbered as on the board.
  [[nodiscard]] const Images<Bits>& changeOf(size_t jump) const { return changes_[jump]; }

  template <class Visit>
  void forEachJump(Bits position, Visit visit) const {
    for (const Axis& axis : axes_) {
      const Bits middles = position >> axis.step;
      for (Bits open = axis.lines & middles & (position ^ (middles >> axis.step)); open != 0; open &= open - 1) {
        const int place = lowestBit(open);
        visit(axis.jumps[(2 * place) + static_cast<int>((position >> place) & 1)]);
      }
    }
  }

 private:
  static std::vector<int> placesOn(const Board& board) {
    std::vector<int> places(board.holeCount());
    for (int hole = 0; hole < board.holeCount(); ++hole) {
      places[hole] = (board.placeOf(hole).row * board.width()) + board.placeOf(hole).column;
    }
    return places;
  }

  [[nodiscard]] Bits bitOf(int hole) const { return Bits{1} << placeOf(hole); }

  void addJump(Jump jump) {
    const int step = std::abs(placeOf(jump.over) - placeOf(jump.from));
    auto axis = std::ranges::find(axes_, step, &Axis::step);
    if (axis == axes_.end()) axis = axes_.insert(axis, {step, 0, 0, std::vector<uint16_t>(2 * placeCount())});
    const int first = std::min(jump.from, jump.to);
    axis->lines |= bitOf(first);
    axis->pairs |= bitOf(first) | bitOf(jump.over);
    axis->jumps[(2 * placeOf(first)) + (first == jump.from ? 1 : 0)] = static_cast<uint16_t>(changes_.size());
    changes_.push_back(imagesOf(bitOf(jump.from) | bitOf(jump.over) | bitOf(jump.to)));
  }

  std::shared_ptr<const Board> board_;
  std::vector<Symmetry> symmetries_;
  std::vector<int> places_;
  Bits full_;
  PegSums<Bits, Images<Bits>> images_;
  std::vector<Axis> axes_;
  std::vector<Images<Bits>> changes_;
};

}  // namespace numtoys::pegs
