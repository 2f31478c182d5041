// What the toy says: of a move, of a position, and on the rungs of the hint ladder.
#include "toys/sheep/album.hpp"

namespace numtoys::sheep {
namespace {

std::string taskOf(const Puzzle& puzzle) {
  const std::string task = say(puzzle.gap ? "sheep.begin.gap" : "sheep.begin", puzzle.sheep);
  return puzzle.apart ? task + ' ' + say("sheep.begin.apart") : task;
}

std::string albumNews(const Toy::State& state, const Context& context) {
  const Album album(state.puzzle, context.finds);
  const std::optional<Album::Twin> twin = album.twinOf(state.flock());
  if (twin && twin->symmetry != 0) {
    return say("sheep.repeat", say(idOf("sheep.symmetry", twin->symmetry)), twin->slot + 1,
               join(penNames(album.size, album.slots[twin->slot].found)));
  }
  if (album.total > 0 && album.filled == album.total) return say("sheep.complete", album.total);
  if (!twin) return say("sheep.go-on");
  if (!context.justFound) return say("sheep.known", twin->slot + 1);
  return context.counters && album.total > 0 ? say("sheep.new.of", album.filled, album.total) : say("sheep.new");
}

/// Why the sheep belongs in `pen`, when `others` stay and `later` more are still to come.
std::string reasonFor(const Puzzle& puzzle, const Pens& others, int pen, int later, const Pens& missed) {
  if (puzzle.gap) return say("sheep.why.gap", penName(puzzle.size, missed.first()));
  const Pens gaps = unwatchedBy(puzzle.size, others);
  const Pens rest = gaps - sightFrom(puzzle.size, pen);
  if (gaps.empty()) return say("sheep.why.spare");
  if (rest.empty()) return say("sheep.why.last", namedOrCounted(puzzle.size, gaps));
  return say("sheep.why.share", (gaps - rest).count(), namedOrCounted(puzzle.size, rest), later);
}

}  // namespace

std::string namedOrCounted(int size, const Pens& pens) {
  if (pens.count() > 6) return say("sheep.pens.counted", pens.count());
  return say("sheep.pens.named", pens.count(), listed(penNames(size, pens)));
}

std::string Toy::narrate(const State& before, Move move, const State& /*after*/) {
  const int size = before.puzzle.size;
  if (move.from == outside) return say("sheep.placed", penName(size, move.to));
  if (move.to == outside) return say("sheep.lifted", penName(size, move.from));
  return say("sheep.moved", penName(size, move.from), penName(size, move.to));
}

std::string Toy::describe(const State& state, const Context& context) {
  const Puzzle& puzzle = state.puzzle;
  const Pens flock = state.flock();
  if (flock.empty()) return taskOf(puzzle);
  const Pens gaps = unwatchedBy(puzzle.size, flock);
  Words sentences{gaps.empty() ? say("sheep.all-watched") : say("sheep.gaps", namedOrCounted(puzzle.size, gaps))};
  if (puzzle.apart && !crowdedIn(flock).empty()) {
    sentences.push_back(say("sheep.crowded", listed(penNames(puzzle.size, crowdedIn(flock)))));
  }
  if (status(state) == Status::solved) {
    sentences.push_back(albumNews(state, context));
  } else if (puzzle.gap && gaps.empty()) {
    sentences.push_back(say("sheep.need-gap"));
  } else {
    sentences.push_back(state.waiting() > 0 ? say("sheep.to-place", state.waiting()) : say("sheep.move-one"));
  }
  return join(sentences);
}

std::string Toy::idea(const State& state) {
  const Pens flock = state.flock();
  if (status(state) == Status::solved) return say("sheep.idea.again");
  if (state.puzzle.apart && !crowdedIn(flock).empty()) return say("sheep.idea.crowded");
  if (state.puzzle.gap) return say("sheep.idea.gap");
  if (flock.empty()) return say(state.puzzle.sheep == 1 ? "sheep.idea.alone" : "sheep.idea.start");
  if (state.waiting() == 0) return say("sheep.idea.full");
  if (unwatchedBy(state.puzzle.size, flock).empty()) return say("sheep.idea.spare");
  return say(state.waiting() == 1 ? "sheep.idea.last" : "sheep.idea.more");
}

Advice Toy::advise(const State& state, const Analysis& analysis) {
  const Puzzle& puzzle = state.puzzle;
  const int size = puzzle.size;
  Pens staying = state.flock();
  Pens arriving;
  Words steps;
  for (const std::string& text : analysis.solution) {
    const Move move = *readMove(state, text);
    arriving.add(move.to);
    if (move.from != outside) staying.remove(move.from);
    steps.push_back(move.from == outside ? say("sheep.step.place", penName(size, move.to))
                                         : say("sheep.step.move", penName(size, move.from), penName(size, move.to)));
  }
  const Move first = *readMove(state, analysis.solution.front());
  const Pens missed = unwatchedBy(size, staying | arriving);
  const Pens gaps = unwatchedBy(size, staying);

  Advice advice;
  Pens look;
  if (first.from != outside) {
    look.add(first.from);
    advice.where = say("sheep.where.stray", penName(size, first.from));
  } else if (puzzle.gap) {
    look.add(missed.first());
    advice.where = say("sheep.where.gap", penName(size, missed.first()));
  } else if (gaps.empty()) {
    look = allPens(size) - staying;
    advice.where = say("sheep.where.spare");
  } else if (steps.size() == 1 && gaps.count() > 1 && !staying.empty()) {
    look = gaps;
    advice.where = say("sheep.where.last", namedOrCounted(size, gaps));
  } else {
    for (int column = 0; column < size; ++column) look.add(penAt(rowOf(first.to), column));
    look = look - staying;
    advice.where = say("sheep.where.row", rowOf(first.to) + 1);
  }
  for (const int pen : look) advice.look.push_back(idOf("pen", pen));

  const std::string reason = reasonFor(puzzle, staying, first.to, arriving.count() - 1, missed);
  advice.why = first.from == outside ? say("sheep.do.place", penName(size, first.to), reason)
                                     : say("sheep.do.move", penName(size, first.from), penName(size, first.to), reason);
  advice.way = say(puzzle.gap ? "sheep.way.gap" : "sheep.way", listed(steps), namedOrCounted(size, missed));
  return advice;
}

}  // namespace numtoys::sheep
