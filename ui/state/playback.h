#pragma once

#include "core/run.h"

#include <QTimer>

namespace kernelscope {

using RunPointer = std::shared_ptr<const Run>;

enum class Stride { Step, Update, Pass };

/// Which step of the recorded run is on show. Moving only changes an index.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// At the last step the new run's last is shown; elsewhere the step number is kept.
    void setRun(RunPointer run);
    const RunPointer& run() const { return run_; }
    std::size_t lastStep() const { return run_ ? run_->steps.size() : 0; }
    std::size_t step() const { return std::min(wanted_.value_or(lastStep()), lastStep()); }
    bool staysAtEnd() const { return !wanted_; }
    /// The step whose boundary stays as a ghost. A finished model that was not stepped into has none.
    std::optional<std::size_t> ghostStep() const;

    /// Only a perceptron has passes, and steps that are not updates.
    bool hasStrides() const { return run_ && run_->rules.method == Method::Perceptron; }
    Stride stride() const { return hasStrides() ? stride_ : Stride::Step; }
    void setStride(Stride stride);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    bool isPlaying() const { return timer_.isActive(); }

    // Each of these but the last pauses.
    void seek(std::size_t step);
    void forward();
    void backward();
    void rewind() { seek(0); }
    void toEnd();
    void togglePlaying();

    /// Shows this step of the run to come; none means its last.
    void startAt(std::optional<std::size_t> step);

signals:
    void moved();
    /// The run, the stride, the speed, or playing.
    void stateChanged();

private:
    std::size_t after(std::size_t step) const;
    std::size_t before(std::size_t step) const;
    void moveTo(std::size_t step);
    void pause();
    void tick();

    RunPointer run_;
    std::optional<std::size_t> wanted_;
    bool steppedToEnd_ = false;
    Stride stride_ = Stride::Step;
    double speed_ = 1;
    int stridesPerTick_ = 1;
    QTimer timer_;
};

} // namespace kernelscope
