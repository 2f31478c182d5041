// What the fuzz targets share. Each is a program of its own that defines tryInput.
#pragma once

#include <string_view>

#include "core/result.hpp"

namespace numtoys::fuzz {

void tryInput(std::string_view input);

/// Stops the program, so that libFuzzer keeps the input.
void expect(bool holds, std::string_view promise);

/// A refusal must have words for a person.
void expectWorded(const Refusal& refusal);

}  // namespace numtoys::fuzz
