#include "toys/bridge/timelines.hpp"

#include <utility>

#include "scene/widgets.hpp"

namespace numtoys::bridge {
namespace {

constexpr float labelRoom = 60;

std::string signatureOf(const Toy::State& state) { return Toy::writeSetup(state.night).erase("limit").text(); }

bool isBestKnown(const Toy::State& state, const Context& context) {
  const bool isEarned = Toy::status(state) != Status::playing && state.clock == state.night->bestTime;
  return isEarned || context.revealed || (context.help && context.options.get("best") == signatureOf(state));
}

struct Line {
  std::string name;  ///< Its id, and the end of its catalog key.
  Plan plan;
  Time total;
};

/// A trip over is a block that points right, and a trip back a paler one that points left.
void addCrossing(Scene& scene, std::string id, Rect block, bool isBack, const Words& walkers) {
  Node& node = scene.add(std::move(id), block.centre());
  const Point half{std::max(block.width - 1, 1.0F) / 2, block.height / 2};
  const float tip = isBack ? -half.x : half.x;
  const float shoulder = tip * std::max(1 - (5 / half.x), 0.0F);
  node.polygon({{-tip, -half.y}, {shoulder, -half.y}, {tip, 0}, {shoulder, half.y}, {-tip, half.y}},
               isBack ? Colour::orange : Colour::blue);
  const Type type{12, isBack ? Colour::black : Colour::white, true};
  for (const std::string& label : {join(walkers, " & "), join(walkers, "&"), walkers.back()}) {
    if (textWidth(label, type) > block.width - 3) continue;
    node.text({}, label, type);
    break;
  }
}

void addLine(Scene& scene, const Line& line, const Times& times, Rect row, Rect track, Time longest) {
  const std::string title = say("bridge.line." + line.name);
  Node& node = scene.add(line.name);
  node.text({row.x, row.centre().y}, title, {14, Colour::ink, true, Align::left});
  node.act(Role::figure,
           line.plan.empty() ? say("bridge.line.empty")
                             : say("bridge.line.spoken", title, spokenPlan(line.plan, times), inMinutes(line.total)),
           row);
  const auto across = [&](Time time) { return track.x + (track.width * shareOf(time, longest)); };
  const auto blockOf = [&](Time from, Time to) {
    return Rect{across(from), row.centre().y - 11, across(to) - across(from), 22};
  };
  Time clock = 0;
  int trip = 0;
  for (const Party& party : line.plan) {
    const Time from = std::exchange(clock, clock + times[party.back()]);
    addCrossing(scene, idOf(line.name, trip), blockOf(from, clock), trip % 2 == 1, timesOf(party, times));
    ++trip;
  }
  if (clock < line.total) node.box(blockOf(clock, line.total), 0, Colour::steel);
  node.text({row.right(), row.centre().y}, textOf(line.total), {15, Colour::ink, true, Align::right});
}

}  // namespace

void addTimelines(Scene& scene, const Toy::State& state, const Context& context, Rect area) {
  const Night& night = *state.night;
  const Plan escort = escortPlan(night.walkers(), night.capacity);
  const Time escortTime = totalOf(escort, night.times);
  const Time longest = std::max(escortTime, state.clock);
  const float totalRoom =
      textWidth(textOf(longest), {15, Colour::ink, true}) + (escortTime % minute == 0 ? 10.0F : 18.0F);
  const Rect body = area.inset(12, 6);
  const Rect track{body.x + labelRoom - 8, body.y, body.width - labelRoom - totalRoom + 8, body.height};
  const auto rowOf = [&](float index) {
    return Rect{body.x, body.y + (body.height * index / 3), body.width, body.height / 3};
  };

  Node& card = scene.add("timelines");
  drawCard(card, area);
  const Rect yours = rowOf(0);
  card.box({track.x, yours.centre().y - 11, track.width * shareOf(std::min(night.limit, longest), longest), 22}, 0,
           {Colour::muted, 0.15F});
  if (night.limit <= longest) {
    const float limit = shareOf(night.limit, longest);
    card.line({track.at(limit, 0), track.at(limit, 1)}, 1.5F, Colour::muted);
  }
  addLine(scene, {"you", state.crossings, state.clock}, night.times, yours, track, longest);
  addLine(scene, {"escort", escort, escortTime}, night.times, rowOf(1), track, longest);
  const Rect last = rowOf(2);
  if (isBestKnown(state, context)) {
    addLine(scene, {"best", night.best, night.bestTime}, night.times, last, track, longest);
    return;
  }
  card.text({last.x, last.centre().y}, say("bridge.line.best"), {14, Colour::ink, true, Align::left});
  card.text({last.right(), last.centre().y}, "?", {15, Colour::ink, true, Align::right});
  if (!context.help) return;
  const std::string label = say("bridge.uncover");
  const Rect button{track.x, last.y + 1, buttonWidth(label), last.height - 2};
  addButton(scene, "uncover", button, label).control->name = say("bridge.uncover.spoken");
}

Reaction uncoverBest(const Toy::State& state) {
  const Night& night = *state.night;
  return Reaction::choose("best", signatureOf(state),
                          say("bridge.line.spoken", say("bridge.line.best"), spokenPlan(night.best, night.times),
                              inMinutes(night.bestTime)));
}

}  // namespace numtoys::bridge
