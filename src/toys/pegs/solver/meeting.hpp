// The complete search: one sweep from the start and one from the finish, which meet in the middle.
//
// Swap pegs and holes, and a jump taken back is an ordinary jump. So the sweep from the finish is an ordinary one too,
// from the finish's complement towards the start's.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "toys/pegs/solver/course.hpp"
#include "toys/pegs/solver/search.hpp"
#include "toys/pegs/solver/sweep.hpp"

namespace numtoys::pegs {

template <class Bits>
class Meeting {
 public:
  /// The start has two pegs or more, and an empty hole. The course must outlive the meeting.
  Meeting(Course<Bits>& course, Pegs start, const Allowance& allowance)
      : grid_(course.grid),
        allowance_(allowance),
        jumps_(start.count() - 1),
        backStock_(course.board, course.complements({start}), course.symmetries),
        forth_(grid_, course.stock, allowance, {start}),
        back_(grid_, backStock_, allowance, course.complements(course.lastPegs())),
        mirrored_(course.finishes.count() == 1 && forth_.front()->positions()[0] == back_.front()->positions()[0]) {}

  /// A position through which a win passes, or 0 if there is none. Nothing when memory ran out.
  Job<std::optional<Bits>> run() {
    while (forth_.depth() + back_.depth() + 1 < jumps_) {
      if (forth_.size() == 0 || back_.size() == 0) co_return 0;
      // When the finish is the start's complement, as in the classic game, the two sweeps are the same.
      if (mirrored_ && back_.depth() < forth_.depth()) {
        back_.push(forth_.front());
        continue;
      }
      Sweep<Bits>& sweep = smaller();
      Job<bool> step = sweep.deepen();
      while (step.advance()) co_yield progress(step.progress());
      if (!step.finish()) co_return std::nullopt;
    }
    const size_t most = (*allowance_ / sizeof(Bits));
    const size_t slots = std::min((2 * larger().size()) + (2 * Sweep<Bits>::batchSize), most);
    Layer<Bits> table(allowance_, slots);
    Job<bool> filling = tabulate(table);
    while (filling.advance()) co_yield progress(0);
    if (!filling.finish()) co_return std::nullopt;
    Bits met = 0;
    Job<bool> crossing = smaller().spread([&table, &met](std::span<const Bits> batch) {
      table.visitSlots(batch, [&](Bits /*position*/, Bits slot) { met = met != 0 ? met : slot; });
      return met == 0;
    });
    while (crossing.advance()) co_yield progress(crossing.progress());
    co_return met;
  }

  /// The positions of a whole game through the one that `run` gave, each up to symmetry.
  Job<std::vector<Bits>> lineThrough(Bits met) {
    Sweep<Bits>& near = smaller();
    Sweep<Bits>& far = larger();
    Job<std::vector<Bits>> nearHalf = near.trace(met, near.depth() + 1);
    while (nearHalf.advance()) co_yield 1;
    Job<std::vector<Bits>> farHalf = far.trace(opposite(met), far.depth());
    while (farHalf.advance()) co_yield 1;
    std::vector<Bits> line = nearHalf.finish();
    const std::vector<Bits> rest = farHalf.finish();
    for (size_t at = rest.size() - 1; at > 0; --at) line.push_back(opposite(rest[at - 1]));
    if (&near == &back_) {
      std::ranges::reverse(line);
      for (Bits& position : line) position = opposite(position);
    }
    co_return line;
  }

 private:
  Sweep<Bits>& smaller() { return forth_.size() <= back_.size() ? forth_ : back_; }
  Sweep<Bits>& larger() { return &smaller() == &forth_ ? back_ : forth_; }
  [[nodiscard]] Bits opposite(Bits position) const { return grid_.standard(position ^ grid_.full()); }

  [[nodiscard]] double progress(double ofLayer) const {
    return meetingProgress(forth_.depth() + back_.depth() + ofLayer, jumps_);
  }

  /// Enters the larger front as the smaller one will see it.
  Job<bool> tabulate(Layer<Bits>& table) {
    Job<bool> clearing = table.clear();
    while (clearing.advance()) co_yield 0;
    if (!clearing.finish()) co_return false;
    const std::span<const Bits> positions = larger().front()->positions();
    std::vector<Bits> batch;
    for (size_t from = 0; from < positions.size(); from += batch.size()) {
      if (from > 0 && from % Sweep<Bits>::positionsAtATime == 0) co_yield 0;
      const std::span<const Bits> some =
          positions.subspan(from, std::min(Sweep<Bits>::batchSize, positions.size() - from));
      batch.assign(some.begin(), some.end());
      for (Bits& position : batch) position = opposite(position);
      if (!table.add(batch)) co_return false;
    }
    co_return true;
  }

  const Grid<Bits>& grid_;
  Allowance allowance_;
  int jumps_;
  PagodaStock backStock_;
  Sweep<Bits> forth_;
  Sweep<Bits> back_;
  bool mirrored_;
};

}  // namespace numtoys::pegs
