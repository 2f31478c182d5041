#include "core/strings.hpp"

#include <algorithm>
#include <cstdint>

namespace numtoys {
namespace {

constexpr char32_t unreadable = 0xFFFD;

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto unitAt = [&](size_t at) -> char32_t {
    const auto first = static_cast<uint8_t>(bytes[at]);
    const auto second = static_cast<uint8_t>(bytes[at + 1]);
    return bigEndian ? (first << 8) | second : (second << 8) | first;
  };
  std::string text;
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unitAt(at);
    if (character >> 10 == 0x36 && at + 3 < bytes.size() && unitAt(at + 2) >> 10 == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FF) << 10) + (unitAt(at) & 0x3FF);
    }
    appendCharacter(text, character >> 11 == 0x1B ? unreadable : character);
  }
  return text;
}

/// Insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::vector<size_t>> cost(from.size() + 1, std::vector<size_t>(to.size() + 1));
  for (size_t i = 0; i <= from.size(); ++i) {
    for (size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const size_t replacing = cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replacing});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[from.size()][to.size()];
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

Words split(std::string_view text, std::string_view separators) {
  Words words;
  while (!text.empty()) {
    const size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) words.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return words;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

bool contains(std::span<const std::string> words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<uint8_t>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return unreadable;
  const int following = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  char32_t character = lead & (0x3F >> following);
  for (int i = 0; i < following; ++i) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) return unreadable;
    character = (character << 6) | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  const bool overlong = following > 1 && character < (following == 2 ? 0x800U : 0x10000U);
  return overlong || character > 0x10FFFF || character >> 11 == 0x1B ? unreadable : character;
}

void appendCharacter(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int following = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80 >> following) | (character >> (6 * following)));
  for (int i = following - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3F));
}

std::string excerpt(std::string_view text, size_t most) {
  std::string shown;
  for (size_t count = 0; count < most && !text.empty(); ++count) {
    const char32_t character = takeCharacter(text);
    const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
    appendCharacter(shown, isControl ? ' ' : character);
  }
  return text.empty() ? shown : shown + "…";
}

std::string decodeFile(std::string_view bytes) {
  // Without a BOM, UTF-16 gives itself away by the zero half of its first character.
  const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
  const bool big = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
  std::string text = little || big ? fromUtf16(bytes, big) : std::string(bytes);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

std::string nearest(std::string_view word, std::span<const std::string> candidates) {
  const std::string typed = lowered(word.substr(0, 32));
  std::string best;
  size_t least = (typed.size() / 3) + 2;
  for (const std::string& candidate : candidates) {
    const bool shareStart = typed.size() > 2 && (candidate.starts_with(typed) || typed.starts_with(candidate));
    const size_t distance = shareStart ? 1 : editDistance(typed, candidate);
    if (distance < least && distance < candidate.size()) {
      least = distance;
      best = candidate;
    }
  }
  return best;
}

}  // namespace numtoys
