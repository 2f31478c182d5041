// The row of folds, and whichever panel is open under it.
#pragma once

#include "screen/column.hpp"
#include "screen/session.hpp"

namespace numtoys {

void addPanels(Column& column, const Session& session, Panel open);
void addExplore(Column& column, const Explorer& explorer);

}  // namespace numtoys
