#include "toys/sheep/solver/count.hpp"

#include <limits>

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

Job<Plan> planCount(Puzzle puzzle, Survey survey) {
  const FlockTree flocks(puzzle.size, puzzle.apart);
  Plan excluding{Method::excluding, std::numeric_limits<double>::infinity()};
  if (!puzzle.apart) {
    const GapTree gaps(puzzle.size, puzzle.sheep, 0);
    Job<double> estimate = estimateSteps(&gaps, gaps.root(), survey);
    while (estimate.advance()) co_yield 0;
    survey.enough = excluding.steps = estimate.finish();
  }
  std::vector<FlockTree::Node> roots(1, flocks.root(puzzle.sheep));
  if (puzzle.apart && puzzle.gap) roots.push_back(unwatchingRoot(flocks, puzzle.sheep));
  Plan placing;
  for (const FlockTree::Node& root : roots) {
    Job<double> estimate = estimateSteps(&flocks, root, survey);
    while (estimate.advance()) co_yield 0;
    placing.steps += estimate.finish();
  }
  co_return excluding.steps < placing.steps ? excluding : placing;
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
