#pragma once

#include "core/homework/worksheet.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

class Random;

struct Exercise {
    std::string_view name;
    std::string_view title;
    std::string_view help;
    /// Draws numbers once. Empty if they are not fit for a pencil.
    std::optional<Worksheet> (*draw)(Random&) = nullptr;
};

const std::vector<Exercise>& exerciseCatalog();

/// Letter case does not matter. Throws InputError, with the nearest name.
const Exercise& exerciseCalled(std::string_view name);

/// What is left of a student's id without the differences that typing and spreadsheets bring: spaces around
/// it, the case of A to Z, and the leading zeros of a number. Ids with the same key are the same student.
std::string studentKey(std::string_view id);

/// The same on every system and in every release. Any thread may ask.
Worksheet worksheetFor(const Exercise& exercise, std::string_view student, std::string_view secret);

/// Its draws are apart from those of every student and secret.
Worksheet practiceWorksheet(const Exercise& exercise, std::uint32_t number);

} // namespace kernelscope
