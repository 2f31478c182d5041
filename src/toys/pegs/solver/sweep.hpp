// A breadth-first search, one layer at a time, that drops whatever a pagoda function shows to be lost.
#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "toys/pegs/solver/layer.hpp"
#include "toys/pegs/solver/pagoda_stock.hpp"
#include "toys/pegs/solver/scales.hpp"

namespace numtoys::pegs {

template <class Bits>
class Sweep {
 public:
  using LayerPointer = std::shared_ptr<Layer<Bits>>;

  /// The grid and the stock must outlive it.
  Sweep(const Grid<Bits>& grid, PagodaStock& stock, Allowance allowance, const std::vector<Pegs>& starts)
      : grid_(grid),
        stock_(stock),
        allowance_(std::move(allowance)),
        batch_(batchSize + grid.board().jumps().size()),
        jumps_(grid.board().jumps().size()) {
    std::vector<Bits> positions(starts.size());
    std::ranges::transform(starts, positions.begin(), [&](Pegs start) { return grid.standard(grid.bitsOf(start)); });
    const size_t slots = 2 * starts.size();
    push(std::make_shared<Layer<Bits>>(std::make_shared<size_t>(slots * sizeof(Bits)), slots));
    front()->clear().finish();
    front()->add(positions);
    front()->pack().finish();
    scales_.load(grid.board(), grid.places(), {});
  }

  [[nodiscard]] const LayerPointer& front() const { return layers_.back(); }
  [[nodiscard]] size_t size() const { return front()->size(); }
  [[nodiscard]] int depth() const { return static_cast<int>(layers_.size()) - 1; }

  /// A line of play is traced back through all the layers, so they are kept.
  void push(LayerPointer layer) { layers_.push_back(std::move(layer)); }

  /// Adds the next layer. False when there is not memory enough.
  Job<bool> deepen() {
    const size_t parents = size();
    for (double room = growth_ * slotsPerPosition;; room *= 2) {
      const size_t mostSlots = *allowance_ / sizeof(Bits);
      const double wanted = (room * static_cast<double>(parents)) + (4 * batchSize);
      const auto slots = static_cast<size_t>(std::min(wanted, static_cast<double>(mostSlots)));
      if (static_cast<double>(slots) < 0.6 * wanted) co_return false;
      const LayerPointer next = std::make_shared<Layer<Bits>>(allowance_, slots);
      Job<bool> clearing = next->clear();
      while (clearing.advance()) co_yield 0;
      if (!clearing.finish()) co_return false;
      Job<bool> filling = spread([table = next.get()](std::span<const Bits> batch) { return table->add(batch); });
      while (filling.advance()) co_yield filling.progress();
      if (!filling.finish()) {
        if (slots == mostSlots) co_return false;
        continue;
      }
      Job<size_t> packing = next->pack();
      while (packing.advance()) co_yield 1;
      growth_ = std::max(0.5, static_cast<double>(next->size()) / static_cast<double>(std::max<size_t>(parents, 1)));
      push(next);
      co_return true;
    }
  }

  /// Hands the positions one jump past the front to `take`, in batches, for as long as it returns true.
  template <class Take>
  Job<bool> spread(Take take) {
    if (PagodaStock::sampleFor(size()) > 0) {
      Job<std::vector<Pagoda>> choosing = choosePagodas();
      while (choosing.advance()) co_yield 0;
      scales_.load(grid_.board(), grid_.places(), choosing.finish());
    }
    std::span<const Bits> left = front()->positions();
    while (!left.empty()) {
      if (!take(grid_.isSymmetric() ? nextBatch<true>(left) : nextBatch<false>(left))) co_return false;
      if (++batches_ % batchesAtATime == 0) co_yield 1 - (static_cast<double>(left.size()) / size());
    }
    co_return true;
  }

  /// A position from each layer, each one jump from the last, ending with `position` at `depth`, which may be one past
  /// the front.
  Job<std::vector<Bits>> trace(Bits position, int depth) const {
    std::vector<Bits> line(depth + 1, position);
    for (; depth > 0; --depth) {
      const std::vector<Bits> before = positionsBefore(line[depth]);
      const std::span<const Bits> positions = layers_[depth - 1]->positions();
      for (size_t at = 0; at < positions.size(); ++at) {
        if (at % positionsAtATime == positionsAtATime - 1) co_yield 1;
        if (!std::ranges::binary_search(before, positions[at])) continue;
        line[depth - 1] = positions[at];
        break;
      }
    }
    co_return line;
  }

  /// A jump taken back is a jump of the holes over the pegs.
  [[nodiscard]] std::vector<Bits> positionsBefore(Bits position) const {
    std::vector<Bits> before;
    grid_.forEachJump(position ^ grid_.full(),
                      [&](size_t jump) { before.push_back(grid_.standard(position ^ grid_.changeOf(jump)[0])); });
    std::ranges::sort(before);
    return before;
  }

  static constexpr size_t batchSize = 256;
  static constexpr size_t positionsAtATime = size_t{1} << 15;

 private:
  static constexpr size_t batchesAtATime = 64;
  static constexpr double slotsPerPosition = 1.7;

  Job<std::vector<Pagoda>> choosePagodas() {
    const std::span<const Bits> positions = front()->positions();
    const size_t wanted = PagodaStock::sampleFor(size());
    std::vector<Pegs> sample;
    for (size_t at = 0; at < wanted; ++at) {
      const Bits position = positions[at * (positions.size() / wanted)];
      std::vector<Bits> next;
      grid_.forEachJump(position, [&](size_t jump) { next.push_back(position ^ grid_.changeOf(jump)[0]); });
      if (!next.empty()) sample.push_back(grid_.pegsOf(next[at % next.size()]));
    }
    return stock_.choose(std::move(sample), size(), Scales<Bits>::lanes);
  }

  /// Takes parents off the front of the list until they have a batch of children.
  template <bool symmetric>
  std::span<const Bits> nextBatch(std::span<const Bits>& parents) {
    Bits* const batch = batch_.data();
    size_t count = 0;
    size_t taken = 0;
    for (; taken < std::min(parents.size(), batchSize) && count < batchSize; ++taken) {
      const Bits parent = parents[taken];
      const auto spare = scales_.spareOf(parent);
      // A jump is listed even if it loses, and then overwritten: that costs less than a branch that cannot be foreseen.
      size_t open = 0;
      grid_.forEachJump(parent, [&](uint16_t jump) {
        jumps_[open] = jump;
        open += scales_.affords(spare, jump) ? 1 : 0;
      });
      const auto images = symmetric ? grid_.imagesOf(parent) : Images<Bits>();
      for (const uint16_t jump : std::span(jumps_.data(), open)) {
        const Images<Bits>& change = grid_.changeOf(jump);
        batch[count++] = symmetric ? leastAfter(images, change) : parent ^ change[0];
      }
    }
    parents = parents.subspan(taken);
    return {batch, count};
  }

  const Grid<Bits>& grid_;
  PagodaStock& stock_;
  Allowance allowance_;
  Scales<Bits> scales_;
  std::vector<LayerPointer> layers_;
  std::vector<Bits> batch_;
  std::vector<uint16_t> jumps_;
  size_t batches_ = 0;
  double growth_ = 6;  ///< Of the last layer over the one before, from which the next table is sized.
};

}  // namespace numtoys::pegs
