// Positions as machine words, and the sums over their bits that the searches need for every position.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstdint>
#include <vector>

#include "toys/pegs/solver/symmetry.hpp"

namespace numtoys::pegs {

/// The word for grids of up to `narrowPlaces`, and for all larger ones.
using Narrow = uint64_t;
using Wide = __uint128_t;
inline constexpr int narrowPlaces = 61;

inline int lowestBit(Narrow bits) { return std::countr_zero(bits); }
inline int lowestBit(Wide bits) {
  const auto low = static_cast<Narrow>(bits);
  return low != 0 ? lowestBit(low) : 64 + lowestBit(static_cast<Narrow>(bits >> 64));
}
inline int bitCount(Narrow bits) { return std::popcount(bits); }
inline int bitCount(Wide bits) {
  return bitCount(static_cast<Narrow>(bits)) + bitCount(static_cast<Narrow>(bits >> 64));
}

/// A word to hash.
inline Narrow folded(Narrow bits) { return bits; }
inline Narrow folded(Wide bits) {
  return static_cast<Narrow>(bits) + (static_cast<Narrow>(bits >> 64) * 0xBF58476D1CE4E5B9);
}

/// `places` gives the bit of each hole.
template <class Bits>
Bits toBits(Pegs pegs, const std::vector<int>& places) {
  Bits bits = 0;
  for (const int hole : pegs.holes()) bits |= Bits{1} << places[hole];
  return bits;
}
template <class Bits>
Pegs toPegs(Bits bits, const std::vector<int>& places) {
  Pegs pegs;
  for (int hole = 0; bits != 0 && hole < std::ssize(places); ++hole) {
    if (((bits >> places[hole]) & 1) != 0) pegs = pegs.toggled(hole);
  }
  return pegs;
}

/// A position under each symmetry. Where there are fewer than eight, some come twice.
template <class Bits>
using Images = std::array<Bits, mostSymmetries>;

/// The least of the images once each has had its change.
inline Wide leastAfter(const Images<Wide>& images, const Images<Wide>& change) {
  Wide least = images[0] ^ change[0];
  for (size_t way = 1; way < images.size(); ++way) least = std::min(least, images[way] ^ change[way]);
  return least;
}

/// Vector units have a minimum for doubles but not for 64-bit integers. With 010 in its top three bits, a word reads as
/// an ordinary double, and such doubles are in the same order as the words.
inline Narrow leastAfter(const Images<Narrow>& images, const Images<Narrow>& change) {
  using Pair = Narrow __attribute__((vector_size(16)));
  using Doubles = double __attribute__((vector_size(16)));
  constexpr Narrow topBits = Narrow{1} << 62;
  const auto pair = [&](size_t at) {
    return std::bit_cast<Doubles>((Pair{images[at], images[at + 1]} | topBits) ^ Pair{change[at], change[at + 1]});
  };
  const auto lesser = [](Doubles left, Doubles right) { return right < left ? right : left; };
  const Doubles least = lesser(lesser(pair(0), pair(2)), lesser(pair(4), pair(6)));
  return std::bit_cast<Narrow>(std::min(least[0], least[1])) ^ topBits;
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

}  // namespace numtoys::pegs
