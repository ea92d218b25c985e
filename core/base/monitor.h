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
    std::optional<double> gramShare; ///< of the kernel values, while those are still being found
};

/// Watches a long computation, from the thread that runs it. Any thread may ask whether it is cancelled. This
/// base never cancels and never listens.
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

/// Passes cancellation on, for work whose weights would mean nothing to the listener: it hears only that
/// steps go by.
class Unreported final : public Monitor {
public:
    explicit Unreported(const Monitor& whole) : whole_(whole) {}
    explicit Unreported(Monitor& whole) : whole_(whole), listener_(&whole) {}

    bool cancelled() const override { return whole_.cancelled(); }
    bool wantsProgress() const override { return listener_ != nullptr && listener_->wantsProgress(); }
    void report(const Progress& progress) override {
        listener_->report({progress.steps, progress.violation, {}, progress.gramShare});
    }

private:
    const Monitor& whole_;
    Monitor* listener_ = nullptr;
};

} // namespace kernelscope
