#include "game/story.hpp"

#include "core/embedded.hpp"
#include "core/strings.hpp"

namespace numtoys {

std::span<const EmbeddedFile> storyFiles();

namespace {

Passage readPassage(std::string_view source) {
  constexpr std::string_view claimMark = "](<check:";
  Passage passage;
  passage.isHeading = source.starts_with('#');
  source = trimmed(source.substr(source.find_first_not_of('#')));
  for (size_t middle = source.find(claimMark); middle != std::string_view::npos; middle = source.find(claimMark)) {
    const size_t open = source.rfind('[', middle);
    const size_t close = source.find(">)", middle);
    if (open == std::string_view::npos || close == std::string_view::npos) break;
    const std::string text = replaced(source.substr(open + 1, middle - open - 1), "*", "");
    const size_t checks = middle + claimMark.size();
    passage.claims.push_back({text, std::string(source.substr(checks, close - checks))});
    passage.text.append(source.substr(0, open)).append(text);
    source.remove_prefix(close + 2);
  }
  passage.text = replaced(passage.text.append(source), "*", "");
  return passage;
}

}  // namespace

std::string_view storyText(std::string_view id) { return embedded(storyFiles(), std::string(id) + "/story.md"); }

std::vector<Passage> readStory(std::string_view markdown) {
  std::vector<Passage> passages;
  for (const std::string& block : split(replaced(markdown, "\n\n", "\f"), "\f")) {
    if (!trimmed(block).empty()) passages.push_back(readPassage(replaced(trimmed(block), "\n", " ")));
  }
  return passages;
}

}  // namespace numtoys
