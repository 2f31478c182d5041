// The pagoda functions learnt so far for one set of targets, and the choice of those that suit the search just now.
#pragma once

#include <algorithm>
#include <vector>

#include "core/job.hpp"
#include "toys/pegs/solver/pagoda_finder.hpp"
#include "toys/pegs/solver/symmetry.hpp"

namespace numtoys::pegs {

class PagodaStock {
 public:
  /// The targets are `ends` and their images.
  PagodaStock(const std::shared_ptr<const Board>& board, const std::vector<Pegs>& ends,
              std::vector<Symmetry> symmetries);

  /// How many children of a layer to take as a sample. A small layer is not worth any.
  static size_t sampleFor(size_t layer) { return layer < 100 ? 0 : std::clamp<size_t>(layer / 32, 32, 1024); }

  /// At most `most` that between them rule out much of `sample`. First it tries to refute, with new ones, positions
  /// that the stock lets through. That effort is in proportion to the size of the `layer`, whose work they may save.
  Job<std::vector<Pagoda>> choose(std::vector<Pegs> sample, size_t layer, size_t most);

 private:
  /// Adds its images too.
  void add(const Pagoda& pagoda, std::vector<Pagoda>& pagodas) const;

  int holes_;
  std::vector<Symmetry> symmetries_;
  PagodaFinder finder_;
  std::vector<Pagoda> pagodas_;
};

}  // namespace numtoys::pegs
