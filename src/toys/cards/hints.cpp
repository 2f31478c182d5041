// What the toy says: of a move, of a position, and on the rungs of the hint ladder.
#include "toys/cards/cards.hpp"

namespace numtoys::cards {
namespace {

using Kind = Toy::Move::Kind;

std::string describeEnd(const Toy::State& state) {
  const Deck& deck = state.setup.deck;
  const std::optional<Reading> reading = readAnswers(deck, state.answers);
  if (!reading) return say("cards.two-lies");
  if (reading->number == 0) return say(reading->lie ? "cards.one-yes" : "cards.all-no", deck.largest());
  std::string sum =
      say(state.setup.toyHoldsSecret() ? "cards.mine" : "cards.yours", reading->number, cornerSum(reading->number));
  if (state.setup.trick != Trick::liar) return sum;
  if (!reading->lie) return say("cards.honest", sum);
  return say("cards.you-lied", deck.name(*reading->lie), join(spelled(deck.letters(*reading->lie)), ""), sum);
}

Words cardsWhere(Answers answers, int count) {
  Words ids;
  for (int card = 0; card < count; ++card) {
    if (saidYes(answers, card)) ids.push_back(idOf("card", card));
  }
  return ids;
}

Advice adviseDetective(const Toy::State& state) {
  const Deck& deck = state.setup.deck;
  const Letters odd = deck.oddLetters(state.answers);
  const Letters firstOdd = odd & (~odd + 1);
  Answers carriers = 0;
  for (int card = 0; card < deck.size(); ++card) {
    if ((deck.letters(card) & firstOdd) != 0) carriers |= 1U << card;
  }
  const std::string lie = deck.name(state.setup.lie);
  return {say("cards.where.lie", spelled(odd).front()), cardsWhere(carriers, deck.size()),
          say("cards.why.lie", lie, listed(spelled(odd))),
          say("cards.way.lie", lie, cornerSum(state.setup.secret), state.setup.secret)};
}

}  // namespace

std::string Toy::narrate(const State& before, Move move, const State& /*after*/) {
  const Deck& deck = before.setup.deck;
  if (move.kind == Kind::accuse) return say("cards.caught", deck.name(move.value));
  if (move.kind == Kind::name) return say("cards.named");
  return say(move.kind == Kind::yes ? "cards.said-yes" : "cards.said-no", deck.name(before.answered));
}

std::string Toy::describe(const State& state, const Context& /*context*/) {
  const Deck& deck = state.setup.deck;
  if (status(state) != Status::playing) return describeEnd(state);
  if (state.awaitsAccusation()) return say("cards.begin.detective");
  if (state.setup.toyHoldsSecret())
    return say(state.isCaught ? "cards.now-name" : "cards.begin.magician", deck.largest());
  if (state.answered > 0) return say("cards.next", deck.name(state.answered));
  return say(deck.hasChecks ? "cards.begin.liar" : "cards.begin.classic", deck.largest());
}

std::string Toy::idea(const State& state) {
  if (status(state) == Status::stuck) return say("cards.idea.stuck");
  if (state.awaitsAccusation() || state.setup.trick == Trick::liar) return say("cards.idea.letters");
  return say(state.setup.toyHoldsSecret() ? "cards.idea.magician" : "cards.idea.corners");
}

Advice Toy::advise(const State& state, const Analysis& analysis) {
  const Deck& deck = state.setup.deck;
  if (state.awaitsAccusation()) return adviseDetective(state);
  if (state.setup.toyHoldsSecret()) {
    const int secret = state.setup.secret;
    return {say("cards.where.name"), cardsWhere(correctedAnswers(state), deck.numberCards),
            say("cards.why.name", secret, cornerSum(secret)), say("cards.way.name", secret, cornerSum(secret))};
  }
  // Only the player knows the secret, so the advice works through an example that fits the answers so far.
  const int example = fittingSecret(state).value_or(1);
  const int card = state.answered;
  Words answers;
  for (const std::string& move : analysis.solution) answers.push_back(say("cards." + move));
  return {say(deck.isCheck(card) ? "cards.where.check" : "cards.where.card", deck.name(card)),
          {idOf("card", card)},
          say(deck.shows(card, example) ? "cards.why.yes" : "cards.why.no", example, cornerSum(example)),
          say("cards.way.answers", example, join(answers, ", "))};
}

}  // namespace numtoys::cards
