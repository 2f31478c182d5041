// All the toys, in the order of src/toys/CMakeLists.txt. The build writes the lists from the templates beside this
// file.
#pragma once

#include <span>
#include <string_view>

#include "contract/any_toy.hpp"

namespace numtoys {

std::span<const AnyToy> toys();
/// In either letter case. The refusal suggests the nearest.
Result<const AnyToy*> findToy(std::string_view typed);

AnySolver solverOf(const AnyToy& toy);
AnyPrinter printerOf(const AnyToy& toy);

}  // namespace numtoys
