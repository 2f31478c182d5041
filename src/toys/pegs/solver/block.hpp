// Large pieces of memory, drawn from a search's allowance.
#pragma once

#include <cstddef>
#include <memory>

namespace numtoys::pegs {

/// The bytes that a search may still take. Its blocks give theirs back when they go.
using Allowance = std::shared_ptr<size_t>;

class Block {
 public:
  /// Not cleared. It has no data if the allowance or the machine cannot spare so much.
  Block(Allowance allowance, size_t bytes);
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  ~Block();

  [[nodiscard]] void* data() const { return data_; }
  /// Keeps the first bytes, which may move.
  void shrink(size_t bytes);

 private:
  Allowance allowance_;
  void* data_;
  size_t bytes_;
};

}  // namespace numtoys::pegs
