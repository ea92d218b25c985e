#include "ui/session/spectrum_source.h"

namespace kernelscope {

SpectrumPointer makeSpectrum(const RunPointer& run, const Monitor& monitor) {
    try {
        return std::make_shared<RunSpectrum>(RunSpectrum{run, spectrumToDraw(run->scene, monitor)});
    } catch (const InputError&) { // the view has met the same error, and says so
        return std::make_shared<RunSpectrum>(RunSpectrum{run, {}});
    }
}

void SpectrumSource::follow(const RunPointer& run, bool inGesture) {
    if (run == asked_ || (run && asked_ && RunSpectrum{asked_, {}}.describes(*run))) {
        return;
    }
    asked_ = run;
    if (!run) {
        runner_.cancel();
        latest_.reset();
        emit changed();
        return;
    }
    const auto work = [this, run](LatestJobRunner::Job& job) {
        job.post([this, made = makeSpectrum(run, job)] {
            latest_ = made;
            emit changed();
        });
    };
    runner_.submit(work, inGesture ? LatestJobRunner::Urgency::Follow : LatestJobRunner::Urgency::Replace);
}

} // namespace kernelscope
