#pragma once

#include "core/training/timeline.h"

#include <QTimer>
#include <array>

namespace kernelscope {

enum class Stride { Step, Update, Pass, Beat };

inline constexpr std::array playbackSpeeds{0.5, 1.0, 2.0, 5.0, 20.0, 100.0, 1000.0};

struct Moment {
    std::size_t step = 0;
    Beat beat = Beat::Update;

    auto operator<=>(const Moment&) const = default;
};

/// Which step of the recorded runs is on show. Moving only changes an index.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// At the last step the new run's last is shown; elsewhere the step number is kept.
    void setRun(std::size_t pane, RunPointer run);
    const Timeline& timeline() const { return timeline_; }
    std::size_t lastStep() const { return timeline_.lastStep(); }
    std::size_t step() const { return std::min(wanted_.value_or(lastStep()), lastStep()); }
    Moment moment() const {
        return {step(), stride() == Stride::Beat && step() > 0 && step() <= timeline_.lastStepInPasses() &&
                                step() == wanted_
                            ? beat_
                            : Beat::Update};
    }
    /// One stride on, or back.
    Moment after(Moment from) const;
    Moment before(Moment from) const;
    bool staysAtEnd() const { return !wanted_; }
    /// The step whose boundary stays as a ghost. A finished model that was not stepped into has none.
    std::optional<std::size_t> ghostStep() const;

    /// Only a learner that is shown one point a step has passes and beats.
    bool hasStrides() const { return timeline_.passLength() > 0; }
    Stride stride() const { return hasStrides() ? stride_ : Stride::Step; }
    void setStride(Stride stride);
    double speed() const { return speed_; }
    /// Until a speed is set, a long run without passes gets one at which it plays in about two minutes or
    /// less.
    void setSpeed(double speed);
    bool isPlaying() const { return timer_.isActive(); }

    // Each of these but the last pauses.
    void goTo(Moment moment);
    void seek(std::size_t step) { goTo({step}); }
    void forward();
    void backward();
    void rewind() { seek(0); }
    void toEnd();
    void togglePlaying();

    /// Shows this step of the run to come; none means its last.
    void startAt(std::optional<std::size_t> step);
    /// Likewise, but as if it had been stepped to, even if it is the last.
    void arriveAt(Moment moment);

signals:
    void moved();
    /// The run, the stride, the speed, or playing.
    void stateChanged();

private:
    void moveTo(Moment moment);
    void applySpeed(double speed);
    void pause();
    void tick();

    Timeline timeline_{std::vector<RunPointer>(mostPanes)};
    std::optional<std::size_t> wanted_;
    Beat beat_ = Beat::Update;
    bool steppedToEnd_ = false;
    bool arriving_ = false; ///< `steppedToEnd_` holds for the runs to come
    Stride stride_ = Stride::Step;
    double speed_ = 1;
    bool isSpeedChosen_ = false;
    int stridesPerTick_ = 1;
    QTimer timer_;
};

} // namespace kernelscope
