#include "toys/sieve/layout.hpp"

#include "core/number_reader.hpp"
#include "scene/widgets.hpp"
#include "toys/sieve/art.hpp"

namespace numtoys::sieve {
namespace {

constexpr float buttonRow = fingerSize + gap;
constexpr float stepperWidth = 160;
constexpr float frameHeight = (2 * trayRim) + trayFoot;
/// A little scrolling is better than a second page of a row or two.
constexpr float bearableOverflow = 70;

int usualColumns(int limit, int mostColumns) {
  if (limit <= 30) return 5;
  return limit > 200 && mostColumns >= 20 ? 20 : 10;
}

}  // namespace

Layout::Layout(int limit, const Context& context) {
  const bool buttonsBeside = context.width >= 500 && context.width > context.height * 1.15F;
  tray.width = context.width - (buttonsBeside ? stepperWidth + gap : 0);
  const float across = tray.width - (2 * trayRim);
  mostColumns = std::min(static_cast<int>(across / narrowestCell(limit)), limit);
  columns = plainInt(context.options.get("columns")).value_or(usualColumns(limit, mostColumns));
  columns = std::clamp(columns, fewestColumns, mostColumns);
  const float width = std::min(across / static_cast<float>(columns), 130.0F);
  const float lowest = lowestCell(limit, width);

  float down = context.height - frameHeight - (buttonsBeside ? 0 : buttonRow);
  const int allRows = (limit + columns - 1) / columns;
  rows = allRows;
  if (static_cast<float>(allRows) * lowest > down + bearableOverflow) {
    if (!buttonsBeside) down -= buttonRow;
    rows = std::max(static_cast<int>(down / lowest), 4);
    // Fives of rows keep the pages starting at round numbers.
    if (rows >= 10) rows -= rows % 5;
    pages = (allRows + rows - 1) / rows;
  }
  const float cellHeight = std::max(lowest, std::min(down / static_cast<float>(rows), width * 1.2F));
  firstCell = {(tray.width - (width * static_cast<float>(columns))) / 2, trayRim, width, cellHeight};
  tray.height = (cellHeight * static_cast<float>(rows)) + frameHeight;

  const float pagerRow = pages > 1 ? buttonRow : 0;
  if (buttonsBeside) {
    height = std::max(tray.height, (2 * buttonRow) + pagerRow);
    done = {tray.width + gap, height - fingerSize - 4, stepperWidth, fingerSize};
    stepper = done.moved({0, -buttonRow});
    pager = stepper.moved({0, -buttonRow});
    ledger = {done.x, 0, stepperWidth, stepper.y - pagerRow - gap};
  } else {
    height = tray.height + pagerRow + buttonRow;
    pager = {0, tray.height + gap, tray.width, fingerSize};
    stepper = {0, height - fingerSize, stepperWidth, fingerSize};
    done = {stepperWidth + (2 * gap), stepper.y, tray.width - stepperWidth - (2 * gap), fingerSize};
  }
}

Rect Layout::cellOf(int number) const {
  const int row = ((number - 1) / columns) % rows;
  const int column = (number - 1) % columns;
  return firstCell.moved({firstCell.width * static_cast<float>(column), firstCell.height * static_cast<float>(row)});
}

}  // namespace numtoys::sieve
