#pragma once

#include <QStringList>

namespace kernelscope {

/// Makes the standard streams UTF-8 with plain line ends, as they already are outside Windows.
void prepareConsole();

/// The arguments of main, without the program's own name.
QStringList argumentsOf(int count, char** given);

/// Whether standard error is a terminal that can rewrite a line.
bool errorGoesToTerminal();

/// Prints to standard error. A Windows program that was double-clicked has none, and shows a message box.
void reportFailure(const char* cause);

} // namespace kernelscope
