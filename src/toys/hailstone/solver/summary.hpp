// The length and the peak of one flight, exactly, and the records among a list of starts.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/big_int.hpp"

namespace numtoys::hailstone {

struct Summary {
  int steps = 0;
  BigInt peak;
};

/// In 128 bits while the flight fits them, and otherwise in as many as it takes.
Summary summarise(const BigInt& start);

enum class Measure : uint8_t { steps, peak };
using Starts = std::vector<uint64_t>;
/// From digits and spaces, as one share writes them for another.
Starts readStarts(std::string_view text);

/// In order, those of the candidates below `below` that beat all the smaller ones. By steps, the double of each record
/// is a candidate too: an even start can hold that record only if its half did.
Starts recordsAmong(const Starts& candidates, uint64_t below, Measure measure);

}  // namespace numtoys::hailstone
