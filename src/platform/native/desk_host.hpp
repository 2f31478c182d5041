// The desktop as a session's host.
#pragma once

#include <SDL.h>

#include <array>
#include <filesystem>
#include <utility>

#include "platform/native/errand_thread.hpp"
#include "platform/native/files.hpp"
#include "screen/session.hpp"

namespace numtoys::native {

/// Ends the window's wait for an event. Any thread may call it.
void wakeWindow();

class DeskHost final : public Host {
 public:
  void startErrand(Lane lane, int ticket, const Keys& request) override;
  void cancelErrand(Lane lane) override;
  std::optional<std::string> load(std::string_view name) override;
  bool store(std::string_view name, std::string_view text) override;
  bool copy(std::string_view text) override;
  std::string offerFile(std::string_view name, std::string_view text) override;
  std::string askForFile() override;
  void sound(Cue cue) override;
  void notify(Event event) override;

  /// Hands the session what its errands have reported.
  void deliverReports(Session& session);
  bool takeWantsBoard() { return std::exchange(wantsBoard_, false); }

 private:
  [[nodiscard]] std::filesystem::path pathOf(std::string_view name) const {
    return folder_ / (std::string(name) + ".txt");
  }

  std::filesystem::path folder_ = dataFolder();
  std::array<ErrandThread, 2> lanes_{ErrandThread(wakeWindow), ErrandThread(wakeWindow)};
  SDL_AudioDeviceID speaker_ = 0;
  bool wantsBoard_ = false;
};

}  // namespace numtoys::native
