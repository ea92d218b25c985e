#pragma once

#include <QString>
#include <map>
#include <string>
#include <vector>

namespace kernelscope::testing {

/// Each question's answer, as a student would type it.
using PaperAnswers = std::map<std::string, std::string>;

/// Works a sheet in exact fractions, from its printed text alone and with none of the program's mathematics.
/// Throws std::runtime_error if a convention that it relies on is not on the page, or if the page says
/// something false.
PaperAnswers workOnPaper(const QString& exercise, const QString& page);

/// The values in an answer of `workOnPaper`.
std::vector<double> numbersOnPaper(const std::string& answer);

} // namespace kernelscope::testing
