// The grammar behind readValue:
//
//   sum      = [sign] product {sign product}
//   product  = power {"*" power}
//   power    = atom ["^" power]
//   atom     = "(" sum ")" | "0b" bits | "0x" hex | numeral ["e" [sign] digits]
//
// The size of every result is estimated before it is computed, so 9^9^9 is refused at once.
#include <algorithm>
#include <cstdlib>

#include "core/limits.hpp"
#include "core/number_reader.hpp"

namespace numtoys {
namespace {

constexpr double mostBits = limits::numberDigits * 3.3219281;
constexpr std::string_view groupMarks = ",._' ";
constexpr int mostAtoms = 64;

/// Groups of three after a shorter first one, or the Indian way: one three, and twos before it.
bool isWellGrouped(const Words& groups) {
  if (groups.size() == 1) return true;
  const size_t middle = groups.size() > 2 && groups[1].size() == 2 ? 2 : 3;
  if (groups.front().size() > middle || groups.front().starts_with('0') || groups.back().size() != 3) return false;
  return std::all_of(groups.begin() + 1, groups.end() - 1, [&](const auto& group) { return group.size() == middle; });
}

class Parser {
 public:
  Parser(std::string_view typed, bool inList)
      : shown_(excerpt(trimmed(typed))),
        plain_(replaced(lowered(toPlainTyping(typed)), "**", "^")),
        rest_(trimmed(plain_)),
        inList_(inList) {}

  Result<Decimal> whole() {
    if (rest_.empty()) return refuse("number.empty");
    Result<Decimal> value = sum(0);
    if (value && !rest_.empty()) return unreadable();
    return value;
  }

 private:
  [[nodiscard]] Refusal unreadable() const { return refuse("number.unreadable", shown_); }
  [[nodiscard]] Refusal tooLarge() const { return refuse("number.too-large", shown_, limits::numberDigits); }

  bool take(std::string_view token) {
    rest_ = trimmed(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  std::string_view takeAll(std::string_view letters) {
    const std::string_view run = rest_.substr(0, rest_.find_first_not_of(letters));
    rest_.remove_prefix(run.size());
    return run;
  }

  int takeSign() {
    if (take("-")) return -1;
    return take("+") ? 1 : 0;
  }

  Result<Decimal> sum(int depth) {
    Decimal total;
    for (int sign = takeSign() < 0 ? -1 : 1; sign != 0; sign = takeSign()) {
      Result<Decimal> term = product(depth);
      if (!term) return term;
      total = total + (Decimal(sign) * *term);
    }
    return total;
  }

  Result<Decimal> product(int depth) {
    Result<Decimal> value = power(depth);
    while (value && (take("*") || take("x"))) {
      Result<Decimal> factor = power(depth);
      if (!factor) return factor;
      if (value->digits().bitLength() + factor->digits().bitLength() > mostBits + 2 ||
          value->places() + factor->places() > limits::numberDigits) {
        return tooLarge();
      }
      value = *value * *factor;
    }
    return value;
  }

  Result<Decimal> power(int depth) {
    if (depth > limits::numberNesting || ++atoms_ > mostAtoms) {
      return refuse("number.too-involved", shown_, limits::numberNesting, mostAtoms);
    }
    Result<Decimal> base = atom(depth);
    if (!base || !take("^")) return base;
    Result<Decimal> exponent = power(depth + 1);
    if (!exponent) return exponent;
    if (exponent->places() > 0 || exponent->digits() < 0) return refuse("number.bad-power", shown_);
    if (exponent->digits().bitLength() > 20) return tooLarge();
    const auto times = static_cast<unsigned>(exponent->digits().low64());
    const BigInt magnitude = std::max(base->digits(), 0 - base->digits());
    if (magnitude > 1 && magnitude.log2() * times > mostBits) return tooLarge();
    if (uint64_t{base->places()} * times > limits::numberDigits) return tooLarge();
    return Decimal(BigInt::power(base->digits(), times), base->places() * times);
  }

  Result<Decimal> atom(int depth) {
    if (take("(")) {
      Result<Decimal> inner = sum(depth + 1);
      if (inner && !take(")")) return unreadable();
      return inner;
    }
    if (take("0b")) return inBase("01_' ", 2, 1);
    if (take("0x")) return inBase("0123456789abcdef_' ", 16, 4);
    const std::string_view written = trimmed(takeAll("0123456789,._' "));
    const bool scientific = rest_.starts_with('e');
    Result<Decimal> value = numeral(written, inList_ || scientific || rest_.starts_with('*'));
    if (!value || !take("e")) return value;
    const bool shrinks = takeSign() < 0;
    const std::string_view digits = takeAll("0123456789");
    if (digits.empty()) return unreadable();
    const auto shift = static_cast<unsigned>(plainInt(digits).value_or(limits::numberDigits + 1));
    if (shift > limits::numberDigits) return tooLarge();
    return *value * (shrinks ? Decimal(1, shift) : Decimal(BigInt::power(10, shift)));
  }

  Result<Decimal> inBase(std::string_view letters, unsigned base, unsigned bitsEach) {
    const std::string digits = join(split(takeAll(letters), groupMarks), "");
    if (digits.empty()) return unreadable();
    if (static_cast<double>(digits.size() * bitsEach) > mostBits) return tooLarge();
    return Decimal(BigInt::fromDigits(digits, base));
  }

  /// Digits with marks between them. A last mark unlike the others, or a lone dot, is the decimal point.
  [[nodiscard]] Result<Decimal> numeral(std::string_view written, bool dotIsDecimal) const {
    const std::string padded = (written.starts_with('.') ? "0" : "") + std::string(written);
    Words groups = split(padded, groupMarks);
    std::string marks;
    std::ranges::copy_if(padded, std::back_inserter(marks), [](char letter) { return !isDigit(letter); });
    if (marks == "." && groups.size() == 1 && padded.size() > written.size()) return unreadable();
    if (marks == "." && padded.ends_with('.')) marks.clear();
    if (groups.size() != marks.size() + 1) return unreadable();

    std::string fraction;
    const bool endsUnlike =
        marks.size() > 1 && marks.back() != marks.front() && marks.find_last_of(".,") == marks.size() - 1;
    if (marks == "." || endsUnlike) {
      const bool couldGroup = marks == "." ? !dotIsDecimal : marks.back() == ',' && marks.front() != '.';
      const std::string asGrouped = isWellGrouped(groups) ? join(groups, "") : "";
      fraction = groups.back();
      groups.pop_back();
      marks.pop_back();
      if (couldGroup && !asGrouped.empty()) {
        const Decimal small(BigInt::fromDigits(asGrouped), 3);
        return refuse("number.two-readings", shown_, small.text(), asGrouped);
      }
    }
    const bool marksAgree = std::ranges::all_of(marks, [&](char mark) { return mark == marks.front(); });
    if (!marksAgree || !isWellGrouped(groups)) return refuse("number.bad-groups", shown_);
    const std::string digits = join(groups, "") + fraction;
    if (digits.size() > limits::numberDigits) return tooLarge();
    return Decimal(BigInt::fromDigits(digits), static_cast<unsigned>(fraction.size()));
  }

  std::string shown_;
  std::string plain_;
  std::string_view rest_;
  bool inList_;
  int atoms_ = 0;
};

}  // namespace

Result<Decimal> readValue(std::string_view typed, bool inList) {
  if (typed.size() > limits::numberBytes) return refuse("number.too-large", excerpt(typed), limits::numberDigits);
  // A long list is nearly all plain numbers, which need no parser.
  if (const std::optional<int> plain = plainInt(typed)) return Decimal(*plain);
  return Parser(typed, inList).whole();
}

}  // namespace numtoys
