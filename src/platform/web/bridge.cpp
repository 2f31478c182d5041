#include "platform/web/bridge.hpp"

#include <emscripten.h>

#include <array>
#include <utility>
#include <vector>

// clang-format off
EM_JS(void, numtoysCallPage, (const void* words), { Module["callPage"](words); });
// clang-format on

namespace {

/// Texts on their way in. The page writes each into room that numtoysRoom has made, and the call takes them all.
std::vector<std::string>& inbox() {
  static std::vector<std::string> texts;
  return texts;
}

/// A text as the page reads it: an address and a length, each of 32 bits.
struct Span {
  Span(std::string_view text)
      : bytes(text.data()), size(text.size()) {}  // NOLINT(bugprone-suspicious-stringview-data-usage)
  const char* bytes;
  size_t size;
};

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE char* numtoysRoom(size_t size) { return inbox().emplace_back(size, '\0').data(); }

extern "C" EMSCRIPTEN_KEEPALIVE const Span* numtoysCall() {
  static std::string reply;
  static Span span("");
  const std::vector<std::string> words = std::exchange(inbox(), {});
  reply = numtoys::web::onCall(words[0], words[1], words[2]);
  span = Span(reply);
  return &span;
}

namespace numtoys::web {

std::string callPage(std::string_view service, std::string_view first, std::string_view second) {
  const std::array<Span, 3> words{{service, first, second}};
  numtoysCallPage(words.data());
  return std::exchange(inbox(), {}).front();
}

}  // namespace numtoys::web
