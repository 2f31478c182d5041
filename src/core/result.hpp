// A value, or the reason why there is none. The project throws no exceptions: the wasm build cannot catch them.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/text.hpp"

namespace numtoys {

struct Refusal {
  std::string key;      ///< The catalog key, for code and tests.
  std::string message;  ///< For the person.
};

template <class... Arguments>
Refusal refuse(std::string_view key, const Arguments&... arguments) {
  return {std::string(key), say(key, arguments...)};
}

template <class Value>
class [[nodiscard]] Result {
 public:
  template <std::convertible_to<Value> From = Value>
  Result(From&& value) : value_(std::forward<From>(value)) {}
  Result(Refusal refusal) : refusal_(std::move(refusal)) {}

  explicit operator bool() const { return value_.has_value(); }
  // NOLINTBEGIN(bugprone-unchecked-optional-access): as with an optional, the caller checks first.
  const Value& operator*() const { return *value_; }
  Value& operator*() { return *value_; }
  const Value* operator->() const { return &*value_; }
  Value* operator->() { return &*value_; }
  // NOLINTEND(bugprone-unchecked-optional-access)
  /// Empty when there is a value.
  [[nodiscard]] const Refusal& refusal() const { return refusal_; }

 private:
  std::optional<Value> value_;
  Refusal refusal_;
};

}  // namespace numtoys
