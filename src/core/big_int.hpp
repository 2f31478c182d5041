// Whole numbers of any size. Boost.Multiprecision does the arithmetic, behind a pointer so that only one file has to
// compile it. Values are immutable and shared, which makes a copy cheap.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace numtoys {

class BigInt {
 public:
  BigInt() : BigInt(0) {}
  template <std::signed_integral Integer>
  BigInt(Integer value) : BigInt(fromSigned(value)) {}
  template <std::unsigned_integral Integer>
  BigInt(Integer value) : BigInt(fromUnsigned(value)) {}

  /// `digits` must be valid in `base` (up to 16, lower case). For what a person typed, use readNumber.
  static BigInt fromDigits(std::string_view digits, unsigned base = 10);
  static BigInt power(const BigInt& base, unsigned exponent);

  [[nodiscard]] std::string text() const;
  /// The lowest 64 bits of a number that is not negative.
  [[nodiscard]] uint64_t low64() const;
  [[nodiscard]] bool bit(unsigned place) const;
  [[nodiscard]] bool isOdd() const { return bit(0); }
  /// Binary digits in the magnitude; 0 for zero.
  [[nodiscard]] unsigned bitLength() const;
  /// The base-2 logarithm of a positive number, which stays finite where a double would not.
  [[nodiscard]] double log2() const;

  friend BigInt operator+(const BigInt& left, const BigInt& right);
  friend BigInt operator-(const BigInt& left, const BigInt& right);
  friend BigInt operator*(const BigInt& left, const BigInt& right);
  friend BigInt operator/(const BigInt& left, const BigInt& right);
  friend BigInt operator%(const BigInt& left, const BigInt& right);
  friend BigInt operator^(const BigInt& left, const BigInt& right);
  friend BigInt operator<<(const BigInt& value, unsigned places);
  friend BigInt operator>>(const BigInt& value, unsigned places);
  friend std::strong_ordering operator<=>(const BigInt& left, const BigInt& right);
  friend bool operator==(const BigInt& left, const BigInt& right);

 private:
  struct Limbs;
  explicit BigInt(Limbs&& limbs);
  static BigInt fromSigned(int64_t value);
  static BigInt fromUnsigned(uint64_t value);

  std::shared_ptr<const Limbs> limbs_;
};

}  // namespace numtoys
