// What the toy says: of a move, of a position, and on the rungs of the hint ladder.
#include "toys/sieve/table.hpp"

namespace numtoys::sieve {
namespace {

std::string wholeWay(const Toy::State& state) {
  Words primes;
  int prime = leftToStrike(state).empty() ? primeAfter(state.prime) : state.prime;
  for (; prime * prime <= state.setup.limit; prime = primeAfter(prime)) primes.push_back(std::to_string(prime));
  if (primes.empty()) return say("sieve.way.done", prime, prime * prime, state.setup.limit);
  return say("sieve.way", listed(primes), prime, prime * prime, state.setup.limit);
}

}  // namespace

std::string Toy::narrate(const State& before, Move move, const State& after) {
  if (move == done) return say("sieve.declared");
  if (after.prime == before.prime) return say("sieve.struck", move, after.prime, move / after.prime);
  if (move * move > after.setup.limit) return say("sieve.took-none", move);
  return say(after.setup.byHand ? "sieve.picked" : "sieve.swept", move, move * move);
}

std::string Toy::describe(const State& state, const Context& context) {
  const int limit = state.setup.limit;
  if (state.isDone) {
    return context.counters ? say("sieve.counted", primesTo(limit).size(), limit) : say("sieve.all-prime");
  }
  if (status(state) == Status::stuck) return say("sieve.wasted", state.prime);
  if (state.prime == 1) return say(state.setup.thrifty ? "sieve.begin-thrifty" : "sieve.begin");
  const size_t left = leftToStrike(state).size();
  if (left == 0) return say("sieve.go-on");
  return say(context.counters ? "sieve.strike-counted" : "sieve.strike", state.prime, left);
}

std::string Toy::idea(const State& state) {
  if (state.prime == 1) return say("sieve.idea.start");
  if (!leftToStrike(state).empty()) return say("sieve.idea.strike", state.prime);
  return say("sieve.idea.square", status(state) == Status::stuck ? state.prime : primeAfter(state.prime));
}

Advice Toy::advise(const State& state, const Analysis& analysis) {
  const Move move = *readMove(state, analysis.solution.front());
  const int prime = state.prime;
  if (move == done) {
    const int next = primeAfter(prime);
    const int limit = state.setup.limit;
    return {say("sieve.where.done", limit),
            {idOf("number", limit)},
            say("sieve.why.done", next, next * next),
            wholeWay(state)};
  }
  if (!leftToStrike(state).empty()) {
    return {say("sieve.where.strike", move - prime, prime),
            {idOf("number", move - prime)},
            say("sieve.why.strike", move, prime, move / prime),
            wholeWay(state)};
  }
  return {say("sieve.where.pick", prime),
          {idOf("number", prime)},
          say("sieve.why.pick", move, move * move),
          wholeWay(state)};
}

}  // namespace numtoys::sieve
