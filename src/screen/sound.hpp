// A few quiet notes, made from sine waves so that nothing has to be fetched.
#pragma once

#include <cstdint>
#include <vector>

namespace numtoys {

enum class Cue : uint8_t { move, refusal, solved };

inline constexpr int samplesPerSecond = 22'050;
std::vector<float> samplesOf(Cue cue);

}  // namespace numtoys
