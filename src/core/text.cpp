#include "core/text.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/embedded.hpp"
#include "core/strings.hpp"

namespace numtoys {

std::span<const EmbeddedFile> catalogFiles();

namespace {

using Catalog = std::unordered_map<std::string_view, std::string_view>;

Catalog readCatalog() {
  Catalog entries;
  for (const EmbeddedFile& file : catalogFiles()) {
    for (std::string_view rest = file.bytes; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      const size_t equals = line.find('=');
      if (line.starts_with('#') || equals == std::string_view::npos) continue;
      entries.emplace(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
    }
  }
  return entries;
}

const Catalog& catalog() {
  static const Catalog entries = readCatalog();
  return entries;
}

/// What stands for `0` or `0|one|many`.
std::string placeholder(std::string_view inside, std::span<const std::string> arguments) {
  const auto index = static_cast<size_t>(inside.front() - '0');
  if (index >= arguments.size()) return std::string(missingText);
  if (inside.size() == 1) return arguments[index];
  const size_t second = inside.rfind('|');
  return std::string(arguments[index] == "1" ? inside.substr(2, second - 2) : inside.substr(second + 1));
}

}  // namespace

std::string grouped(std::string_view digits) {
  const size_t first = digits.starts_with('-') ? 1 : 0;
  const size_t end = std::min(digits.find('.'), digits.size());
  std::string text;
  for (size_t at = 0; at < digits.size(); ++at) {
    if (at > first && at < end && (end - at) % 3 == 0) text += ',';
    text += digits[at];
  }
  return text;
}

std::string spoken(const BigInt& number) { return grouped(number.text()); }

std::string listed(std::span<const std::string> words) {
  if (words.size() < 2) return join(words);
  return say("text.and", join(words.first(words.size() - 1), ", "), words.back());
}

std::string sentences(std::string first, std::string_view second) {
  if (!first.empty() && !second.empty()) first += ' ';
  return first.append(second);
}

bool inCatalog(std::string_view key) { return catalog().contains(key); }

std::string fillIn(std::string_view key, std::span<const std::string> arguments) {
  const auto entry = catalog().find(key);
  if (entry == catalog().end()) return std::string(missingText).append(key);
  std::string text;
  text.reserve(entry->second.size());
  for (std::string_view rest = entry->second; !rest.empty();) {
    size_t used = 1;
    if (rest.size() > 2 && rest[0] == '{' && isDigit(rest[1])) {
      used = std::min(rest.find('}'), rest.size() - 1) + 1;
      text += placeholder(rest.substr(1, used - 2), arguments);
    } else if (rest.starts_with("\\n")) {
      used = 2;
      text += '\n';
    } else {
      while (used < rest.size() && rest[used] != '{' && rest[used] != '\\') ++used;
      text += rest.substr(0, used);
    }
    rest.remove_prefix(used);
  }
  return text;
}

}  // namespace numtoys
