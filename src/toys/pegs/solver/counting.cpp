// Counts solutions. Each passes through one position where the two sweeps meet, so their number is the sum over those
// positions of the ways there times the ways on.
#include <utility>

#include "toys/pegs/solver/meeting.hpp"
#include "toys/pegs/solver/search.hpp"

namespace numtoys::pegs {
namespace {

BigInt toBigInt(Wide number) {
  return (BigInt(static_cast<uint64_t>(number >> 64)) << 64) + BigInt(static_cast<uint64_t>(number));
}

/// A sum of products of any size, kept in a machine word for as long as it fits.
class Total {
 public:
  void add(Wide left, Wide right) {
    if (((left | right) >> 63) != 0) {
      large_ = large_ + (toBigInt(left) * toBigInt(right));
      return;
    }
    small_ += Wide{static_cast<uint64_t>(left)} * static_cast<uint64_t>(right);
    if ((small_ >> 127) != 0) large_ = large_ + toBigInt(std::exchange(small_, 0));
  }
  [[nodiscard]] BigInt value() const { return large_ + toBigInt(small_); }

 private:
  Wide small_ = 0;
  BigInt large_;
};

struct Count {
  std::optional<BigInt> solutions;
  bool overflowed = false;
};

template <class Bits>
Job<Count> countWith(Puzzle puzzle, Budget budget) {
  // Images may be merged if either end is symmetric, for then the ways from that end are the same for each image.
  const std::vector<Symmetry> ofStart = symmetriesOf(*puzzle.board, puzzle.pegs);
  const std::vector<Symmetry> ofFinishes = symmetriesOf(*puzzle.board, puzzle.finishes());
  Course<Bits> course(puzzle.board, puzzle.finishes(), ofStart.size() > ofFinishes.size() ? ofStart : ofFinishes);
  Meeting<Tallied<Bits>> meeting(course, puzzle.pegs, std::make_shared<size_t>(budget.bytes));
  // Both tallies cover all the images of a position, so their product is too large by the number of images.
  std::vector<Total> byImages(mostSymmetries + 1);
  Job<bool> search = meeting.run([&](const Tallied<Bits>& near, const Tallied<Bits>& far) {
    byImages[course.grid.imageCount(near.position)].add(near.ways, far.ways);
    return true;
  });
  Count count;
  for (int turn = 0; search.advance(); ++turn) {
    if (turn == budget.turns) co_return count;
    co_yield search.progress();
  }
  count.overflowed = meeting.overflowed();
  if (!search.finish()) co_return count;
  BigInt sum;
  for (size_t images = 1; images <= mostSymmetries; ++images) sum = sum + (byImages[images].value() / images);
  count.solutions = sum;
  co_return count;
}

}  // namespace

Job<std::optional<BigInt>> countSolutions(Puzzle puzzle, Budget budget) {
  const Pegs finishes = puzzle.finishes();
  if (finishes == Pegs() || puzzle.board->legalJumps(puzzle.pegs).empty()) {
    co_return BigInt(puzzle.pegs.count() == 1 && finishes.has(puzzle.pegs.first()) ? 1 : 0);
  }
  if (fitsNarrow(*puzzle.board)) {
    Job<Count> narrow = countWith<Narrow>(puzzle, budget);
    while (narrow.advance()) co_yield narrow.progress();
    const Count count = narrow.finish();
    if (!count.overflowed) co_return count.solutions;
  }
  Job<Count> wide = countWith<Wide>(puzzle, budget);
  while (wide.advance()) co_yield wide.progress();
  co_return wide.finish().solutions;
}

}  // namespace numtoys::pegs
