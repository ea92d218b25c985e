#include "ui/lesson/lesson_player.h"

#include "core/analysis/probe.h"
#include "ui/panes/setup.h"

#include <QScopedValueRollback>

namespace kernelscope {

namespace {

std::optional<Moment> momentAt(std::optional<std::size_t> step) {
    return step ? std::optional(Moment{*step}) : std::nullopt;
}

std::optional<Moment> lastMomentOf(const Slide& slide) {
    return momentAt(slide.stride ? slide.lastStep().value_or(limits::steps) : slide.firstStep());
}

} // namespace

LessonPlayer::LessonPlayer(Session& session) : session_(session) {
    connect(&lessons_, &LessonDocument::changed, this, &LessonPlayer::followLesson);
    connect(&session, &Session::anyFrameChanged, this, &LessonPlayer::refill);
    connect(&session.views(), &ViewState::changed, this, &LessonPlayer::refill); // the probe
    connect(&session, &Session::anyFrameChanged, this, &LessonPlayer::takePresses);

    connect(&session.playback(), &Playback::moved, this, [this] {
        if (script_ && !session_.isChangingSlide() && !isImprovising()) {
            const Playback& playback = session_.playback();
            mark_ = playback.staysAtEnd() && !playback.ghostStep() ? std::nullopt
                                                                   : std::optional(playback.moment());
        }
        answered_ = answered_ && (session_.isChangingSlide() || !hasStepsLeft());
    });
}

void LessonPlayer::press(Press which) {
    waiting_.push_back(which);
    takePresses();
}

// A long training must not hold up the clicker, so its slide then counts as having no steps.
void LessonPlayer::takePresses() {
    while (!waiting_.empty()) {
        const Slide* slide = lessons_.slide();
        if (slide != nullptr && slide->stride && !session_.isTrained() &&
            session_.training() == TrainingState::Done) {
            return;
        }
        const Press which = waiting_.front();
        waiting_.pop_front();
        if (slide == nullptr) {
            which == Press::Forward ? session_.playback().forward() : session_.playback().backward();
        } else {
            which == Press::Forward ? advance() : retreat();
            emit changed();
        }
    }
}

Moment LessonPlayer::endOfSlide() const {
    const std::size_t last = session_.playback().lastStep();
    return {std::min(lessons_.slide()->lastStep().value_or(last), last)};
}

bool LessonPlayer::showsRevealed() const {
    return script_ && lessons_.slide() != nullptr && script_ == lessons_.slide()->revealed;
}

void LessonPlayer::setAnswered(bool answered) {
    answered_ = answered;
    if (const Slide& slide = *lessons_.slide(); slide.revealed) {
        words_.answer = fillWords(slide.words, nullptr).answer; // its numbers are still the other picture's
        enterPicture(answered ? slide.revealed : slide.setup,
                     answered ? momentAt(slide.revealed->step) : lastMomentOf(slide));
    }
}

bool LessonPlayer::hasStepsLeft() const {
    return lessons_.slide() != nullptr && !showsRevealed() && lessons_.slide()->stride &&
           session_.playback().moment() < endOfSlide();
}

void LessonPlayer::advance() {
    Playback& playback = session_.playback();
    if (pausesPassed_ < words_.pauses()) {
        ++pausesPassed_;
    } else if (hasStepsLeft()) {
        playback.goTo(std::min(playback.after(playback.moment()), endOfSlide()));
    } else if (!answered_ && lessons_.slide()->hasReveal()) {
        setAnswered(true);
    } else {
        lessons_.setCurrent(lessons_.current() + 1);
    }
}

void LessonPlayer::retreat() {
    Playback& playback = session_.playback();
    const Moment start{lessons_.slide()->firstStep().value_or(0)};
    if (answered_) {
        setAnswered(false);
    } else if (lessons_.slide()->stride && playback.moment() > start) {
        playback.goTo(std::max(playback.before(playback.moment()), start));
    } else if (pausesPassed_ > 0) {
        --pausesPassed_;
    } else if (lessons_.current() > 0) {
        const QScopedValueRollback fromBehind(arrivingFromBehind_, true);
        lessons_.setCurrent(lessons_.current() - 1);
    }
}

void LessonPlayer::showSlide(std::size_t index) {
    waiting_.clear();
    index == lessons_.current() && lessons_.slide() != nullptr ? enterSlide() : lessons_.setCurrent(index);
}

void LessonPlayer::followLesson() {
    const Slide* slide = lessons_.slide();
    if (slide != nullptr && slide->setup != script_ && !showsRevealed()) {
        enterSlide();
        return;
    }

    if (slide == nullptr) {
        script_.reset();
        words_ = {};
        runner_.cancel();
    } else {
        session_.playback().setStride(slide->stride.value_or(Stride::Step));
        refill();
    }
    emit changed();
}

void LessonPlayer::enterSlide() {
    const Slide& slide = *lessons_.slide();
    answered_ = arrivingFromBehind_ && slide.hasReveal();

    words_ = fillWords(slide.words, nullptr);
    pausesPassed_ = arrivingFromBehind_ ? words_.pauses() : 0;
    if (answered_ && slide.revealed) {
        setAnswered(true);
    } else {
        enterPicture(slide.setup, arrivingFromBehind_ ? lastMomentOf(slide) : momentAt(slide.firstStep()));
    }
}

// The scene's history ends here, or undo would put another slide's picture under these words.
void LessonPlayer::enterPicture(const SetupPointer& setup, std::optional<Moment> moment) {
    Document& document = session_.document();
    const bool replacesEdits =
        document.isModified() && *document.comparison() != *setup && (!script_ || isImprovising());
    const bool wasWork = editing_ || document.hasSceneFile();
    if (replacesEdits) {
        replacedEdits_ = {document.comparison(), script_};
    }
    script_ = setup;
    showSetup(moment);
    document.history().clear();
    document.forgetFile();
    if (replacesEdits) {
        emit replacedEdits(wasWork);
    }
}

void LessonPlayer::showSetup(std::optional<Moment> moment) {
    const Slide* slide = lessons_.slide();
    runner_.cancel();
    mark_ = moment;
    parameterChanges_ = 0;
    applySetup(*script_, moment,
               slide != nullptr ? slide->stride.value_or(Stride::Step) : session_.playback().stride(),
               session_);
    if (slide != nullptr && !session_.document().hasSceneFile()) {
        session_.document().history().setClean();
    }
    emit changed();
}

void LessonPlayer::bringBackEdits() {
    const auto edits = std::exchange(replacedEdits_, {});
    for (std::size_t index = 0; index < lessons_.size(); ++index) {
        if (const Slide& slide = lessons_.lesson()->slides[index];
            slide.setup == edits.from || (edits.from && slide.revealed == edits.from)) {
            lessons_.setCurrent(index);
        }
    }
    if (edits.scene) {
        session_.document().editComparison(tr("Bring Back Changes"),
                                           [&edits](Comparison& comparison) { comparison = *edits.scene; });
        session_.fitCamera();
    }
}

void LessonPlayer::markScript() {
    if (lessons_.slide() == nullptr) {
        script_ = std::make_shared<const Setup>(captureSetup(session_));
        mark_ = script_->step ? std::optional(session_.playback().moment()) : std::nullopt;
    }
}

bool LessonPlayer::isImprovising() const {
    return script_ && *session_.document().comparison() != *script_;
}

bool LessonPlayer::isOffScript() const {
    return isImprovising() ||
           (script_ && session_.views().camera() != script_->cameraOn(script_->scene.data));
}

void LessonPlayer::returnToScript() {
    if (script_) {
        showSetup(mark_);
    }
}

// The scene is now kept by the lesson, so only one that has a file of its own is still unsaved.
SetupPointer LessonPlayer::adoptWindow() {
    script_ = std::make_shared<const Setup>(captureSetup(session_));
    mark_ = momentAt(script_->step);
    answered_ = false;
    if (!session_.document().hasSceneFile()) {
        session_.document().history().setClean();
    }
    return script_;
}

void LessonPlayer::addSlide() {
    lessons_.edit(tr("Add Slide"), [this](Lesson& lesson, std::size_t& current) {
        current = std::min(current + 1, lesson.slides.size());
        lesson.slides.insert(lesson.slides.begin() + static_cast<std::ptrdiff_t>(current), {adoptWindow()});
    });
}

void LessonPlayer::updateSlide() {
    if (showsRevealed()) {
        updateRevealed();
        return;
    }
    lessons_.editSlide(tr("Update Slide"), [this](Slide& slide) { slide.setup = adoptWindow(); });
}

void LessonPlayer::updateRevealed() {
    lessons_.editSlide(tr("Update the Answer's Picture"),
                       [this](Slide& slide) { slide.revealed = adoptWindow(); });
    answered_ = showsRevealed();
    pausesPassed_ = words_.pauses();
    emit changed();
}

Reveal LessonPlayer::reveal() const {
    if (answered_) {
        return Reveal::Answer;
    }
    const bool unknown =
        session_.isChangingSlide() && lessons_.slide() != nullptr && lessons_.slide()->stride;
    return unknown || pausesPassed_ < words_.pauses() || hasStepsLeft() ? Reveal::Text : Reveal::Question;
}

// The usual one is the kernel's first number, or else the learner's.
std::optional<SceneParameter> LessonPlayer::mainParameter() const {
    const std::vector<SceneParameter> tunables = tunableParameters(session_.document().scene());
    const std::size_t wanted = lessons_.slide() != nullptr ? lessons_.slide()->tunable : 0;
    const auto usual = static_cast<std::size_t>(
        std::ranges::find_if(tunables,
                             [](const SceneParameter& tunable) { return tunable.leaf.has_value(); }) -
        tunables.begin());
    if (tunables.empty() || (lessons_.slide() != nullptr && !lessons_.slide()->hasPicture)) {
        return std::nullopt;
    }
    return tunables[((wanted > 0 ? wanted - 1 : usual) + parameterChanges_) % tunables.size()];
}

void LessonPlayer::changeParameter(int direction) {
    const std::optional<SceneParameter> tunable = mainParameter();
    if (!tunable) {
        return;
    }
    Document& document = session_.document();
    const double now = tunable->valueIn(document.scene());
    std::vector<double> values = tunable->grid(document.scene(), 21);
    if (tunable->parameter().allowsInfinity) {
        values.push_back(infinity);
    }
    std::erase_if(values,
                  [now, direction](double value) { return direction > 0 ? value <= now : value >= now; });
    if (!values.empty()) {
        document.assign({{*tunable, direction > 0 ? values.front() : values.back()}});
    }
}

void LessonPlayer::nextParameter() {
    ++parameterChanges_;
    emit changed();
}

void LessonPlayer::refill() {
    if (lessons_.slide() == nullptr || !session_.model(0).frame() || session_.isChangingSlide()) {
        return;
    }
    const auto work = [this, slide = *lessons_.slide(), isRevealed = showsRevealed(),
                       frame = session_.model(0).frame(), beside = session_.model(1).frame(),
                       probe = session_.views().probe()](LatestJobRunner::Job& job) {
        FilledWords filled = fillWords(slide.words, *frame, beside.get(), probe, job);
        if (isRevealed) {
            if (beforeReveal_.first != slide) {
                beforeReveal_ = {slide, wordsBeforeReveal(slide, job)};
            }
            filled.keepQuestionOf(beforeReveal_.second);
        }
        job.post([this, filled = std::move(filled)] {
            words_ = filled;
            emit changed();
        });
    };
    runner_.submit(work, LatestJobRunner::Urgency::Follow);
}

} // namespace kernelscope
