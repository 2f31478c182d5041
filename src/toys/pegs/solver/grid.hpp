// A board as the searches see it: a position is a word with one bit for each place of the grid, so that all the jumps
// along one axis are found by two shifts.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstdint>
#include <utility>
#include <vector>

#include "toys/pegs/solver/symmetry.hpp"

namespace numtoys::pegs {

/// The word for grids of up to 64 places, and for all larger ones.
using Narrow = uint64_t;
using Wide = __uint128_t;

inline bool fitsNarrow(const Board& board) { return board.width() * board.height() <= 64; }

inline int lowestBit(Narrow bits) { return std::countr_zero(bits); }
inline int lowestBit(Wide bits) {
  const auto low = static_cast<Narrow>(bits);
  return low != 0 ? lowestBit(low) : 64 + lowestBit(static_cast<Narrow>(bits >> 64));
}
inline int bitCount(Narrow bits) { return std::popcount(bits); }
inline int bitCount(Wide bits) {
  return bitCount(static_cast<Narrow>(bits)) + bitCount(static_cast<Narrow>(bits >> 64));
}

/// Adds up a row of numbers over the pegs of a position, with one look-up for each eight places.
template <class Bits, class Row>
class PegSums {
 public:
  /// `rows` has one for each place of the grid.
  void fill(const std::vector<Row>& rows) {
    sums_.resize((rows.size() + 7) / 8);
    for (size_t place = 0; place < rows.size(); ++place) {
      std::array<Row, 256>& sums = sums_[place / 8];
      const size_t bit = size_t{1} << (place % 8);
      for (size_t lower = 0; lower < bit; ++lower) sums[bit + lower] = plus(sums[lower], rows[place]);
    }
  }

  [[nodiscard]] Row of(Bits position, Row sum = {}) const {
    for (const std::array<Row, 256>& sums : sums_) {
      sum = plus(sum, sums[static_cast<uint8_t>(position)]);
      position >>= CHAR_BIT;
    }
    return sum;
  }

 private:
  static Row plus(Row sum, const Row& more) {
    for (size_t at = 0; at < sum.size(); ++at) sum[at] += more[at];
    return sum;
  }

  std::vector<std::array<Row, 256>> sums_;
};

template <class Bits>
class Grid {
 public:
  /// A position under each symmetry. Where there are fewer than eight, some come twice.
  using Images = std::array<Bits, mostSymmetries>;

  struct Axis {
    int step = 0;    ///< From one place to the next.
    Bits lines = 0;  ///< The first holes of three in line.
    Bits pairs = 0;  ///< The first holes of two side by side.
    /// At twice the first place of a line: the jump backwards, and then the jump forwards.
    std::vector<uint16_t> jumps;
  };

  Grid(std::shared_ptr<const Board> board, std::vector<Symmetry> symmetries)
      : board_(std::move(board)), symmetries_(std::move(symmetries)), full_(bitsOf(board_->full())) {
    std::vector<Images> images(placeCount());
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
  [[nodiscard]] int placeOf(int hole) const {
    return (board_->placeOf(hole).row * board_->width()) + board_->placeOf(hole).column;
  }

  [[nodiscard]] Bits bitsOf(Pegs pegs) const {
    Bits bits = 0;
    for (const int hole : pegs.holes()) bits |= bitOf(hole);
    return bits;
  }
  [[nodiscard]] Pegs pegsOf(Bits bits) const {
    Pegs pegs;
    for (int hole = 0; bits != 0 && hole < board_->holeCount(); ++hole) {
      if ((bits & bitOf(hole)) != 0) pegs = pegs.toggled(hole);
    }
    return pegs;
  }

  [[nodiscard]] bool isSymmetric() const { return symmetries_.size() > 1; }
  [[nodiscard]] Images imagesOf(Bits position) const { return images_.of(position); }
  /// The least of a position's images, which stands for them all.
  [[nodiscard]] Bits standard(Bits position) const {
    return isSymmetric() ? std::ranges::min(imagesOf(position)) : position;
  }
  /// How many different images a position has.
  [[nodiscard]] size_t imageCount(Bits position) const {
    const Images images = imagesOf(position);
    return symmetries_.size() / std::count(images.begin(), images.begin() + symmetries_.size(), position);
  }

  /// The three holes that a jump changes, under each symmetry. Jumps are numbered as on the board.
  [[nodiscard]] const Images& changeOf(size_t jump) const { return changes_[jump]; }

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
  Bits full_;
  PegSums<Bits, Images> images_;
  std::vector<Axis> axes_;
  std::vector<Images> changes_;
};

}  // namespace numtoys::pegs
