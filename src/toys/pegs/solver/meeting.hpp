// The complete search: one sweep from the start and one from the finish, which meet in the middle.
//
// Swap pegs and holes, and a jump taken back is an ordinary jump. So the sweep from the finish is an ordinary one too,
// from the finish's complement towards the start's.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "toys/pegs/solver/course.hpp"
#include "toys/pegs/solver/sweep.hpp"

namespace numtoys::pegs {

template <class Entry>
class Meeting {
 public:
  using Bits = Entry::Bits;

  /// The start has two pegs or more, and an empty hole. The course must outlive the meeting.
  Meeting(Course<Bits>& course, Pegs start, const Allowance& allowance)
      : grid_(course.grid),
        allowance_(allowance),
        jumps_(start.count() - 1),
        backStock_(course.board, course.complements({start}), course.symmetries),
        forth_(grid_, course.stock, allowance, {start}),
        back_(grid_, backStock_, allowance, course.complements(course.lastPegs())),
        mirrored_(course.finishes.count() == 1 &&
                  forth_.front()->entries()[0].position == back_.front()->entries()[0].position) {}

  /// Calls `meet` for each jump from the front of one sweep to that of the other, until it returns false. It is given
  /// the position as each of them reached it. False when memory ran out, or a
  /// number of ways overflowed.
  template <class Meet>
  Job<bool> run(Meet meet) {
    while (forth_.depth() + back_.depth() + 1 < jumps_) {
      if (forth_.size() == 0 || back_.size() == 0) co_return true;
      // When the finish is the start's complement, as in the classic game, the two sweeps are the same.
      if (mirrored_ && back_.depth() < forth_.depth()) {
        back_.push(forth_.front());
        continue;
      }
      Sweep<Entry>& sweep = smaller();
      Job<bool> step = sweep.deepen();
      while (step.advance()) co_yield progress(step.progress());
      if (!step.finish()) co_return false;
      overflowed_ = sweep.front()->overflowed();
      if (overflowed_) co_return false;
    }
    const size_t most = (*allowance_ / sizeof(Entry));
    const size_t slots = std::min((2 * larger().size()) + (2 * Sweep<Entry>::batchSize), most);
    Layer<Entry> table(allowance_, slots);
    Job<bool> filling = tabulate(table);
    while (filling.advance()) co_yield progress(0);
    if (!filling.finish()) co_return false;
    Job<bool> crossing = smaller().spread([&table, &meet](std::span<const Entry> batch) {
      bool goOn = true;
      table.visitSlots(batch, [&](const Entry& near, const Entry& far) {
        if (far.position != 0 && goOn) goOn = meet(near, far);
      });
      return goOn;
    });
    while (crossing.advance()) co_yield progress(crossing.progress());
    co_return true;
  }

  /// The positions of a whole game through one that was given to `meet`, each up to symmetry.
  Job<std::vector<Bits>> lineThrough(Bits met) {
    Sweep<Entry>& near = smaller();
    Sweep<Entry>& far = larger();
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

  [[nodiscard]] bool overflowed() const { return overflowed_; }

 private:
  Sweep<Entry>& smaller() { return forth_.size() <= back_.size() ? forth_ : back_; }
  Sweep<Entry>& larger() { return &smaller() == &forth_ ? back_ : forth_; }
  [[nodiscard]] Bits opposite(Bits position) const { return grid_.standard(position ^ grid_.full()); }

  /// The layers grow, so the late ones count for most.
  [[nodiscard]] double progress(double ofLayer) const {
    const double done = (forth_.depth() + back_.depth() + ofLayer) / jumps_;
    return done * done * done * done;
  }

  /// Enters the larger front as the smaller one will see it.
  Job<bool> tabulate(Layer<Entry>& table) {
    Job<bool> clearing = table.clear();
    while (clearing.advance()) co_yield 0;
    if (!clearing.finish()) co_return false;
    const std::span<const Entry> entries = larger().front()->entries();
    std::vector<Entry> batch;
    for (size_t from = 0; from < entries.size(); from += batch.size()) {
      if (from > 0 && from % Sweep<Entry>::entriesAtATime == 0) co_yield 0;
      const std::span<const Entry> some =
          entries.subspan(from, std::min(Sweep<Entry>::batchSize, entries.size() - from));
      batch.assign(some.begin(), some.end());
      for (Entry& entry : batch) entry.position = opposite(entry.position);
      if (!table.add(batch)) co_return false;
    }
    co_return true;
  }

  const Grid<Bits>& grid_;
  Allowance allowance_;
  int jumps_;
  PagodaStock backStock_;
  Sweep<Entry> forth_;
  Sweep<Entry> back_;
  bool mirrored_;
  bool overflowed_ = false;
};

}  // namespace numtoys::pegs
