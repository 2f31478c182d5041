// The setup: `people=41&step=2&friends=1`.
#include "toys/circle/circle.hpp"

namespace numtoys::circle {
namespace {

constexpr int longestStep = 1'000'000'000;
constexpr int mostFriends = 5;

}  // namespace

Result<Toy::Setup> Toy::readSetup(const Keys& keys) {
  const Result<int> people = keys.number("people", 41, say("circle.field.people"), 1, mostPeople);
  if (!people) return people.refusal();
  const Result<int> step = keys.number("step", 2, say("circle.field.step"), 1, longestStep);
  if (!step) return step.refusal();
  const Result<int> friends = keys.number("friends", 1, say("circle.field.friends"), 1, std::min(mostFriends, *people));
  if (!friends) return friends.refusal();
  return Setup{*people, *step, *friends};
}

Keys Toy::writeSetup(const Setup& setup) {
  return Keys().set("people", setup.people).set("step", setup.step).set("friends", setup.friends);
}

std::vector<Field> Toy::form(const Setup& setup) {
  std::vector<Field> fields;
  for (const auto& [key, value] : writeSetup(setup)) {
    fields.push_back({Field::Kind::number, key, say("circle.field." + key), value});
  }
  return fields;
}

std::vector<Challenge> Toy::challenges() {
  return {
      {"five", "people=5", 1},     {"sixteen", "people=16", 2},  {"thirds", "people=10&step=3", 2},
      {"classic", "people=41", 3}, {"hundred", "people=100", 4}, {"friends", "people=41&step=3&friends=2", 5},
  };
}

}  // namespace numtoys::circle
