#pragma once

#include "core/homework/worksheet.h"
#include "ui/paint/axes.h"
#include "ui/session/frame.h"
#include "ui/session/latest_job_runner.h"

#include <QWidget>
#include <optional>
#include <vector>

namespace kernelscope {

/// The points of a worksheet on a grid of whole numbers. It knows no model until a step of the working asks
/// for one, and it takes no edits.
class PracticeCanvas : public QWidget {
    Q_OBJECT

public:
    PracticeCanvas();

    void showSheet(const Worksheet& sheet);
    /// The run is that of the sheet's scene.
    void showStep(const WorkingStep& step, const RunPointer& run);
    void hideWorking();

    /// Null while the model is hidden.
    const FramePointer& frame() const { return frame_; }
    const std::vector<std::size_t>& litPoints() const { return lit_; }
    /// What was last written on the picture and under it.
    const QStringList& writing() const { return writing_; }
    bool isIdle() const { return runner_.isIdle(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QRect plot() const;
    Viewport viewport() const;
    void requestFrame();
    void paintField(QPainter& painter) const;

    Dataset data_;
    std::optional<Vec2> probe_;
    Camera camera_;
    std::vector<std::size_t> lit_;
    RunPointer run_; ///< null while the model is hidden
    std::size_t step_ = 0;
    FramePointer frame_;
    QStringList writing_;
    Axes axes_;
    LatestJobRunner runner_{[this](const QString& /*cause*/) { hideWorking(); }};
};

} // namespace kernelscope
