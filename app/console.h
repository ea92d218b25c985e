#pragma once

#include <QStringList>
#include <functional>

namespace kernelscope {

/// Makes the arguments and the standard streams UTF-8 with plain line ends on every system, for as long as it
/// lives.
class Console {
public:
    Console(int count, char** arguments);
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Without the program's own name.
    const QStringList& arguments() const { return arguments_; }

private:
    QStringList arguments_;
    std::function<void()> restore_;
};

/// Whether standard error is a terminal that can rewrite a line.
bool errorGoesToTerminal();

/// Prints to standard error. A Windows program that was double-clicked has none, and shows a message box.
void reportFailure(const char* cause);

} // namespace kernelscope
