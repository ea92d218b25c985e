#pragma once

#include "core/homework/roster.h"

#include <QByteArray>

namespace kernelscope {

// The parts of a file in Moodle's XML format for questions.

/// Moodle compares each number with one right number, so it cannot judge a question with other right answers.
bool moodleCanMark(const Question& question);

/// The questions after it go into the exercise's own category.
QByteArray moodleCategory(const Exercise& exercise);
/// A cloze question. Every exercise has a part that Moodle can mark.
QByteArray moodleQuestion(const Student& student, const Worksheet& sheet);
QByteArray moodleQuiz(const QByteArray& questions);

} // namespace kernelscope
