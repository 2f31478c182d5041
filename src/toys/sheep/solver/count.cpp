#include "toys/sheep/solver/count.hpp"

#include "toys/sheep/solver/flock_tree.hpp"
#include "toys/sheep/solver/gap_tree.hpp"

namespace numtoys::sheep {
namespace {

/// Burnside's lemma: the number of different arrangements is the average, over the eight symmetries, of the number that
/// each leaves unchanged. The two quarter turns leave equally many, and so do each two mirrors of one kind.
struct SymmetryKind {
  int symmetry;
  int eighths;
};

std::vector<SymmetryKind> kindsFor(bool every) {
  if (every) return {{0, symmetries}};
  return {{0, 1}, {1, 2}, {2, 1}, {mirrored, 2}, {mirrored + 1, 2}};
}

/// The flocks that keep apart, whatever they watch.
FlockTree::Node unwatchingRoot(const FlockTree& tree, int sheep) {
  FlockTree::Node root = tree.root(sheep);
  root.unwatched = {};
  return root;
}

template <class Tree>
Job<BigInt> addUp(const Tree* tree, typename Tree::Node root, Share share, double* steps) {
  Walk<Tree> walk(*tree, root, share);
  const double before = *steps;
  while (walk.advance()) {
    *steps = before + walk.steps;
    co_yield 0;
  }
  co_return tree->total(walk.tally);
}

}  // namespace

Plan planCount(const Puzzle& puzzle) {
  const FlockTree flocks(puzzle.size, puzzle.apart);
  const FlockTree::Node root = flocks.root(puzzle.sheep);
  if (puzzle.apart) {
    const double extra = puzzle.gap ? estimateSteps(flocks, unwatchingRoot(flocks, puzzle.sheep), mostSteps) : 0;
    return {Method::placing, estimateSteps(flocks, root, mostSteps) + extra};
  }
  const GapTree gaps(puzzle.size, puzzle.sheep, 0);
  const double excluding = estimateSteps(gaps, gaps.root(), mostSteps);
  const double placing = estimateSteps(flocks, root, excluding);
  return excluding < placing ? Plan{Method::excluding, excluding} : Plan{Method::placing, placing};
}

Job<BigInt> countEighths(Puzzle puzzle, bool every, Plan plan, Share share) {
  double steps = 0;
  const double expected = plan.steps / share.count;
  const FlockTree flocks(puzzle.size, puzzle.apart, every);
  const std::vector<SymmetryKind> kinds = kindsFor(every);

  BigInt watching;
  if (plan.method == Method::placing) {
    Job<BigInt> sum = addUp(&flocks, flocks.root(puzzle.sheep), share, &steps);
    while (sum.advance()) co_yield progressOf(steps, expected);
    watching = sum.finish() * symmetries;
  } else {
    for (const SymmetryKind kind : kinds) {
      const GapTree gaps(puzzle.size, puzzle.sheep, kind.symmetry);
      Job<BigInt> sum = addUp(&gaps, gaps.root(), share, &steps);
      while (sum.advance()) co_yield progressOf(steps, expected);
      watching = watching + (sum.finish() * kind.eighths);
    }
  }
  if (!puzzle.gap) co_return watching;

  // Those that miss a pen are all the rest.
  BigInt all;
  if (puzzle.apart) {
    Job<BigInt> sum = addUp(&flocks, unwatchingRoot(flocks, puzzle.sheep), share, &steps);
    while (sum.advance()) co_yield progressOf(steps, expected);
    all = sum.finish() * symmetries;
  } else if (share.index == 0) {
    for (const SymmetryKind kind : kinds) {
      all = all + (GapTree(puzzle.size, puzzle.sheep, kind.symmetry).allFlocks() * kind.eighths);
    }
  }
  co_return all - watching;
}

}  // namespace numtoys::sheep
