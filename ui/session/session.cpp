#include "ui/session/session.h"

#include "core/analysis/probe.h"
#include "core/training/train.h"
#include "core/training/vote.h"
#include "ui/panes/view_catalog.h"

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

const ViewType* openView(const ViewState& views) {
    return static_cast<const ViewType*>(views.tab());
}

} // namespace

Session::Session() {
    connect(&document_, &Document::changed, this, [this] {
        const Dataset& dataset = document_.scene().data;
        selection_.keepWithin(dataset.classes().size());
        // Among points without classes, a click should add one more of the same.
        if (std::exchange(hadLabels_, dataset.hasLabels()) != dataset.hasLabels()) {
            selection_.setDrawingClass(hadLabels_ ? 1 : 0);
        }
        retrain();
    });
    connect(&document_, &Document::replaced, this, [this] {
        selection_.select(std::nullopt);
        views_.setProbe(std::nullopt);
        views_.setTrial(std::nullopt);
        views_.setPair(std::nullopt);
        playback_.toEnd();
    });
    connect(&document_, &Document::gestureEnded, this, [this] {
        if (owesRecordedRun_) {
            retrain();
        }
    });
    pinPatience_.setSingleShot(true);
    pinPatience_.setInterval(150);
    connect(&pinPatience_, &QTimer::timeout, this, &Session::requestFrame);
    connect(&playback_, &Playback::moved, this, &Session::requestFrame);
    connect(&pins_, &Pins::changed, this, &Session::requestFrame);
    connect(&views_, &ViewState::changed, this, &Session::followViews);
    connect(&selection_, &Selection::changed, this, [this] {
        if (requested_.bump) {
            requestFrame();
        }
    });
    retrain();
}

std::optional<std::size_t> Session::selectedIndex() const {
    const std::optional<PointId> id = selection_.point();
    return id ? document_.scene().data.indexOf(*id) : std::nullopt;
}

void Session::flipSelected() {
    if (const auto index = selectedIndex()) {
        document_.edit(tr("Flip Class"), [i = *index](Scene& scene) { scene.data.flip(i); });
    }
}

void Session::removeSelected() {
    if (const auto id = selection_.point()) {
        document_.edit(tr("Remove Point"), [doomed = *id](Scene& scene) { scene.data.remove(doomed); });
    }
}

void Session::retrain() {
    const ScenePointer scene = document_.snapshot();
    owesRecordedRun_ =
        document_.inGesture() && playback_.staysAtEnd() &&
        scene->data.size() >
            (openView(views_) != nullptr && openView(views_)->needsSteps ? followAboveForSteps : followAbove);
    const auto work = [this, scene, before = owesRecordedRun_ ? run_ : nullptr](LatestJobRunner::Job& job) {
        const auto deliver = [&](Run run, Training training) {
            job.post([this, made = std::make_shared<const Run>(std::move(run)), training] {
                show(made, training);
            });
        };
        ProgressRelay relay(
            job, [&](const Progress& progress) { deliver(unfinishedRun(*scene, progress), Training::Slow); });
        deliver(followOrTrain(before.get(), *scene, relay), Training::Done);
    };
    trainer_.submit(work, document_.inGesture() ? LatestJobRunner::Urgency::Follow
                                                : LatestJobRunner::Urgency::Replace);
}

void Session::stopTraining() {
    if (training_ != Training::Slow) {
        return;
    }
    trainer_.cancel();
    painter_.cancel();
    Run stopped = *frame_->request.run;
    stopped.verdict.headline = tr("Training was stopped before it finished.").toStdString();
    stopped.verdict.advice =
        tr("This is the model so far, not the answer. Any edit trains again.").toStdString();
    Frame kept = *frame_;
    kept.shown = kept.request.run = std::make_shared<const Run>(std::move(stopped));
    setFrame(std::make_shared<const Frame>(std::move(kept)));
    show(frame_->request.run, Training::Stopped);
}

void Session::show(RunPointer run, Training training) {
    run_ = std::move(run);
    const Training before = std::exchange(training_, training);
    pickRun();
    // A picture of many points takes a while. Until then, words without one are truer than the old frame.
    if (training == Training::Slow && before != Training::Slow) {
        painter_.cancel();
        setFrame(std::make_shared<const Frame>(Frame{.request = {.run = run_, .theme = theme_}}));
    }
    if (before != training) {
        emit trainingChanged();
    }
    requestFrame();
}

void Session::pickRun() {
    shownPair_ = views_.pair();
    const RunPointer pair = shownPair_ ? pairRun(*run_, *shownPair_) : nullptr;
    shown_ = pair ? pair : run_;
    // An unfinished run has no steps yet, and the old run's belong to another scene.
    if (shown_->verdict.outcome != Outcome::Provisional || training_ != Training::Done) {
        playback_.setRun(shown_);
    }
}

bool Session::isTrained() const {
    return run_ && run_->verdict.outcome != Outcome::Provisional && run_->scene == document_.scene();
}

void Session::changeSlide(const std::function<void()>& changes) {
    emit slideChanging();
    painter_.cancel();
    changingSlide_ = changing_ = true;
    changes();
    changing_ = false;
    pinPatience_.start();
    requestFrame();
}

void Session::setFrame(FramePointer frame) {
    frame_ = std::move(frame);
    changingSlide_ = false;
    pinPatience_.stop();
    followViews();
    emit frameChanged();
}

Overlays Session::overlays() const {
    Overlays wanted = Overlays::of(views_.settingsOf(canvasView()));
    wanted.trial = views_.trial().has_value();
    return wanted;
}

// Only what the open view needs is worked out.
void Session::followViews() {
    if (changingSlide_) {
        return;
    }
    const ViewType* view = openView(views_);
    spectrum_.follow(frame_ && view != nullptr && view->needsSpectrum ? frame_->shown : nullptr,
                     document_.inGesture());
    if (view != nullptr && view->needsProbe && !views_.probe()) {
        views_.setProbe(defaultProbe(document_.scene().data));
    }
    if (run_ && views_.pair() != shownPair_) {
        pickRun();
        requestFrame();
    } else if (overlays() != requested_) {
        requestFrame();
    }
}

void Session::setViewport(const Viewport& viewport, double pixelRatio) {
    if (viewport != viewport_ || pixelRatio != pixelRatio_) {
        viewport_ = viewport;
        pixelRatio_ = pixelRatio;
        requestFrame();
    }
}

void Session::setTheme(const Theme& theme) {
    if (std::exchange(theme_, &theme) != &theme) {
        requestFrame();
        emit themeChanged();
    }
}

void Session::requestFrame() {
    if (!run_ || changing_) {
        return;
    }
    if (changingSlide_) {
        const bool awaitsPins = pinPatience_.isActive() &&
                                std::ranges::any_of(pins_.all(), [](const Pin& pin) { return !pin.run; });
        if (awaitsPins || run_->scene != document_.scene()) {
            return;
        }
        if (views_.pair() != shownPair_) {
            pickRun();
        }
    }
    requested_ = overlays();
    const bool recorded = shown_->verdict.outcome != Outcome::Provisional;
    const FrameRequest request{shown_,
                               recorded ? playback_.step() : 0,
                               recorded ? playback_.ghostStep() : std::nullopt,
                               viewport_,
                               pixelRatio_,
                               requested_,
                               requested_.bump ? selection_.point() : std::nullopt,
                               pins_.all(),
                               Page::Medium::Pixels,
                               recorded && playback_.stride() == Stride::Beat
                                   ? std::optional(playback_.moment().beat)
                                   : std::nullopt,
                               theme_};
    const auto work = [this, request, previous = frame_](LatestJobRunner::Job& job) {
        job.post([this, made = makeFrame(request, previous, job)] { setFrame(made); });
    };
    // Progress comes in for as long as training lasts, so a slow picture of it must be left to finish.
    painter_.submit(work, training_ == Training::Slow ? LatestJobRunner::Urgency::Wait
                                                      : LatestJobRunner::Urgency::Follow);
}

} // namespace kernelscope
