// What the toy says: of a move, of a position, and on the rungs of the hint ladder.
#include <algorithm>
#include <bit>

#include "toys/circle/circle.hpp"

namespace numtoys::circle {
namespace {

bool obeysBinaryRule(const Toy::Setup& setup) { return setup.step == 2 && setup.friends == 1; }

Words nodesOf(const std::vector<int>& seats) {
  Words nodes;
  for (const int seat : seats) nodes.push_back(idOf("seat", seat));
  return nodes;
}

// With a power of two, every lap halves the circle and comes back to the same starter. Any other circle becomes a
// power of two during its first lap.
Advice adviseOnHalving(int people, int seat) {
  const auto power = static_cast<int>(std::bit_floor(static_cast<unsigned>(people)));
  const int extra = people - power;
  Advice advice;
  for (int leaver = 1; leaver <= (extra > 0 ? extra : people / 2); ++leaver) {
    advice.look.push_back(idOf("seat", 2LL * leaver));
  }
  advice.where = say(extra > 0 ? "circle.where.extra" : "circle.where.power", power, extra);
  advice.why = say(extra > 0 ? "circle.why.extra" : "circle.why.power", seat, power, extra, seat - 1);
  advice.way = say("circle.way.binary", people, binaryOf(people), rotated(binaryOf(people)), seat);
  return advice;
}

// After one person has left, what remains is the next smaller circle with a new starter.
Advice adviseOnSeat(const Toy::State& state, int seat) {
  const Toy::Setup& setup = state.setup;
  const Toy::State late = countedDownTo(state, std::max(setup.friends + 1, std::min(setup.people / 2, 6)));
  const Toy::State smaller = countedDownTo(state, std::max(setup.people - 1, setup.friends));
  Advice advice;
  advice.look = nodesOf(late.standing);
  advice.where = say("circle.where.late", late.standing.size(), late.standing.front());
  advice.why = setup.people == setup.friends
                   ? say("circle.why.all", seat)
                   : say("circle.why.smaller", seat, nextToLeave(state), smaller.standing.size(),
                         smaller.standing.front(), placeOf(smaller.standing, seat));
  advice.way = say("circle.way.seats", seatsText(countedDownTo(state, setup.friends).standing));
  return advice;
}

Advice adviseOnCounting(const Toy::State& state) {
  constexpr size_t mostListed = 12;
  Words leavers;
  Toy::State now = state;
  while (!isOver(now) && leavers.size() < mostListed) {
    leavers.push_back(std::to_string(nextToLeave(now)));
    now = countedDownTo(now, static_cast<int>(now.standing.size()) - 1);
  }
  return {say("circle.where.count", state.standing.front(), state.setup.step),
          {idOf("seat", state.standing.front())},
          say("circle.why.count", nextToLeave(state), state.setup.step),
          say(isOver(now) ? "circle.way.count" : "circle.way.count-on", join(leavers, ", "), seatsText(state.chosen))};
}

}  // namespace

std::string seatsText(const std::vector<int>& seats) {
  Words numbers;
  for (int seat = 1; numbers.size() < seats.size(); ++seat) {
    if (placeOf(seats, seat) > 0) numbers.push_back(std::to_string(seat));
  }
  return say("circle.seats", seats.size(), listed(numbers));
}

std::string binaryOf(uint64_t number) {
  std::string digits;
  for (; number > 0; number /= 2) digits.insert(digits.begin(), number % 2 == 0 ? '0' : '1');
  return digits;
}

std::string Toy::narrate(const State& before, Move move, const State& after) {
  if (move.kind == Move::Kind::run) return say("circle.ran", before.standing.size() - after.standing.size());
  const int who = placeOf(after.chosen, move.seat);
  if (move.kind == Move::Kind::sit) return say(who == 1 ? "circle.you-sit" : "circle.friend-sits", move.seat);
  if (who == 0) return say("circle.leaves", move.seat);
  return say(who == 1 ? "circle.you-leave" : "circle.friend-leaves", move.seat);
}

std::string Toy::describe(const State& state, const Context& /*context*/) {
  const Setup& setup = state.setup;
  if (state.chosen.empty()) {
    return say(setup.friends == 1 ? "circle.begin" : "circle.begin.friends", setup.step, setup.friends);
  }
  if (isChoosing(state)) return say("circle.choose-friend");
  if (!isOver(state)) return say("circle.count", state.standing.front(), setup.step);
  std::string text =
      say(status(state) == Status::solved ? "circle.won" : "circle.lost", setup.friends, seatsText(state.standing));
  if (obeysBinaryRule(setup) && setup.people > 1) {
    const std::string digits = binaryOf(setup.people);
    text += ' ' + say("circle.travelled", setup.people, digits, rotated(digits), state.standing.front());
  }
  return text;
}

std::string Toy::idea(const State& state) {
  if (!isChoosing(state) && !isOver(state)) return say("circle.idea.count");
  return say(obeysBinaryRule(state.setup) ? "circle.idea.halving" : "circle.idea.smaller");
}

Advice Toy::advise(const State& state, const Analysis& analysis) {
  if (!isChoosing(state)) return adviseOnCounting(state);
  const int seat = readMove(state, analysis.solution.front())->seat;
  if (obeysBinaryRule(state.setup) && state.setup.people > 1) return adviseOnHalving(state.setup.people, seat);
  return adviseOnSeat(state, seat);
}

}  // namespace numtoys::circle
