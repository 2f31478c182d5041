// Runs counting jobs one after another, adding up their results modulo 2^64 and their progress by weight.
#pragma once

#include <cstdint>
#include <deque>
#include <utility>

#include "core/job.hpp"

namespace numtoys::sieve::solver {

class Total {
 public:
  void add(Job<uint64_t> job, double weight = 1) { enlist(std::move(job), weight, 1); }
  void subtract(Job<uint64_t> job, double weight = 1) { enlist(std::move(job), weight, -1); }

  /// True while there is more to do. A job gives up its memory as soon as it ends.
  bool advance() {
    if (!terms_.empty() && !terms_.front().job.advance()) {
      sum_ += terms_.front().sign * terms_.front().job.finish();
      weightDone_ += terms_.front().weight;
      terms_.pop_front();
    }
    return !terms_.empty();
  }

  /// Only while there is more to do.
  [[nodiscard]] double progress() const {
    return (weightDone_ + (terms_.front().weight * terms_.front().job.progress())) / weight_;
  }
  [[nodiscard]] uint64_t sum() const { return sum_; }

 private:
  struct Term {
    Job<uint64_t> job;
    double weight;
    int sign;
  };

  void enlist(Job<uint64_t> job, double weight, int sign) {
    terms_.push_back({std::move(job), weight, sign});
    weight_ += weight;
  }

  std::deque<Term> terms_;
  double weight_ = 0;
  double weightDone_ = 0;
  uint64_t sum_ = 0;
};

}  // namespace numtoys::sieve::solver
