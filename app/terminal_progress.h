#pragma once

#include "core/base/monitor.h"

#include <QElapsedTimer>

#include <string>

namespace kernelscope {

/// One line on standard error, rewritten while training takes long and wiped at the end. Only on a terminal.
class TerminalProgress final : public Monitor {
public:
    TerminalProgress();
    ~TerminalProgress() override;

    bool wantsProgress() const override { return onTerminal_ && sinceReport_.hasExpired(250); }
    void report(const Progress& progress) override;
    void show(const std::string& line);

private:
    bool onTerminal_;
    bool shown_ = false;
    QElapsedTimer sinceReport_;
};

} // namespace kernelscope
