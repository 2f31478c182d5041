// What a question gives back, for a person, for JSON and for CSV.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/keys.hpp"

namespace numtoys {

struct Table {
  Words columns;
  std::vector<Words> rows;
  /// Explore plots the second column against the first. Both must then hold plain numbers.
  bool plotted = false;
};

struct Answer {
  struct List {
    std::string name;
    Words items;
  };

  std::string answer;       ///< Plain digits or words, a list separated by single spaces.
  std::string explanation;  ///< A sentence or two.
  std::string drawing;      ///< A text board or schedule, for a terminal.
  Keys fields;              ///< Further JSON strings, such as `reason`.
  std::vector<List> lists;  ///< Further JSON arrays, such as `moves`.
  Table table;              ///< What Explore shows and CSV holds, when there is more than the answer.

  void addList(std::string name, Words items) { lists.push_back({std::move(name), std::move(items)}); }
};

/// The form in which an answer or a refusal travels between workers.
std::string packReply(const Result<Answer>& reply);
Result<Answer> unpackReply(std::string_view text);

/// The table, or else the answer a row an item. A cell that a spreadsheet would run as a formula is kept as text.
std::string toCsv(const Answer& answer);

}  // namespace numtoys
