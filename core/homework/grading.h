#pragma once

#include "core/base/monitor.h"
#include "core/homework/roster.h"

#include <functional>
#include <string>
#include <vector>

namespace kernelscope {

/// A row of marks.csv.
struct MarkedAnswer {
    std::string student;
    std::string exercise;
    std::string question;
    std::string answer;
    bool isRight = false;
    std::string comment;
};

struct Grades {
    std::vector<MarkedAnswer> rows; ///< in the table's order, and then the answers that it lacks
    std::string summary;
    std::vector<std::string> notes; ///< the gravest first
};

inline constexpr std::size_t mostAnswerRows = 250'000;

/// How to read the cells of a table of answers.
const RecordForm& answerTableForm();

/// With no students in the assignment, they are those of the table. Throws InputError.
Grades gradesOf(const Cells& cells, Assignment assignment, const Monitor& monitor = {},
                const std::function<void(std::size_t done, std::size_t total)>& onProgress = {});

/// By its id, another spelling of that, or else its letter, as in (c). Null if there is none.
const Question* questionCalled(const Worksheet& sheet, std::string_view id);
/// The sentence for an id that is not on the sheet.
std::string noSuchQuestion(const Worksheet& sheet, std::string_view id);

} // namespace kernelscope
