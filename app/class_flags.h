#pragma once

#include "app/command_line.h"

namespace kernelscope {

// What --pair and --positive do to the classes. Both throw InputError for a class that is not there.

/// Joins the classes for `--pair A,rest`, and orders them for `--positive`. Returns whether either was asked
/// for.
bool arrangeClasses(const Invocation& invocation, Dataset& data);
/// The two of many classes that `--pair` names. `given` has the classes as they were before they were
/// arranged, which is what numbers count.
std::optional<ClassPair> chosenPair(const Invocation& invocation, const Dataset& given,
                                    const Dataset& arranged);

} // namespace kernelscope
