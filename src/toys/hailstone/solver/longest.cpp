// The starts that take more steps than any smaller one. Most cannot, and are never flown:
//
// - an even start, unless its half held the record;
// - a start on the flight of a smaller one;
// - a family that comes to the same numbers as a smaller family, in the same number of steps.
//
// The others fly in batches until a bound rules them out. The records already found tell the most steps that any
// number of b bits can take, so a flight that has sunk to b bits too early is given up.
#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/random.hpp"
#include "toys/hailstone/solver/searches.hpp"
#include "toys/hailstone/solver/strides.hpp"

namespace numtoys::hailstone {
namespace {

constexpr int plainBits = 12;
/// A block of starts is 2^rowBits from each family.
constexpr int rowBits = 8;
constexpr int mostFamilyBits = 20;
/// Every share searches the lowest 2^-5 of the range whole, because bounds must come from a complete search.
constexpr int commonBits = 5;
constexpr size_t batchSize = 384;
constexpr size_t familiesATurn = 256;
/// A jump must not pass through 1, nor overflow: it multiplies by less than 2^8.
constexpr uint64_t leastJumping = Jumps::count;
constexpr uint64_t mostJumping = uint64_t{1} << 56;

/// Splits families that are in ascending order, and of those that have come together keeps the smallest.
std::vector<Family> distinctHalves(const std::vector<Family>& families) {
  std::vector<uint64_t> seen(std::bit_ceil(4 * families.size()));
  std::vector<Family> halves;
  halves.reserve(2 * families.size());
  for (uint64_t bit = 0; bit < 2; ++bit) {
    for (const Family& family : families) {
      const Family half = family.half(bit);
      // The value is less than the power, so their sum tells both.
      const uint64_t key = half.value + powersOfThree[half.triplings];
      auto slot = static_cast<size_t>(scrambled(key)) & (seen.size() - 1);
      while (seen[slot] != 0 && seen[slot] != key) slot = (slot + 1) & (seen.size() - 1);
      if (std::exchange(seen[slot], key) == 0) halves.push_back(half);
    }
  }
  return halves;
}

/// Looks through one block for starts that beat the records before it.
class Block {
 public:
  /// `records` are those before `first`, and they are complete for numbers of up to `knownBits` bits.
  Block(uint64_t first, uint64_t end, int familyBits, const Starts& records, int knownBits)
      : familyBits_(familyBits),
        firstUpper_(first >> familyBits),
        lastUpper_((end - 1) >> familyBits),
        toBeat_(summarise(records.back()).steps) {
    for (const uint64_t record : records) {
      const int64_t needed = Flyer::scored(toBeat_ - summarise(record).steps + 1);
      for (auto bits = static_cast<int>(std::bit_width(record)); bits <= knownBits; ++bits) needed_[bits] = needed;
    }
    for (size_t remainder = 0; remainder < leaders_.size(); ++remainder) {
      for (uint64_t upper = firstUpper_; upper <= lastUpper_; ++upper) {
        if (!followsSmaller((upper << familyBits) + remainder)) leaders_[remainder].push_back(upper);
      }
    }
  }

  void search(std::span<const Family> families, Starts& found) {
    Flyer* end = batch_.data();
    for (const Family& family : families) {
      const uint64_t factor = powersOfThree[family.triplings];
      const Flyer base{family.value, Flyer::scored(family.steps()) + static_cast<int64_t>(family.residue)};
      if (family.residue % 2 == 0 || !mayWin({base.value + (lastUpper_ * factor), base.tag})) continue;
      const int shift = familyBits_;
      for (const uint64_t upper : leaders_[static_cast<size_t>(family.residue % 9)]) {
        *end++ = {base.value + (upper * factor), base.tag + static_cast<int64_t>(upper << shift)};
      }
      if (end >= batch_.data() + batchSize) fly(std::exchange(end, batch_.data()), found);
    }
    fly(end, found);
  }

 private:
  [[nodiscard]] bool mayWin(const Flyer& flyer) const { return flyer.tag >= needed_[std::bit_width(flyer.value | 1)]; }

  void fly(Flyer* end, Starts& found) {
    const Jumps& jumps = Jumps::table();
    while (end != batch_.data()) {
      // Every flight is written back, and one that is given up is overwritten by the next: no branch to mispredict.
      Flyer* kept = batch_.data();
      for (const Flyer* flyer = kept; flyer != end; ++flyer) {
        if (flyer->value - leastJumping >= mostJumping - leastJumping) [[unlikely]] {
          if (summarise(flyer->start()).steps > toBeat_) found.push_back(flyer->start());
          continue;
        }
        const Flyer next{jumps.after(flyer->value),
                         flyer->tag + Flyer::scored(jumps.steps[Jumps::rowOf(flyer->value)])};
        *kept = next;
        kept += mayWin(next) ? 1 : 0;
      }
      end = kept;
    }
  }

  int familyBits_;
  uint64_t firstUpper_;
  uint64_t lastUpper_;
  int toBeat_;
  /// By the bits of a flight's value: the steps that it must have made already to have any chance.
  std::array<int64_t, 65> needed_{};
  /// By a family's residue modulo 9: the upper parts of its starts that follow no smaller one.
  std::array<Starts, 9> leaders_;
  std::vector<Flyer> batch_ = std::vector<Flyer>(batchSize + (size_t{1} << rowBits));
};

}  // namespace

Job<Starts> findLongFlights(uint64_t below, Share share) {
  uint64_t first = uint64_t{1} << plainBits;
  Starts records(static_cast<size_t>(std::min(first, below) - 1));
  std::iota(records.begin(), records.end(), 1);
  records = recordsAmong(records, below, Measure::steps);

  const int sharedBits = static_cast<int>(std::bit_width(below)) - commonBits;
  std::vector<Family> families(1);
  while (first < below) {
    const int doneBits = static_cast<int>(std::bit_width(first)) - 1;
    const int familyBits = std::min(doneBits - rowBits, mostFamilyBits);
    while (families.front().strides < familyBits) families = distinctHalves(families);
    const uint64_t end = std::min(first + (uint64_t{1} << (familyBits + rowBits)), below);
    const Share turns = doneBits < sharedBits ? Share() : share;

    Block block(first, end, familyBits, records, share.count == 1 ? doneBits : std::min(doneBits, sharedBits));
    for (size_t from = turns.index * familiesATurn; from < families.size(); from += turns.count * familiesATurn) {
      block.search(std::span(families).subspan(from, std::min(familiesATurn, families.size() - from)), records);
      const double part = static_cast<double>(from) / static_cast<double>(families.size());
      co_yield (static_cast<double>(first) + (part * static_cast<double>(end - first))) / static_cast<double>(below);
    }
    records = recordsAmong(records, end, Measure::steps);
    first = end;
  }
  co_return records;
}

}  // namespace numtoys::hailstone
