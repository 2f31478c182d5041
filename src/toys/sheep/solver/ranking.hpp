// Orders pens by how much of a target each one sees. Both search trees branch in this order.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "toys/sheep/board.hpp"

namespace numtoys::sheep {

/// What is seen from each pen.
using Sights = std::array<Pens, penNumbers>;

inline Sights sightsOn(int size) {
  Sights sights;
  for (const int pen : allPens(size)) sights[pen] = sightFrom(size, pen);
  return sights;
}

/// Each pen as a set. Writing one word of a bitboard and then reading all four as a vector stalls the processor, so the
/// inner loops add and remove pens with these.
inline constexpr std::array<Pens, penNumbers> alone = [] {
  std::array<Pens, penNumbers> sets;
  for (int pen = 0; pen < penNumbers; ++pen) sets[pen].add(pen);
  return sets;
}();

struct Ranked {
  uint8_t pen;
  uint8_t gain;
};

class Ranking {
 public:
  /// A counting sort, largest gain first. No pen may see more than 255 of the target.
  Ranking(const Sights& sights, const Pens& pens, const Pens& target) {
    std::array<Ranked, penNumbers> unsorted;
    std::array<uint16_t, penNumbers> starts{};
    int best = 0;
    for (const int pen : pens) {
      const int gain = (sights[pen] & target).count();
      unsorted[count_++] = {static_cast<uint8_t>(pen), static_cast<uint8_t>(gain)};
      ++starts[gain];
      best = std::max(best, gain);
    }
    for (int gain = best, start = 0; gain >= 0; --gain) start += std::exchange(starts[gain], start);
    for (int index = 0; index < count_; ++index) entries_[starts[unsorted[index].gain]++] = unsorted[index];
  }

  [[nodiscard]] int size() const { return count_; }
  [[nodiscard]] const Ranked* begin() const { return entries_.data(); }
  [[nodiscard]] const Ranked* end() const { return entries_.data() + count_; }
  const Ranked& operator[](int index) const { return entries_[index]; }
  [[nodiscard]] const Ranked& last() const { return entries_[count_ - 1]; }
  void dropLast() { --count_; }

  /// The sum of `count` gains from place `first` on.
  [[nodiscard]] int sum(int first, int count) const {
    int total = 0;
    for (int index = first; index < first + count; ++index) total += entries_[index].gain;
    return total;
  }

 private:
  std::array<Ranked, penNumbers> entries_;
  int count_ = 0;
};

}  // namespace numtoys::sheep
