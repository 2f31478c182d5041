// What the toy says: of a move, of a position, and on the rungs of the hint ladder.
#include <cstdlib>
#include <utility>

#include "toys/frogs/frogs.hpp"

namespace numtoys::frogs {
namespace {

bool isHop(Toy::Move move) { return std::abs(move.to - move.from) == 2; }

std::string reasonFor(const Row& row, Toy::Move move) {
  const std::vector<int> pads = movers(row);
  if (pads.size() == 1) return say("frogs.why.only");
  for (const int pad : pads) {
    const Row after = afterLeap(row, pad);
    if (const std::optional<int> wall = findWall(after)) return say("frogs.why.wall", pad + 1, teamName(after[*wall]));
  }
  return say(isHop(move) ? "frogs.why.hop" : "frogs.why.step");
}

}  // namespace

std::string Toy::narrate(const State& before, Move move, const State& /*after*/) {
  return say(isHop(move) ? "frogs.hopped" : "frogs.stepped", teamName(before.row[move.from]), move.to + 1);
}

std::string Toy::describe(const State& state, const Context& context) {
  const int moves = state.hops + state.steps;
  switch (status(state)) {
    case Status::solved:
      return context.counters ? say("frogs.swapped-in", moves, state.hops, state.steps) : say("frogs.swapped");
    case Status::stuck: return say("frogs.stuck");
    case Status::playing: break;
  }
  return moves == 0 ? say("frogs.begin") : "";
}

std::string Toy::idea(const State& state) {
  if (status(state) == Status::stuck || findWall(state.row)) return say("frogs.idea.blocked");
  return say(state.hops + state.steps == 0 ? "frogs.idea.start" : "frogs.idea.playing");
}

Advice Toy::advise(const State& state, const Analysis& analysis) {
  Advice advice;
  const int gap = emptyPad(state.row);
  for (int pad = std::max(gap - 2, 0); pad <= gap + 2 && pad < std::ssize(state.row); ++pad) {
    if (pad != gap) advice.look.push_back(idOf("pad", pad));
  }
  advice.where = say("frogs.where", gap + 1);

  const Move first = *readMove(state, analysis.solution.front());
  advice.why = say(isHop(first) ? "frogs.do-hop" : "frogs.do-step", teamName(state.row[first.from]), first.from + 1,
                   reasonFor(state.row, first));

  // Only one frog of a team can move without building a wall, so the lengths of the teams' turns tell the whole way.
  Words turns;
  int run = 0;
  for (size_t index = 0; index < analysis.solution.size(); ++index) {
    const auto teamOf = [&](size_t at) {
      const Move move = *readMove(state, analysis.solution[at]);
      return move.to > move.from ? green : brown;
    };
    ++run;
    if (index + 1 < analysis.solution.size() && teamOf(index + 1) == teamOf(index)) continue;
    turns.push_back(say("frogs.turn", std::exchange(run, 0), teamName(teamOf(index))));
  }
  advice.way = say("frogs.way", join(turns, ", "), analysis.solution.size());
  return advice;
}

}  // namespace numtoys::frogs
