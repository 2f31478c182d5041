#include "toys/circle/solver/counting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace numtoys::circle {
namespace {

/// About how many rounds findLeaver needs to grow the circle to `size`.
double roundsTo(uint64_t size, uint64_t step) {
  const double ratio = static_cast<double>(size) / static_cast<double>(step);
  return ratio < 1 ? ratio : 1 + std::log(ratio);
}

}  // namespace

// The count is run backwards. Putting one person back moves every place on by `step`, modulo the new size, and all the
// additions before the next wrap can be made at once.
Job<uint64_t> findLeaver(uint64_t people, uint64_t step, uint64_t left) {
  if (step == 1) co_return people - left + 1;
  uint64_t place = (step - 1) % left;
  // Multiplying is quicker than dividing. This reciprocal errs low, and stopping short of a wrap only costs a round.
  const double perStep = (1 - 1e-14) / static_cast<double>(step - 1);
  for (uint64_t size = left, round = 1; size < people; ++round) {
    const auto room = static_cast<double>(static_cast<int64_t>(size - place - 1));
    const uint64_t added = std::min<uint64_t>(static_cast<int64_t>(room * perStep) + 1, people - size);
    size += added;
    place += added * step;
    if (place >= size) place -= size;
    if (place >= size) place %= size;
    if (round % (1 << 17) == 0) co_yield roundsTo(size, step) / roundsTo(people, step);
  }
  co_return place + 1;
}

// A Fenwick tree counts those still in, so one descent both finds the leaver and takes them out.
Job<std::vector<uint32_t>> findOrder(uint32_t people, uint64_t step) {
  const uint32_t span = std::bit_ceil(people);
  std::vector<uint32_t> stillIn(span);
  for (uint32_t seat = 1; seat < span; ++seat) stillIn[seat] = uint32_t{1} << std::countr_zero(seat);
  std::vector<uint32_t> order;
  order.reserve(people);
  uint32_t place = 0;
  for (uint32_t left = people; left > 0; --left) {
    place = static_cast<uint32_t>((place + step - 1) % left);
    uint32_t passed = 0;
    for (uint32_t toPass = place, half = span / 2; half > 0; half /= 2) {
      uint32_t& count = stillIn[passed + half];
      if (count > toPass) {
        --count;
      } else {
        toPass -= count;
        passed += half;
      }
    }
    order.push_back(passed + 1);
    if (left % (1 << 14) == 0) co_yield 1 - (static_cast<double>(left) / people);
  }
  co_return order;
}

}  // namespace numtoys::circle
