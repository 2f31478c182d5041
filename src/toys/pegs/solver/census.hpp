// A sweep that counts: it holds the positions that lie so many jumps from a start, and the ways to reach each.
//
// The next layer is made one shelf at a time. For each jump just one shelf of this layer can lead there, so the work is
// to read shelves straight through and add into a small table, with little waiting for memory.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/processor.hpp"
#include "toys/pegs/solver/pagoda_stock.hpp"
#include "toys/pegs/solver/scales.hpp"
#include "toys/pegs/solver/shelving.hpp"
#include "toys/pegs/solver/tally_table.hpp"

namespace numtoys::pegs {

template <class Bits>
struct Census {
  using Shelf = std::vector<Tally<Bits>>;

  std::vector<Shelf> shelves;  ///< By label. Only those that are kept have anything on them.
  size_t size = 0;
  int depth = 0;
};

template <class Bits>
class CensusTaker {
 public:
  CensusTaker(std::shared_ptr<const Board> board, const std::vector<Symmetry>& symmetries, int labelBits)
      : board_(std::move(board)), shelving_(*board_, symmetries, labelBits) {}

  [[nodiscard]] const Shelving<Bits>& shelving() const { return shelving_; }
  [[nodiscard]] TallyTable<Bits>& table() { return table_; }

  /// The first layer. A start that is named twice has twice the ways.
  Census<Bits> begin(const std::vector<Pegs>& starts, Bits ways) {
    for (const Pegs start : starts) {
      const Tally<Bits> tally{shelving_.bitsOf(start), ways};
      table_.add({&tally, 1}, [](Bits /*position*/) { return true; }, std::identity());
    }
    Census<Bits> census{std::vector<Shelf>(shelving_.labelCount())};
    for (const Tally<Bits> tally : table_.drain()) {
      const Label label = shelving_.labelOf(tally.position);
      if (shelving_.sourceOf(label).kept != label) continue;
      census.shelves[label].push_back(tally);
      ++census.size;
    }
    return census;
  }

  /// The layer after `parents`, less what the stock shows to be lost. Nothing when it would need more than `bytes`.
  Job<std::optional<Census<Bits>>> deepen(const Census<Bits>& parents, PagodaStock& stock, size_t bytes) {
    Job<std::vector<Pagoda>> choosing = stock.choose(sampleAfter(parents), parents.size, Scales<Bits>::lanes);
    while (choosing.advance()) co_yield 0;
    Scales<Bits> scales;
    scales.load(*board_, shelving_.places(), choosing.finish());

    Census<Bits> next;
    next.shelves.resize(shelving_.labelCount());
    next.depth = parents.depth + 1;
    const std::vector<Label> labels = labelsAfter(parents);
    for (size_t at = 0; at < labels.size(); ++at) {
      for (aimAt(labels[at], parents); gather();) {
        if ((next.size * sizeof(Tally<Bits>)) + table_.bytes() > bytes) co_return std::nullopt;
        co_yield static_cast<double>(at) / static_cast<double>(labels.size());
      }
      next.shelves[labels[at]] = drainAllowedBy(scales);
      next.size += next.shelves[labels[at]].size();
    }
    co_return next;
  }

  /// Prepares to fill the empty table with the positions that have this label and lie one jump past `parents`.
  void aimAt(Label label, const Census<Bits>& parents) {
    label_ = label;
    size_t longest = 0;
    for (size_t jump = 0; jump < shelving_.leaps().size(); ++jump) {
      const Leap& leap = shelving_.leaps()[jump];
      const Label before = label ^ shelving_.labelOf(leap.holes);
      if (!shelving_.allows(before, leap)) continue;
      const auto source = shelving_.sourceOf(before);
      const Shelf& shelf = parents.shelves[source.kept];
      if (!shelf.empty()) runs_.push_back({shelf, jump, source.way});
      longest = std::max(longest, shelf.size());
    }
    table_.expect(2 * longest);
  }

  /// Goes on filling it. True when a turn is over, and false when the table has them all.
  bool gather() {
    return atFullSpeed([this](auto /*registers*/) {
      while (!runs_.empty() && tried_ < triesATurn) {
        Run& run = runs_.back();
        const size_t count = std::min(run.parents.size(), batchSize);
        addChildren({run.parents.first(count), run.jump, run.way});
        tried_ += count + triesARun;
        run.parents = run.parents.subspan(count);
        if (run.parents.empty()) runs_.pop_back();
      }
      if (runs_.empty()) return false;
      tried_ = 0;
      return true;
    });
  }

 private:
  using Shelf = Census<Bits>::Shelf;
  using Leap = Shelving<Bits>::Leap;

  /// Parents that reach the shelf in hand if the symmetry `way` carries them to where they can make `jump`.
  struct Run {
    std::span<const Tally<Bits>> parents;
    size_t jump;
    size_t way;
  };

  static constexpr size_t batchSize = 512;
  static constexpr size_t triesATurn = size_t{1} << 17;
  /// What it costs to begin one.
  static constexpr size_t triesARun = 16;

  void addChildren(const Run& run) {
    const auto canJump = [leap = shelving_.leaps(run.way)[run.jump]](Bits position) {
      return (position & leap.holes) == leap.pegs;
    };
    const Bits holes = shelving_.leaps()[run.jump].holes;
    if (run.way == 0) {
      table_.add(run.parents, canJump, [holes](Bits position) { return position ^ holes; });
      return;
    }
    const Bits change = holes ^ shelving_.labelOf(holes) ^ label_;
    table_.add(run.parents, canJump,
               [change, carry = shelving_.carrier(run.way)](Bits position) { return carry(position) ^ change; });
  }

  const Shelf& drainAllowedBy(const Scales<Bits>& scales) {
    allowed_.clear();
    forEachWhere(
        table_.drain(), [&](Bits position) { return scales.allows(position); },
        [&](Tally<Bits> tally) { allowed_.push_back(tally); });
    return allowed_;
  }

  /// The kept labels that one jump can lead to.
  [[nodiscard]] std::vector<Label> labelsAfter(const Census<Bits>& parents) const {
    std::vector<uint8_t> reached(shelving_.labelCount());
    for (Label label = 0; label < reached.size(); ++label) {
      if (parents.shelves[label].empty()) continue;
      for (const Leap& leap : shelving_.leaps()) {
        reached[shelving_.sourceOf(label ^ shelving_.labelOf(leap.holes)).kept] |=
            shelving_.allows(label, leap) ? 1 : 0;
      }
    }
    std::vector<Label> labels;
    for (Label label = 0; label < reached.size(); ++label) {
      if (reached[label] != 0) labels.push_back(label);
    }
    return labels;
  }

  /// Children of parents taken at even steps.
  [[nodiscard]] std::vector<Pegs> sampleAfter(const Census<Bits>& parents) const {
    std::vector<Pegs> sample;
    const size_t wanted = PagodaStock::sampleFor(parents.size);
    if (wanted == 0) return sample;
    size_t at = 0;
    for (const Shelf& shelf : parents.shelves) {
      for (; at < shelf.size(); at += parents.size / wanted) {
        const Pegs pegs = shelving_.pegsOf(shelf[at].position);
        const std::vector<Jump> legal = board_->legalJumps(pegs);
        if (!legal.empty()) sample.push_back(afterJump(pegs, legal[sample.size() % legal.size()]));
      }
      at -= shelf.size();
    }
    return sample;
  }

  std::shared_ptr<const Board> board_;
  Shelving<Bits> shelving_;
  TallyTable<Bits> table_;
  Label label_ = 0;
  std::vector<Run> runs_;
  Shelf allowed_;
  size_t tried_ = 0;
};

}  // namespace numtoys::pegs
