#pragma once

#include "core/homework/worksheet.h"

#include <string>
#include <vector>

namespace kernelscope {

struct TypedAnswer {
    std::string question; ///< its id
    std::string text;
};

struct SheetRequest {
    std::string student;
    bool showsSolutions = false;
    std::vector<TypedAnswer> answers;
};

// Both throw InputError for an answer to a question that is not on the sheet.

/// The sheet for people, and then the marks.
std::string worksheetText(const Worksheet& sheet, const SheetRequest& request);
std::string worksheetJson(const Worksheet& sheet, const SheetRequest& request);

} // namespace kernelscope
