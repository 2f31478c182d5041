// Files that the build turns into constants (cmake/Embed.cmake).
#pragma once

#include <span>
#include <string_view>

namespace numtoys {

struct EmbeddedFile {
  std::string_view path;  ///< From the root of the checkout.
  std::string_view bytes;
};

/// The bytes of the file whose path ends in `name`; empty when there is none.
inline std::string_view embedded(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.path.ends_with(name)) return file.bytes;
  }
  return {};
}

}  // namespace numtoys
