#include "ui/session/model_session.h"

#include "core/training/train.h"
#include "core/training/vote.h"
#include "ui/session/session.h"

namespace kernelscope {

namespace {

/// Passes a job's cancellation down, and its progress up a few times a second.
class ProgressRelay final : public Monitor {
public:
    ProgressRelay(const Monitor& job, std::function<void(const Progress&)> relay)
        : job_(job), relay_(std::move(relay)) {
        sinceReport_.start();
    }

    bool cancelled() const override { return job_.cancelled(); }
    bool wantsProgress() const override { return sinceReport_.hasExpired(200); }
    void report(const Progress& progress) override {
        relay_(progress);
        sinceReport_.restart();
    }

private:
    const Monitor& job_;
    std::function<void(const Progress&)> relay_;
    QElapsedTimer sinceReport_;
};

// Up to here a full, recorded run fits easily into a frame.
constexpr std::size_t followAbove = 300;
// A view of the steps needs the recorded run, and is worth some slower frames.
constexpr std::size_t followAboveForSteps = 2000;

// Few points may take many steps, too. A provisional run stands for such a one.
bool takesManySteps(const Run& run) {
    constexpr std::size_t manySteps = 10'000;
    return run.scene.learner.type().follow != nullptr &&
           (run.verdict.outcome == Outcome::Provisional || run.stepCount() > manySteps ||
            std::ranges::any_of(run.pairs,
                                [](const RunPointer& pair) { return pair->stepCount() > manySteps; }));
}

// A run that has ended shows its verdict while the other pane goes on. One without beats waits for them.
void setStep(FrameRequest& request, const Playback& playback) {
    const Moment moment = playback.moment();
    request.step = std::min(moment.step, request.run->stepCount());
    if (moment.step > request.step) {
        return;
    }
    request.ghostStep = playback.ghostStep();
    if (playback.stride() == Stride::Beat && request.run->hasPasses()) {
        request.beat = moment.beat;
    } else if (moment.beat != Beat::Update) {
        --request.step;
        request.ghostStep.reset();
    }
}

} // namespace

ModelSession::ModelSession(Session& session, std::size_t pane)
    : session_(session), pane_(pane), spectrum_(session.document().failureHandler()) {}

void ModelSession::followDocument() {
    const ScenePointer scene = session_.document().sharedScene(pane_);
    // The frames find the points by their ids, which equality leaves out.
    const bool same =
        scene && scene_ && *scene == *scene_ &&
        std::ranges::equal(scene->data.points(), scene_->data.points(), {}, &Point::id, &Point::id);
    if (scene && !same) {
        retrain();
    } else if (!scene && scene_) {
        trainer_.cancel();
        painter_.cancel();
        scene_ = nullptr;
        run_ = shown_ = nullptr;
        frame_ = nullptr;
        training_ = TrainingState::Done;
        owesRecordedRun_ = awaitsSlide_ = false;
        session_.playback().setRun(pane_, nullptr);
        emit trainingChanged();
        emit frameChanged();
    }
}

void ModelSession::finishGesture() {
    if (owesRecordedRun_) {
        retrain();
    }
}

void ModelSession::retrain() {
    const Document& document = session_.document();
    scene_ = document.sharedScene(pane_);
    const bool needsSteps = session_.needs(&ViewType::needsSteps, pane_);
    const bool isCostly = scene_->data.size() > (needsSteps ? followAboveForSteps : followAbove) ||
                          (!needsSteps && run_ && takesManySteps(*run_));
    owesRecordedRun_ = document.inGesture() && session_.playback().staysAtEnd() && isCostly;
    const auto work = [this, scene = scene_,
                       before = owesRecordedRun_ ? run_ : nullptr](LatestJobRunner::Job& job) {
        const auto deliver = [&](Run run, TrainingState training) {
            job.post([this, made = std::make_shared<const Run>(std::move(run)), training] {
                show(made, training);
            });
        };
        ProgressRelay relay(job, [&](const Progress& progress) {
            deliver(unfinishedRun(*scene, progress), TrainingState::Slow);
        });
        deliver(followOrTrain(before.get(), *scene, relay), TrainingState::Done);
    };
    trainer_.submit(work, document.inGesture() ? LatestJobRunner::Urgency::Follow
                                               : LatestJobRunner::Urgency::Replace);
}

void ModelSession::stopTraining() {
    if (training_ != TrainingState::Slow) {
        return;
    }
    trainer_.cancel();
    painter_.cancel();
    Run stopped = *frame_->request.run;
    stopped.verdict.headline = tr("Training was stopped before it finished.").toStdString();
    stopped.verdict.advice =
        (stopped.hasModel() ? tr("This is the model so far, not the answer. Any edit trains again.")
                            : tr("There is no model yet. Any edit trains again."))
            .toStdString();
    Frame kept = *frame_;
    kept.shown = kept.request.run = std::make_shared<const Run>(std::move(stopped));
    setFrame(std::make_shared<const Frame>(std::move(kept)));
    show(frame_->request.run, TrainingState::Stopped);
}

// The old picture must not pass for that of the new scene. The points are left out, since memory may be
// short.
void ModelSession::showFailure(const QString& cause) {
    Run failed({{}, scene_->kernel, scene_->learner});
    failed.verdict = {Outcome::Infeasible, tr("The model could not be worked out.").toStdString(),
                      tr("The scene is as it was. The cause: %1").arg(cause).toStdString()};
    run_ = std::make_shared<const Run>(std::move(failed));
    training_ = TrainingState::Stopped;
    pickRun();
    showWithoutPicture(run_);
    emit trainingChanged();
}

void ModelSession::showWithoutPicture(const RunPointer& run) {
    painter_.cancel();
    Frame frame{.request = {run}};
    frame.request.theme = &session_.theme();
    setFrame(std::make_shared<const Frame>(std::move(frame)));
}

void ModelSession::show(RunPointer run, TrainingState training) {
    run_ = std::move(run);
    const TrainingState before = std::exchange(training_, training);
    pickRun();
    // A picture of many points takes a while. Until then, words without one are truer than the old frame.
    if (training == TrainingState::Slow && before != TrainingState::Slow) {
        showWithoutPicture(run_);
    }
    if (before != training) {
        emit trainingChanged();
    }
    requestFrame();
}

void ModelSession::pickRun() {
    shownPair_ = session_.views().pair();
    const RunPointer pair = shownPair_ ? pairRun(*run_, *shownPair_) : nullptr;
    shown_ = pair ? pair : run_;
    // A run that follows a drag has no steps, and the timeline should not collapse meanwhile.
    if (shown_->verdict.outcome != Outcome::Provisional || training_ != TrainingState::Done) {
        session_.playback().setRun(pane_, shown_);
    }
}

bool ModelSession::isTrained() const {
    return run_ && run_->verdict.outcome != Outcome::Provisional && run_->scene == *scene_;
}

void ModelSession::beginSlide() {
    painter_.cancel();
    awaitsSlide_ = scene_ != nullptr;
}

void ModelSession::setFrame(FramePointer frame) {
    frame_ = std::move(frame);
    awaitsSlide_ = false;
    emit frameChanged();
}

void ModelSession::followViews() {
    const bool hasKernel =
        frame_ && frame_->run().scene.learner.type().usesKernel && frame_->run().set->matrix;
    spectrum_.follow(hasKernel && session_.needs(&ViewType::needsSpectrum, pane_) ? frame_->shown : nullptr,
                     session_.document().inGesture());
    if (session_.views().pair() != shownPair_ || session_.overlays() != requested_) {
        requestFrame();
    }
}

void ModelSession::setViewport(const Viewport& viewport, double pixelRatio) {
    if (viewport != viewport_ || pixelRatio != pixelRatio_) {
        viewport_ = viewport;
        pixelRatio_ = pixelRatio;
        requestFrame();
    }
}

void ModelSession::requestFrame() {
    if (!run_ || session_.holdsFramesBack() || (awaitsSlide_ && run_->scene != *scene_)) {
        return;
    }
    if (session_.views().pair() != shownPair_) {
        pickRun();
    }
    requested_ = session_.overlays();
    FrameRequest request{.run = shown_,
                         .viewport = viewport_,
                         .pixelRatio = pixelRatio_,
                         .overlays = requested_,
                         .bumpPoint = requested_.bump ? session_.selection().point() : std::nullopt,
                         .pins = session_.pins().all(),
                         .theme = &session_.theme(),
                         .shapePoint = session_.selection().point()};
    if (shown_->verdict.outcome != Outcome::Provisional) {
        setStep(request, session_.playback());
    }
    const auto work = [this, request, previous = frame_](LatestJobRunner::Job& job) {
        job.post([this, made = makeFrame(request, previous, job)] { setFrame(made); });
    };
    // Progress comes in for as long as training lasts, so a slow picture of it must be left to finish.
    painter_.submit(work, training_ == TrainingState::Slow ? LatestJobRunner::Urgency::Wait
                                                           : LatestJobRunner::Urgency::Follow);
}

} // namespace kernelscope
