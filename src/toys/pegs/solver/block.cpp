// Blocks come from malloc, which can shrink one where it stands and can say no without throwing.
#include "toys/pegs/solver/block.hpp"

#include <cstdint>
#include <cstdlib>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace numtoys::pegs {
namespace {

/// A hash table is read all over, and with small pages most of the time goes in finding them.
void askForLargePages([[maybe_unused]] void* data, [[maybe_unused]] size_t bytes) {
#ifdef __linux__
  constexpr size_t page = 4096;
  constexpr size_t largePage = size_t{2} << 20;
  const size_t offset = reinterpret_cast<uintptr_t>(data) % page;
  if (bytes >= 2 * largePage) madvise(static_cast<char*>(data) - offset, bytes + offset, MADV_HUGEPAGE);
#endif
}

}  // namespace

Block::Block(Allowance allowance, size_t bytes)
    : allowance_(std::move(allowance)),
      data_(bytes <= *allowance_ ? std::malloc(bytes) : nullptr),
      bytes_(data_ != nullptr ? bytes : 0) {
  *allowance_ -= bytes_;
  askForLargePages(data_, bytes_);
}

Block::~Block() {
  std::free(data_);
  *allowance_ += bytes_;
}

void Block::shrink(size_t bytes) {
  void* smaller = bytes > 0 && bytes < bytes_ ? std::realloc(data_, bytes) : nullptr;
  if (smaller == nullptr) return;
  data_ = smaller;
  *allowance_ += std::exchange(bytes_, bytes) - bytes;
}

}  // namespace numtoys::pegs
