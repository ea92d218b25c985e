#include "app/terminal_progress.h"

#include "app/console.h"
#include "core/text/number_text.h"

#include <iostream>

namespace kernelscope {
namespace {

constexpr auto wipeLine = "\r\x1b[K";

} // namespace

TerminalProgress::TerminalProgress() : onTerminal_(errorGoesToTerminal()) {
    sinceReport_.start();
}

TerminalProgress::~TerminalProgress() {
    std::cerr << (shown_ ? wipeLine : "");
}

void TerminalProgress::report(const Progress& progress) {
    if (progress.gramShare) {
        show("Kernel values: " + countText(static_cast<std::size_t>(100 * *progress.gramShare)) + "%");
        return;
    }
    show("Training: " + countText(progress.steps, "step", "steps") +
         (progress.violation ? ", KKT violation " + decimalText(*progress.violation) : ""));
}

void TerminalProgress::show(const std::string& line) {
    if (!wantsProgress()) {
        return;
    }
    std::cerr << wipeLine << line << " (Ctrl+C stops)";
    shown_ = true;
    sinceReport_.restart();
}

} // namespace kernelscope
