// A set of pens as a bitboard. Every board uses rows of 16 bits, so a pen's number is 16 × row + column at any size.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace numtoys::sheep {

inline constexpr int stride = 16;
inline constexpr int penNumbers = stride * stride;

constexpr int penAt(int row, int column) { return (row * stride) + column; }
constexpr int rowOf(int pen) { return pen / stride; }
constexpr int columnOf(int pen) { return pen % stride; }

class Pens {
 public:
  /// Goes through the pens in reading order, as they were when it set out.
  class Iterator {
   public:
    explicit Iterator(const Pens& pens) : words_(pens.words_), rest_(words_[0]) { skipEmptyWords(); }
    int operator*() const { return (word_ * 64) + std::countr_zero(rest_); }
    void operator++() {
      rest_ &= rest_ - 1;
      skipEmptyWords();
    }
    bool operator!=(std::nullptr_t) const { return rest_ != 0; }

   private:
    void skipEmptyWords() {
      while (rest_ == 0 && word_ < 3) rest_ = words_[++word_];
    }

    std::array<uint64_t, 4> words_;
    uint64_t rest_;
    int word_ = 0;
  };

  [[nodiscard]] Iterator begin() const { return Iterator(*this); }
  [[nodiscard]] std::nullptr_t end() const { return nullptr; }

  [[nodiscard]] bool has(unsigned pen) const { return ((words_[pen / 64] >> (pen % 64)) & 1) != 0; }
  [[nodiscard]] bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  [[nodiscard]] int count() const {
    return std::popcount(words_[0]) + std::popcount(words_[1]) + std::popcount(words_[2]) + std::popcount(words_[3]);
  }
  /// Of a set that is not empty.
  [[nodiscard]] int first() const { return *begin(); }
  /// A bit for each column.
  [[nodiscard]] uint16_t row(unsigned index) const { return words_[index / 4] >> (stride * (index % 4)); }

  constexpr void add(unsigned pen) { words_[pen / 64] |= uint64_t{1} << (pen % 64); }
  void remove(unsigned pen) { words_[pen / 64] &= ~(uint64_t{1} << (pen % 64)); }
  [[nodiscard]] Pens with(unsigned pen) const {
    Pens more = *this;
    more.add(pen);
    return more;
  }

  friend Pens operator&(Pens left, const Pens& right) {
    for (int word = 0; word < 4; ++word) left.words_[word] &= right.words_[word];
    return left;
  }
  friend Pens operator|(Pens left, const Pens& right) {
    for (int word = 0; word < 4; ++word) left.words_[word] |= right.words_[word];
    return left;
  }
  friend Pens operator-(Pens left, const Pens& right) {
    for (int word = 0; word < 4; ++word) left.words_[word] &= ~right.words_[word];
    return left;
  }
  bool operator==(const Pens& other) const = default;
  /// Dictionary order, for sets of one size: ABP comes before ACD.
  friend bool operator<(const Pens& left, const Pens& right) {
    for (int word = 0; word < 4; ++word) {
      const uint64_t differing = left.words_[word] ^ right.words_[word];
      if (differing != 0) return (left.words_[word] & differing & -differing) != 0;
    }
    return false;
  }

 private:
  std::array<uint64_t, 4> words_{};
};

}  // namespace numtoys::sheep
