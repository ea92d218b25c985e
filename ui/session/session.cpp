#include "ui/session/session.h"

#include "core/analysis/probe.h"
#include "core/text/number_text.h"
#include "ui/session/heap.h"

namespace kernelscope {

Session::Session(const ViewType& canvas) : views_(canvas) {
    connect(&document_, &Document::changed, this, &Session::followDocument);
    connect(&document_, &Document::replaced, this, [this] {
        selection_.select(std::nullopt);
        views_.setProbe(std::nullopt);
        views_.setProbeItem(nullptr);
        views_.setTrial(std::nullopt);
        views_.setPair(std::nullopt);
        playback_.toEnd();
        fitCamera();
    });
    // A drag would only take the same pages again.
    trimWait_.setSingleShot(true);
    trimWait_.setInterval(1000);
    connect(&trimWait_, &QTimer::timeout, this,
            [this] { document_.inGesture() ? trimWait_.start() : trimHeap(); });
    connect(this, &Session::anyFrameChanged, this, [this] {
        if (!trimWait_.isActive()) {
            trimWait_.start();
        }
    });
    pinWait_.setSingleShot(true);
    pinWait_.setInterval(150);
    connect(&pinWait_, &QTimer::timeout, this, &Session::requestFrames);
    connect(&playback_, &Playback::moved, this, &Session::requestFrames);
    connect(&pins_, &Pins::changed, this, &Session::requestFrames);
    connect(&views_, &ViewState::changed, this, &Session::followViews);
    connect(&selection_, &Selection::changed, this, [this] {
        if (overlays().bump || document_.scene().data.kind() == ItemKind::Gaussian) {
            requestFrames();
        }
    });
    for (ModelSession& model : models_) {
        connect(&document_, &Document::gestureEnded, &model, &ModelSession::finishGesture);
        connect(&model, &ModelSession::frameChanged, this, [this, &model] { announceFrame(model); });
        connect(&model, &ModelSession::trainingChanged, this, &Session::trainingChanged);
        connect(&model.spectrum(), &SpectrumSource::changed, this, &Session::spectrumChanged);
    }
    followDocument();
}

void Session::followDocument() {
    const Dataset& data = document_.scene().data;
    selection_.keepWithin(data.classes().size());
    // Among points without classes, a click should add one more of the same.
    if (std::exchange(hadLabels_, data.hasLabels()) != data.hasLabels()) {
        selection_.setDrawingClass(hadLabels_ ? 1 : 0);
    }
    // Standardising, or undoing it, moves every point to other numbers.
    if (const bool hasOtherForm = std::exchange(form_, data.form()) != data.form();
        std::exchange(scaling_, data.scaling()) != data.scaling() || hasOtherForm) {
        views_.setProbe(std::nullopt);
        views_.setProbeItem(nullptr);
        if (data.hasItems()) {
            views_.setTrial(std::nullopt);
            selection_.setTool(ToolKind::Point);
        }
        fitCamera();
    }
    const bool otherPanes =
        lastComparison_->paneCount() != document_.paneCount() || lastActive_ != document_.activePane();
    keepViewsWithModels();
    std::ranges::for_each(models_, &ModelSession::followDocument);
    if (otherPanes) {
        emit panesChanged();
    }
    if (std::exchange(lastActive_, document_.activePane()) != document_.activePane()) {
        announceFrame(model());
        emit trainingChanged();
    }
}

// Closing the first pane makes the second the first, and undoing that makes it the second again.
void Session::keepViewsWithModels() {
    const ComparisonPointer& now = document_.comparison();
    const ComparisonPointer before = std::exchange(lastComparison_, now);
    const bool movedUp =
        before->beside && !now->beside && lastActive_ == 1 && before->sceneOf(1) == now->scene;
    const bool movedBack =
        now->beside && !before->beside && now->scene != before->scene && now->sceneOf(1) == before->scene;
    if (movedUp || movedBack) {
        views_.swapPanes();
    }
}

// While a slide changes, the views wait for the last pane.
void Session::announceFrame(const ModelSession& model) {
    if (isChangingSlide()) {
        return;
    }
    const bool endsSlideChange = std::exchange(owesSlide_, false);
    pinWait_.stop();
    followViews();
    emit anyFrameChanged();
    if (frame() && (endsSlideChange || &model == &models_[document_.activePane()])) {
        emit frameChanged();
    }
}

void Session::followViews() {
    if (isChangingSlide()) {
        return;
    }
    if ((needs(&ViewType::needsProbe) || overlays().distance) && !views_.probe()) {
        views_.setProbe(defaultProbe(document_.scene().data));
    }
    std::ranges::for_each(models_, &ModelSession::followViews);
}

void Session::requestFrames() {
    std::ranges::for_each(models_, &ModelSession::requestFrame);
}

void Session::setTheme(const Theme& theme) {
    if (std::exchange(theme_, &theme) != &theme) {
        requestFrames();
        emit themeChanged();
    }
}

// A run's verdict holds its numbers as text, so it is made again.
void Session::showDecimals(bool on) {
    if (on != writesDecimals()) {
        setWritesDecimals(on);
        for (std::size_t pane = 0; pane < document_.paneCount(); ++pane) {
            models_[pane].retrain();
        }
    }
}

void Session::setComparing(bool on) {

    const Scene scene = document_.scene();
    if (on == (document_.paneCount() > 1)) {
        return;
    }
    if (on) {
        views_.fillPane(1, views_.canvas());
    }
    document_.editComparison(on ? tr("Compare") : tr("Close a Pane"), [&](Comparison& comparison) {
        comparison = {scene, on ? std::optional(ModelChoice{scene.kernel, scene.learner}) : std::nullopt};
    });
    document_.activate(1);
}

void Session::fitCamera() {
    views_.setCamera(Camera::fitting(document_.scene().data.allPositions()));
}

std::optional<std::size_t> Session::selectedIndex() const {
    const std::optional<PointId> id = selection_.point();
    return id ? document_.scene().data.indexOf(*id) : std::nullopt;
}

bool Session::hasRandomStart() const {
    const Comparison& comparison = *document_.comparison();
    return comparison.scene.learner.type().hasRandomStart ||
           (comparison.beside && comparison.beside->learner.type().hasRandomStart);
}

void Session::takeNewStart() {
    if (!hasRandomStart()) {
        return;
    }
    const std::size_t active = document_.activePane();
    const std::size_t pane = document_.scene().learner.type().hasRandomStart ? active : 1 - active;
    document_.editComparison(tr("New Start"), [pane](Comparison& comparison) {
        Learner& learner =
            comparison.beside && pane == 1 ? comparison.beside->learner : comparison.scene.learner;
        const double next = learner.number("seed") + 1;
        learner.set("seed", learnerParameter(learner, "seed").parameter().accepts(next) ? next : 0);
    });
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

bool Session::needs(bool ViewType::* need, std::optional<std::size_t> pane) const {
    const bool hasTab =
        views_.tab() != nullptr && pane.value_or(document_.activePane()) == document_.activePane();
    bool needed = hasTab && views_.tab()->*need;
    for (std::size_t k = 0; k < document_.paneCount(); ++k) {
        needed = needed || (pane.value_or(k) == k && views_.inPane(k).*need);
    }
    return needed;
}

Overlays Session::overlays() const {
    Overlays wanted = Overlays::of(views_.settingsOf(views_.canvas()), views_.probeItem());
    wanted.trial = views_.trial().has_value();
    return wanted;
}

std::optional<Vec2> Session::shownProbe() const {
    if (!seesPlaces(document_.scene().kernel, document_.scene().data)) {
        return std::nullopt;
    }
    return selection_.tool() == ToolKind::Probe || needs(&ViewType::needsProbe) || overlays().distance
               ? views_.probe()
               : std::nullopt;
}

void Session::stopOrResume() {
    const bool stopping = training() == TrainingState::Slow;
    for (ModelSession& model : models_) {
        if (stopping) {
            model.stopTraining();
        } else if (model.training() == TrainingState::Stopped) {
            model.retrain();
        }
    }
}

void Session::changeSlide(const std::function<void()>& changes) {
    emit slideChanging();
    changing_ = owesSlide_ = true;
    changes();
    std::ranges::for_each(models_, &ModelSession::beginSlide);
    changing_ = false;
    pinWait_.start();
    requestFrames();
}

bool Session::holdsFramesBack() const {
    return changing_ ||
           (pinWait_.isActive() && std::ranges::any_of(pins_.all(), [](const Pin& pin) { return !pin.run; }));
}

} // namespace kernelscope
