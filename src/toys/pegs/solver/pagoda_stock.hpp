// The pagoda functions learnt so far for one set of targets, and the choice of those that suit the search just now.
#pragma once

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

  /// At most `most` that between them rule out much of `sample`. First it tries to refute, with new ones, up to
  /// `lessons` positions that the stock lets through.
  Job<std::vector<Pagoda>> choose(std::vector<Pegs> sample, int lessons, size_t most);

 private:
  /// Adds its images too.
  void add(const Pagoda& pagoda, std::vector<Pagoda>& pagodas) const;

  int holes_;
  std::vector<Symmetry> symmetries_;
  PagodaFinder finder_;
  std::vector<Pagoda> pagodas_;
};

}  // namespace numtoys::pegs
