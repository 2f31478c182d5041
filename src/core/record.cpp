#include "core/record.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/number_reader.hpp"

namespace numtoys {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// Drops the lines of prose above a record that starts on a line of its own.
std::string_view withoutTitle(std::string_view text) {
  const size_t lineEnd = text.find_last_of("\r\n", std::min(text.find('='), text.find("://")));
  if (lineEnd == nowhere) return text;
  const std::string_view above = trimmed(text.substr(0, lineEnd));
  const std::string_view rest = text.substr(std::min(text.find_first_not_of("\r\n>< \t", lineEnd), text.size()));
  const std::string start = lowered(rest.substr(0, 5));
  const bool startsAnew = start.starts_with("v=") || start.starts_with("toy=") || start.starts_with("http");
  // A line that ends in # is the first half of a wrapped link.
  return startsAnew && !above.ends_with('#') ? rest : text;
}

/// Joins the lines of a wrapped link, dropping the indents and quotation marks of a reply.
std::string unwrapped(std::string_view text) {
  std::string joined;
  for (const std::string_view line : split(text, "\r\n")) {
    joined += trimmed(line.substr(std::min(line.find_first_not_of("> \t"), line.size())));
  }
  return joined;
}

/// Takes off the brackets and the full stop of the sentence that the link stood in.
std::string_view withoutPunctuation(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of("<([\"' "), text.size()));
  for (bool shortened = true; shortened;) {
    shortened = false;
    for (const std::string_view mark : {".", ",", ";", "!", "?", ">", "]", "\"", "'", " ", "…", "”", "’", "。", ")"}) {
      if (!text.ends_with(mark) || (mark == ")" && text.find('(') != nowhere)) continue;
      text.remove_suffix(mark.size());
      shortened = true;
    }
  }
  return text;
}

/// Some programs encode a link as a whole, and some do it twice.
std::string withSeparatorsRestored(std::string text) {
  for (int round = 0; round < 3; ++round) {
    const std::string lower = lowered(text);
    const bool hidesKeys = lower.find("%3d") != nowhere || lower.find("%26") != nowhere || lower.find("%23") != nowhere;
    if (!hidesKeys && lower.find("%25") == nowhere) break;
    text = percentDecoded(text);
  }
  return replaced(text, "&amp;", "&");
}

/// `pegs` from `https://example.org/toys/pegs.html?from=mail`.
std::string pageName(std::string_view address) {
  address = address.substr(0, address.find('?'));
  address.remove_prefix(address.rfind('/') + 1);
  if (address.ends_with(".html")) address.remove_suffix(5);
  return lowered(address);
}

/// Form encoding writes a space as a plus sign, but a person who writes 10^6+1 means the sum.
std::string readValueText(std::string_view written) {
  const std::string decoded = lowered(percentDecoded(written));
  const bool isSum = decoded.find_first_of("^*") != nowhere || toPlainTyping(decoded).find('^') != nowhere ||
                     decoded.find("e+") != nowhere;
  return unwrapped(percentDecoded(isSum ? std::string(written) : replaced(written, "+", " ")));
}

Words readMoves(std::string_view text) {
  const std::string plain = lowered(toPlainTyping(withoutPunctuation(text)));
  // Where there are commas, a space is only the scar of a line break.
  return plain.find_first_of(",;") == nowhere ? split(plain) : split(replaced(plain, " ", ""), ",;");
}

Result<Keys> readKeys(std::string_view query) {
  if (static_cast<size_t>(std::ranges::count(query, '&')) >= limits::recordKeys) {
    return refuse("record.too-many-keys", limits::recordKeys);
  }
  Keys keys;
  for (const std::string_view pair : split(query, "&")) {
    const size_t equals = pair.find('=');
    if (equals == nowhere) continue;
    const std::string key = replaced(lowered(unwrapped(percentDecoded(pair.substr(0, equals)))), " ", "");
    keys.set(key, readValueText(pair.substr(equals + 1)));
  }
  return keys;
}

}  // namespace

Result<Record> readRecord(std::string_view text) {
  if (text.size() > limits::recordBytes) return refuse("record.too-long", limits::recordBytes);
  const std::string link = withSeparatorsRestored(unwrapped(withoutTitle(text)));
  const std::string_view bare = withoutPunctuation(link);
  const bool isAddress = bare.find("://") != nowhere || bare.find('=') == nowhere;
  const size_t hash = bare.find('#') == nowhere && isAddress ? bare.size() : bare.find('#');
  Result<Keys> keys = readKeys(hash == nowhere ? bare : bare.substr(std::min(hash + 1, bare.size())));
  if (!keys) return keys.refusal();

  const std::string version = keys->get("v");
  if (!version.empty() && plainInt(version) != recordVersion) {
    const bool isNewer = plainInt(version).value_or(0) > recordVersion;
    return refuse(isNewer ? "record.newer" : "record.bad-version", excerpt(version));
  }
  Record record;
  record.toy = lowered(keys->get("toy", hash == nowhere ? "" : pageName(bare.substr(0, hash))));
  record.moves = readMoves(keys->get("moves"));
  if (record.moves.size() > limits::recordMoves) return refuse("record.too-many-moves", limits::recordMoves);
  record.listsMoves = keys->has("moves");
  record.movesPromised = static_cast<size_t>(plainInt(keys->get("n")).value_or(0));
  record.keys = keys->erase("v").erase("toy").erase("n").erase("moves");
  return record;
}

std::string writeRecord(const Record& record) {
  Keys keys;
  keys.set("v", recordVersion);
  if (!record.toy.empty()) keys.set("toy", record.toy);
  for (const auto& [key, value] : record.keys) keys.set(key, value);
  return keys.set("n", std::to_string(record.moves.size())).set("moves", join(record.moves, ",")).text();
}

}  // namespace numtoys
