// Long work that can be paused. A job is a coroutine that yields its progress, from 0 to 1, every few milliseconds:
//
//   Job<int> countSheep(Field field) {       // Parameters by value: the job outlives its caller's expression.
//     for (...) { ...; co_yield fraction; }
//     co_return count;
//   }
//
// Whoever owns it decides where it runs: on a thread, in a worker, or in slices between frames. Dropping it cancels it.
// One job drives another with `while (inner.advance()) co_yield inner.progress();`.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

namespace numtoys {

/// By a clock that never goes back, from an arbitrary start.
double secondsNow();

template <class Value>
class [[nodiscard]] Job {
 public:
  // NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): the language's names.
  struct promise_type {
    // Not an aggregate, or the compiler would fill it from the coroutine's parameters.
    promise_type() = default;
    Job get_return_object() { return Job(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double fraction) {
      progress = fraction;
      return {};
    }
    void return_value(Value result) { value.emplace(std::move(result)); }
    void unhandled_exception() { std::abort(); }

    double progress = 0;
    std::optional<Value> value;
  };
  // NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Job& operator=(Job&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() {
    if (handle_) handle_.destroy();
  }

  /// Runs to the next yield. True while there is more to do.
  bool advance() {
    if (!handle_.done()) handle_.resume();
    return !handle_.done();
  }

  /// Runs for about `budget` seconds. True while there is more to do.
  bool step(double budget) {
    const double deadline = secondsNow() + budget;
    while (advance()) {
      if (secondsNow() >= deadline) return true;
    }
    return false;
  }

  [[nodiscard]] double progress() const { return handle_.done() ? 1 : handle_.promise().progress; }

  /// Runs whatever is left, and hands over the result.
  Value finish() {
    while (advance()) {
    }
    return std::move(*handle_.promise().value);  // NOLINT(bugprone-unchecked-optional-access): set by co_return.
  }

 private:
  explicit Job(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace numtoys
