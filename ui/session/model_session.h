#pragma once

#include "ui/session/frame.h"
#include "ui/session/spectrum_source.h"

namespace kernelscope {

class Session;

enum class TrainingState {
    Done,
    Stopped, ///< by the user
    Slow,    ///< it has gone on long enough to report progress
};

/// The model of one pane. A worker trains it on the document's points, and another makes its frames.
class ModelSession : public QObject {
    Q_OBJECT

public:
    ModelSession(Session& session, std::size_t pane);

    /// Null until the first one is ready. It may lag behind the document.
    const FramePointer& frame() const { return frame_; }
    /// The latest run, or the chosen pair of it.
    const RunPointer& shownRun() const { return shown_; }
    const SpectrumSource& spectrum() const { return spectrum_; }
    const Viewport& viewport() const { return viewport_; }
    /// With an empty one, the frames have no picture.
    void setViewport(const Viewport& viewport, double pixelRatio);

    TrainingState training() const { return training_; }
    void stopTraining();

    /// The playback has the finished run of the document as it is.
    bool isTrained() const;
    bool isIdle() const { return trainer_.isIdle() && painter_.isIdle() && !awaitsSlide_; }

    /// Trains again if this pane's scene has changed, and forgets everything if the pane has gone.
    void followDocument();
    void finishGesture();
    void retrain();
    /// Works out what the open views need, and no more.
    void followViews();
    void requestFrame();
    /// Holds the next frame back until it can show the whole slide.
    void beginSlide();
    bool awaitsSlide() const { return awaitsSlide_; }

signals:
    void frameChanged();
    void trainingChanged();

private:
    void show(RunPointer run, TrainingState training);
    void showWithoutPicture(const RunPointer& run);
    void showFailure(const QString& cause);
    void setFrame(FramePointer frame);
    void pickRun();

    Session& session_;
    std::size_t pane_;
    ScenePointer scene_; ///< what was last given to the trainer; null while the pane is not there
    RunPointer run_;
    RunPointer shown_;
    std::optional<ClassPair> shownPair_;
    Overlays requested_;
    FramePointer frame_;
    Viewport viewport_;
    double pixelRatio_ = 1;
    TrainingState training_ = TrainingState::Done;
    bool owesRecordedRun_ = false;
    bool awaitsSlide_ = false;
    SpectrumSource spectrum_;
    LatestJobRunner trainer_{[this](const QString& cause) { showFailure(cause); }};
    LatestJobRunner painter_{[this](const QString& cause) { showFailure(cause); }};
};

} // namespace kernelscope
