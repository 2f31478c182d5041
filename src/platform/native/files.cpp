#include "platform/native/files.hpp"

#include <SDL.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace numtoys::native {

namespace fs = std::filesystem;

fs::path dataFolder() {
  char* found = SDL_GetPrefPath("", "numtoys");
  fs::path folder = found != nullptr ? found : "";
  SDL_free(found);
  return folder;
}

fs::path placeForDownload(std::string_view name) {
  const char* home = SDL_getenv("HOME");
  fs::path folder = home != nullptr ? home : ".";
  std::error_code ignored;
  if (fs::is_directory(folder / "Downloads", ignored)) folder /= "Downloads";
  const fs::path wanted(name);
  fs::path path = folder / wanted;
  for (int number = 2; fs::exists(path, ignored); ++number) {
    path = folder / (wanted.stem().string() + '-' + std::to_string(number) + wanted.extension().string());
  }
  return path;
}

std::optional<std::string> readFile(const fs::path& path, size_t mostBytes) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return std::nullopt;
  std::string bytes;
  std::array<char, 16384> block{};
  while (bytes.size() <= mostBytes && std::feof(file) == 0 && std::ferror(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, std::min(block.size(), mostBytes + 1 - bytes.size()), file));
  }
  const bool isWhole = std::ferror(file) == 0;
  return std::fclose(file) == 0 && isWhole ? std::optional(bytes) : std::nullopt;
}

bool writeAtomically(const fs::path& path, std::string_view text) {
  const fs::path draft = path.string() + ".draft-" + std::to_string(getpid());
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) return false;
  const bool isWritten = std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0 &&
                         fsync(fileno(file)) == 0;
  if (std::fclose(file) == 0 && isWritten && std::rename(draft.c_str(), path.c_str()) == 0) return true;
  std::error_code ignored;
  fs::remove(draft, ignored);
  return false;
}

}  // namespace numtoys::native
