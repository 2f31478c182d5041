#include "screen/sound.hpp"

#include "scene/geometry.hpp"

namespace numtoys {
namespace {

/// A struck wooden bar: a fundamental, and an overtone two octaves up that dies sooner.
void strike(std::vector<float>& samples, float start, float hertz, float ring) {
  const auto first = static_cast<size_t>(start * samplesPerSecond);
  const auto length = static_cast<size_t>(6 * ring * samplesPerSecond);
  samples.resize(std::max(samples.size(), first + length));
  for (size_t index = 0; index < length; ++index) {
    const float time = static_cast<float>(index) / samplesPerSecond;
    const float fade = std::exp(-time / ring);
    const float phase = 2 * pi * hertz * time;
    samples[first + index] +=
        0.1F * std::min(time / 0.003F, 1.0F) * fade * (std::sin(phase) + (0.3F * fade * std::sin(4 * phase)));
  }
}

}  // namespace

std::vector<float> samplesOf(Cue cue) {
  std::vector<float> samples;
  if (cue == Cue::move) strike(samples, 0, 523, 0.03F);
  if (cue == Cue::refusal) strike(samples, 0, 196, 0.05F);
  if (cue != Cue::solved) return samples;
  float start = -0.1F;
  for (const float hertz : {523.0F, 659.0F, 784.0F, 1047.0F}) strike(samples, start += 0.1F, hertz, 0.12F);
  return samples;
}

}  // namespace numtoys
