#include "core/big_int.hpp"

// Multiprecision alone, without the rest of Boost.
#define BOOST_MP_STANDALONE
#include <boost/multiprecision/cpp_int.hpp>

#include <cmath>

namespace numtoys {

using Exact = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct BigInt::Limbs {
  Exact value;
};

BigInt::BigInt(Limbs&& limbs) : limbs_(std::make_shared<const Limbs>(std::move(limbs))) {}
BigInt BigInt::fromSigned(int64_t value) { return BigInt(Limbs{value}); }
BigInt BigInt::fromUnsigned(uint64_t value) { return BigInt(Limbs{value}); }

BigInt BigInt::fromDigits(std::string_view digits, unsigned base) {
  Exact value;
  for (const char digit : digits) {
    value *= base;
    value += static_cast<unsigned>(digit <= '9' ? digit - '0' : digit - 'a' + 10);
  }
  return BigInt(Limbs{std::move(value)});
}

BigInt BigInt::power(const BigInt& base, unsigned exponent) { return BigInt(Limbs{pow(base.limbs_->value, exponent)}); }

std::string BigInt::text() const { return limbs_->value.str(); }

uint64_t BigInt::low64() const {
  uint64_t low = 0;
  const auto& backend = limbs_->value.backend();
  constexpr size_t limbBits = 8 * sizeof(*backend.limbs());
  for (size_t limb = 0; limb < backend.size() && limb * limbBits < 64; ++limb) {
    low |= uint64_t{backend.limbs()[limb]} << (limb * limbBits);
  }
  return low;
}

bool BigInt::bit(unsigned place) const { return bit_test(limbs_->value, place); }

unsigned BigInt::bitLength() const {
  return limbs_->value.is_zero() ? 0 : static_cast<unsigned>(msb(abs(limbs_->value))) + 1;
}

double BigInt::log2() const {
  const unsigned dropped = std::max(bitLength(), 64U) - 64;
  return std::log2(static_cast<double>((*this >> dropped).low64())) + dropped;
}

BigInt operator+(const BigInt& left, const BigInt& right) {
  return BigInt(BigInt::Limbs{left.limbs_->value + right.limbs_->value});
}
BigInt operator-(const BigInt& left, const BigInt& right) {
  return BigInt(BigInt::Limbs{left.limbs_->value - right.limbs_->value});
}
BigInt operator*(const BigInt& left, const BigInt& right) {
  return BigInt(BigInt::Limbs{left.limbs_->value * right.limbs_->value});
}
BigInt operator/(const BigInt& left, const BigInt& right) {
  return BigInt(BigInt::Limbs{left.limbs_->value / right.limbs_->value});
}
BigInt operator%(const BigInt& left, const BigInt& right) {
  return BigInt(BigInt::Limbs{left.limbs_->value % right.limbs_->value});
}
BigInt operator^(const BigInt& left, const BigInt& right) {
  return BigInt(BigInt::Limbs{left.limbs_->value ^ right.limbs_->value});
}
BigInt operator<<(const BigInt& value, unsigned places) { return BigInt(BigInt::Limbs{value.limbs_->value << places}); }
BigInt operator>>(const BigInt& value, unsigned places) { return BigInt(BigInt::Limbs{value.limbs_->value >> places}); }

std::strong_ordering operator<=>(const BigInt& left, const BigInt& right) {
  return left.limbs_->value.compare(right.limbs_->value) <=> 0;
}
bool operator==(const BigInt& left, const BigInt& right) { return left.limbs_->value == right.limbs_->value; }

}  // namespace numtoys
