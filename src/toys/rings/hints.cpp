// What the toy says: of a move, of a position, and on the rungs of the hint ladder.
#include "toys/rings/rings.hpp"

namespace numtoys::rings {
namespace {

using Kind = Toy::Move::Kind;

/// "take ring 3 off", or "put rings 1 and 2 on".
std::string taskText(Rings on, Rings shift) {
  return say((on & shift) == 0 ? "rings.task.on" : "rings.task.off", ringsText(shift));
}

/// Each ring waits for the leftmost of its blockers, and the chain ends at a ring that can move.
std::string reasonFor(const Toy::State& state) {
  constexpr size_t mostLinks = 4;
  const Rings shift = nextShift(state.setup, state.on);
  const int first = leftmost(state.on ^ state.setup.goal);
  Words chain;
  for (int ring = first; ring > leftmost(shift); ring = leftmost(blockersOf(state.on, ring))) {
    chain.push_back(taskText(state.on, only(ring)));
  }
  if (chain.empty()) return say("rings.why.free", taskText(state.on, shift));
  const bool isLong = chain.size() > mostLinks;
  if (isLong) chain.resize(mostLinks);
  return say(isLong ? "rings.why.long-chain" : "rings.why.chain", taskText(state.on, shift),
             join(chain, say("rings.why.link") + ' '));
}

std::string wayFrom(const Toy::State& state) {
  constexpr size_t mostListed = 15;
  Words shifts;
  Rings on = state.on;
  while (on != state.setup.goal && shifts.size() < mostListed) {
    const Rings shift = nextShift(state.setup, on);
    shifts.push_back(join(numbersOf(shift), "+"));
    on ^= shift;
  }
  if (on == state.setup.goal) return say("rings.way.short", join(shifts, ", "));
  return say(state.setup.mayDouble ? "rings.way.double" : "rings.way.single", join(shifts, ", "),
             movesLeft(state.setup, state.on));
}

Advice adviseOnRiddle(const Toy::State& state) {
  const Toy::Setup& setup = state.setup;
  const int left = rankOf(setup.goal);
  const std::string digits = digitsOf(left, setup.count);
  const int ring = leftmost(state.on ^ setup.goal);
  Advice advice{say("rings.where.riddle", rankOf(setup.start), left), {idOf("ring", setup.count)}};
  advice.why = ring == 0 ? say("rings.why.answer", left, digits)
                         : say((setup.goal & only(ring)) == 0 ? "rings.why.same" : "rings.why.differs",
                               taskText(state.on, only(ring)), left, digits);
  advice.way = say("rings.way.riddle", digits, positionText(setup.goal, setup.count));
  return advice;
}

}  // namespace

std::string ringsText(Rings rings) {
  const Words numbers = numbersOf(rings);
  return say("rings.some", numbers.size(), listed(numbers));
}

std::string positionText(Rings on, int count) {
  if (on == 0) return say("rings.all-off");
  return on == allOf(count) ? say("rings.all-on") : say("rings.only", ringsText(on));
}

std::string Toy::narrate(const State& /*before*/, Move move, const State& after) {
  if (move.kind == Kind::answer) return say("rings.answered");
  if (move.kind == Kind::scrub) return say("rings.scrubbed", move.value, positionText(after.on, after.setup.count));
  const Words numbers = numbersOf(move.value);
  return say((after.on & move.value) == 0 ? "rings.came-off" : "rings.went-on", numbers.size(), listed(numbers));
}

std::string Toy::describe(const State& state, const Context& context) {
  const Setup& setup = state.setup;
  const std::string goal = positionText(setup.goal, setup.count);
  if (status(state) == Status::playing) {
    if (state.moves > 0) return "";
    return setup.riddle > 0 ? say("rings.begin.riddle", setup.riddle) : say("rings.begin", goal);
  }
  if (setup.riddle > 0) return say("rings.end.riddle", setup.riddle, goal, rankOf(setup.goal));
  if (state.wasScrubbed) return say("rings.end.scrubbed", goal);
  if (!context.counters) return say("rings.end", goal);
  const int fewest = movesLeft(setup, setup.start);
  return say(state.moves == fewest ? "rings.end.fewest" : "rings.end.longer", goal, state.moves, fewest);
}

std::string Toy::idea(const State& state) {
  if (state.setup.riddle > 0) return say("rings.idea.riddle");
  if (status(state) == Status::solved) return say("rings.idea.over");
  if (state.moves == 0) return say("rings.idea.start");
  const bool hasStrayed = state.moves + movesLeft(state.setup, state.on) > movesLeft(state.setup, state.setup.start);
  return say(hasStrayed ? "rings.idea.strayed" : "rings.idea.playing");
}

Advice Toy::advise(const State& state, const Analysis& /*analysis*/) {
  if (state.setup.riddle > 0) return adviseOnRiddle(state);
  const int ring = leftmost(state.on ^ state.setup.goal);
  return {say(ring == 1 ? "rings.where.last" : "rings.where", ring, ring - 1),
          {idOf("ring", ring)},
          reasonFor(state),
          wayFrom(state)};
}

}  // namespace numtoys::rings
