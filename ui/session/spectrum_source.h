#pragma once

#include "core/analysis/spectrum.h"
#include "ui/session/latest_job_runner.h"
#include "ui/session/playback.h"

namespace kernelscope {

/// The eigenvalues for one run's points and kernel.
struct RunSpectrum {
    RunPointer run;
    Spectrum spectrum; ///< empty where there is no Gram matrix

    bool describes(const Run& other) const {
        return run->rules.task == other.rules.task && run->scene.kernel == other.scene.kernel &&
               run->scene.data == other.scene.data;
    }
};

using SpectrumPointer = std::shared_ptr<const RunSpectrum>;

SpectrumPointer makeSpectrum(const RunPointer& run, const Monitor& monitor);

/// Eigenvalues cost n³, so they follow the frames at their own pace, on time that no frame needs.
class SpectrumSource : public QObject {
    Q_OBJECT

public:
    explicit SpectrumSource(LatestJobRunner::FailureHandler onFailure)
        : runner_(std::move(onFailure), QThread::IdlePriority) {}

    /// Null stops the work and forgets the answer.
    void follow(const RunPointer& run, bool inGesture);
    /// Null, or possibly that of an earlier run.
    const SpectrumPointer& latest() const { return latest_; }
    bool isIdle() const { return runner_.isIdle(); }

signals:
    void changed();

private:
    RunPointer asked_;
    SpectrumPointer latest_;
    LatestJobRunner runner_;
};

} // namespace kernelscope
