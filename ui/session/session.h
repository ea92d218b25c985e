#pragma once

#include "ui/session/document.h"
#include "ui/session/frame.h"
#include "ui/session/latest_job_runner.h"
#include "ui/session/playback.h"
#include "ui/session/selection.h"
#include "ui/session/spectrum_source.h"
#include "ui/session/view_state.h"
#include "ui/style/theme.h"

namespace kernelscope {

/// One way round: an edit changes the document, a worker trains, another makes the frame, and the views show
/// it.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Training {
        Done,
        Slow,    ///< it has gone on long enough to report progress
        Stopped, ///< by the user
    };

    Session();

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    Selection& selection() { return selection_; }
    ViewState& views() { return views_; }
    Pins& pins() { return pins_; }
    SpectrumSource& spectrum() { return spectrum_; }

    std::optional<std::size_t> selectedIndex() const;
    void flipSelected();
    void removeSelected();

    /// Null until the first one is ready. It may lag behind the document.
    const FramePointer& frame() const { return frame_; }
    void setViewport(const Viewport& viewport, double pixelRatio);

    const Theme& theme() const { return *theme_; }
    void setTheme(const Theme& theme);

    Training training() const { return training_; }
    void stopTraining();
    void retrain();
    /// The playback has the finished run of the document as it is.
    bool isTrained() const;
    /// Makes many changes at once, as a slide does. The next frame shows them all, unless training is slow.
    void changeSlide(const std::function<void()>& changes);
    /// From then until that frame.
    bool isChangingSlide() const { return changingSlide_; }
    /// The frame shows the document as it is.
    bool isIdle() const {
        return trainer_.isIdle() && painter_.isIdle() && pins_.isIdle() && !changingSlide_;
    }

signals:
    void frameChanged();
    void trainingChanged();
    void slideChanging();
    void themeChanged();

private:
    void show(RunPointer run, Training training);
    void setFrame(FramePointer frame);
    void requestFrame();
    void followViews();
    void pickRun();
    Overlays overlays() const;

    Document document_;
    Playback playback_;
    Selection selection_;
    ViewState views_;
    Pins pins_{document_};
    SpectrumSource spectrum_;
    Overlays requested_;
    RunPointer run_;
    RunPointer shown_; ///< that run, or the chosen pair of it
    std::optional<ClassPair> shownPair_;
    FramePointer frame_;
    Viewport viewport_;
    double pixelRatio_ = 1;
    const Theme* theme_ = &lightTheme();
    Training training_ = Training::Done;
    bool owesRecordedRun_ = false;
    bool hadLabels_ = true;
    bool changing_ = false;
    bool changingSlide_ = false;
    QTimer pinPatience_;
    LatestJobRunner trainer_;
    LatestJobRunner painter_;
};

} // namespace kernelscope
