#include "platform/native/errand_thread.hpp"

#include <utility>

#include "solver/threads.hpp"

namespace numtoys::native {

void ErrandThread::start(int ticket, Keys request) {
  cancel();
  // The new thread waits for the old one, so that the window never has to and the workshop has one user at a time.
  thread_ = std::jthread(
      [this, ticket, request = std::move(request), earlier = std::move(thread_)](const std::stop_token& stop) mutable {
        if (earlier.joinable()) earlier.join();
        if (stop.stop_requested()) return;
        const Result<Errand> errand = workshop_.prepare(request);
        const auto watch = [&](double progress) {
          post({ticket, progress});
          return !stop.stop_requested();
        };
        Result<Answer> reply = errand ? runOnThreads(*errand, 0, watch) : errand.refusal();
        if (!stop.stop_requested()) post({ticket, 1, std::move(reply)});
      });
}

void ErrandThread::post(Report report) {
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(report_, std::move(report))) wake_();
}

std::optional<ErrandThread::Report> ErrandThread::takeReport() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(report_, std::nullopt);
}

}  // namespace numtoys::native
