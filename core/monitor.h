#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <vector>

namespace kernelscope {

/// Thrown out of a computation whose monitor asked it to stop.
class Cancelled : public std::exception {};

/// Where a long training run stands.
struct Progress {
    std::size_t steps = 0;
    std::optional<double> violation;
    std::vector<double> coef;
};

/// Watches a long computation, from the thread that runs it. This base never cancels and never listens.
class Monitor {
public:
    virtual ~Monitor() = default;

    virtual bool cancelled() const { return false; }
    /// Asked often. Progress is gathered only when the answer is yes.
    virtual bool wantsProgress() const { return false; }
    virtual void report(const Progress& /*progress*/) {}

    void throwIfCancelled() const {
        if (cancelled()) {
            throw Cancelled();
        }
    }
};

} // namespace kernelscope
