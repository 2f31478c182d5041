// The text catalog. Everything a player reads is a line `key = text` in some layer's strings.txt.
//
//   {0}            the first argument; numbers come with thousands separators
//   {0|peg|pegs}   the first word when the argument is 1, otherwise the second
//   \n             a line break
#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string>
#include <string_view>

#include "core/big_int.hpp"

namespace numtoys {

/// Plain digits with thousands separators: 9232 becomes 9,232. A sign and decimals are kept.
std::string grouped(std::string_view digits);
/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> words);

/// One after the other. Either may be empty.
std::string sentences(std::string first, std::string_view second);

bool inCatalog(std::string_view key);
/// Marks a key that the catalog lacks, so that tests can find it in any text.
inline constexpr std::string_view missingText = "[missing] ";
std::string fillIn(std::string_view key, std::span<const std::string> arguments);

inline std::string spoken(std::string_view text) { return std::string(text); }
std::string spoken(const BigInt& number);
/// Most numbers are small, and a board may name hundreds of them at each move.
template <std::same_as<int> Small>
std::string spoken(Small number) {
  return grouped(std::to_string(number));
}

template <class... Arguments>
std::string say(std::string_view key, const Arguments&... arguments) {
  return fillIn(key, std::array<std::string, sizeof...(Arguments)>{spoken(arguments)...});
}

}  // namespace numtoys
