#pragma once

#include "core/data/cells.h"
#include "core/homework/catalog.h"

#include <string>
#include <vector>

namespace kernelscope {

struct Student {
    std::string id;
    std::string name; ///< empty if the roster has none
};

struct Roster {
    std::vector<Student> students;
    std::vector<std::string> notes; ///< what was left out or had to be guessed, in sentences
};

/// What a lecturer sets: every student gets a sheet of each exercise.
struct Assignment {
    std::vector<const Exercise*> exercises;
    std::vector<Student> students;
    std::string secret;
};

inline constexpr std::size_t mostStudents = 5'000;

/// How to read the cells of a roster.
const RecordForm& rosterForm();

/// Throws InputError for duplicate ids, too many students or none, and columns that cannot be told apart.
Roster rosterOf(const Cells& cells);

/// Throws InputError if there is no exercise, one occurs twice, or there would be too many students.
void checkAssignment(const Assignment& assignment);

} // namespace kernelscope
