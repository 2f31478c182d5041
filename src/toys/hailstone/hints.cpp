// What the toy says: of a move, of a position, and on the rungs of the hint ladder.
#include <cstdlib>

#include "toys/hailstone/hailstone.hpp"

namespace numtoys::hailstone {
namespace {

std::string sumOf(const BigInt& value) {
  return say(value.isOdd() ? "hailstone.tripled" : "hailstone.halved", brief(value), brief(nextAfter(value)));
}

std::string verdictOn(int guess, int steps) {
  if (guess == steps) return say("hailstone.guess.right", guess);
  return say(guess < steps ? "hailstone.guess.low" : "hailstone.guess.high", guess, std::abs(steps - guess));
}

std::string describeLanding(const Toy::State& state, const Context& context) {
  const Stone& stone = state.stone;
  const bool tellsSteps = context.counters || state.hunt;
  Words sentences{say(tellsSteps ? "hailstone.landed-in" : "hailstone.landed", brief(state.flight->start),
                      brief(stone.peak), stone.steps)};
  if (const std::optional<int> guess = guessOf(state, context)) sentences.push_back(verdictOn(*guess, stone.steps));
  if (state.hunt && Toy::status(state) != Status::solved) sentences.push_back(state.hunt->text("missed"));
  return join(sentences);
}

/// The next few values, and how the flight ends.
std::string wayFrom(Stone stone, const Stone& landing) {
  const int left = landing.steps - stone.steps;
  const size_t mostTold = stone.value.bitLength() > 40 ? 2 : 10;
  Words values;
  while (!stone.hasLanded() && values.size() < mostTold) {
    stone.step();
    values.push_back(brief(stone.value));
  }
  return say(stone.hasLanded() ? "hailstone.way.short" : "hailstone.way.long", join(values, "; "), left);
}

Advice adviseStart(const Hunt& hunt, int start) {
  const Stone landing = (*flightFrom(start))->landing;
  // Each 1 at the end of a start's binary digits is one triple and one halving, which multiply it by 3/2.
  int climbs = 0;
  while ((start >> climbs) % 2 == 1) ++climbs;
  const std::string reason = hunt.kind == Hunt::Kind::exactly ? say("hailstone.why.tree", hunt.target)
                             : climbs > 1                     ? say("hailstone.why.climbs", climbs)
                                                              : say("hailstone.why.tried");
  return {hunt.text("where"),
          {hunt.kind == Hunt::Kind::exactly ? "tree" : "start"},
          say("hailstone.do-start", start, reason),
          say("hailstone.way.hunt", start, landing.peak, landing.steps)};
}

}  // namespace

std::string Toy::narrate(const State& before, Move move, const State& /*after*/) {
  if (move.kind == Move::Kind::start) return say("hailstone.launched", move.start);
  return move.kind == Move::Kind::fly ? say("hailstone.flew") : sumOf(before.stone.value);
}

std::string Toy::describe(const State& state, const Context& context) {
  if (state.hasLanded()) return describeLanding(state, context);
  if (state.hunt && !state.flight) return state.hunt->text("task");
  if (state.stone.steps > 0) return "";
  return state.hunt ? say("hailstone.go-on") : say("hailstone.begin", brief(state.stone.value));
}

std::string Toy::idea(const State& state) {
  if (status(state) == Status::solved) return say("hailstone.idea.landed");
  if (state.hunt && !(state.flight && state.hunt->isWonBy(state.flight->landing.steps, state.flight->landing.peak))) {
    return state.hunt->text("idea");
  }
  return say(state.stone.value.isOdd() ? "hailstone.idea.odd" : "hailstone.idea.even");
}

Advice Toy::advise(const State& state, const Analysis& analysis) {
  const Move first = *readMove(state, analysis.solution.front());
  if (state.hunt && first.kind == Move::Kind::start) return adviseStart(*state.hunt, first.start);
  const BigInt& value = state.stone.value;
  return {say("hailstone.where", brief(value)),
          {"stone"},
          say(value.isOdd() ? "hailstone.do-triple" : "hailstone.do-halve", value % 10, sumOf(value)),
          wayFrom(state.stone, state.flight->landing)};
}

}  // namespace numtoys::hailstone
