// Chooses the instruction set at run time, so that one binary suits old and new processors.
#pragma once

#include <cstdint>

namespace numtoys {

using NarrowVector [[gnu::vector_size(16)]] = uint64_t;
using WideVector [[gnu::vector_size(32)]] = uint64_t;

/// Tells a piece of work which vector the processor holds in one register.
template <class Type>
struct Registers {
  using Vector = Type;
};

#ifdef __x86_64__
/// `flatten` draws the work and all that it calls into this function, where the newer instructions are allowed.
template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto withAvx2(const Work& work) {
  return work(Registers<WideVector>());
}
#endif

template <class Work>
[[gnu::flatten]] auto withBaseline(const Work& work) {
  return work(Registers<NarrowVector>());
}

/// Calls `work(Registers<...>())`, compiled for the best instructions that this processor has.
template <class Work>
auto atFullSpeed(const Work& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return withAvx2(work);
#endif
  return withBaseline(work);
}

}  // namespace numtoys
