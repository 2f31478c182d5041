// What the sky can show. The page is the selection, so any move brings back the flight, whose selection is empty.
#pragma once

#include "toys/hailstone/hailstone.hpp"

namespace numtoys::hailstone {

/// The parts of the sky that a page may draw on.
struct Sky {
  Rect heading;  ///< One row of controls or words, on the cloud.
  Rect air;      ///< Between the cloud and the meadow.
};

/// The hailstone at the head of its trail.
void addFlightPage(Scene& scene, const Toy::State& state, const Context& context, const Sky& sky);
/// The starts of a small hunt, to choose from.
void addStartsPage(Scene& scene, const Toy::State& state, const Hunt& hunt, const Sky& sky);

/// The player's latest flights, laid over each other so that they land together.
void addTogetherPage(Scene& scene, const Toy::State& state, const Context& context, const Sky& sky);
Reaction toggleFlight(const Context& context, int start);

/// The tree that grows backwards from 1.
void addTreePage(Scene& scene, const Context& context, const Sky& sky);
/// The number of the tree that the player touched last.
int chosenTwig(const Context& context);
Reaction growTwig(const Context& context, int number);

/// Large words with smaller ones under them.
void addHeading(Scene& scene, Rect area, const std::string& title, const std::string& note);
/// A switch drawn for the dark sky.
void addSkyToggle(Scene& scene, std::string id, Rect area, std::string_view label, bool on);
/// The switch between the scales, at the right of the heading. Its id is also the key of its option.
void addScaleToggle(Scene& scene, std::string id, const Sky& sky, bool logarithmic);
inline constexpr float scaleToggleWidth = 62;

}  // namespace numtoys::hailstone
