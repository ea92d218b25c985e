#pragma once

#include "ui/export/figure_look.h"
#include "ui/session/latest_job_runner.h"

#include <QWidget>

namespace kernelscope {

/// Shows a figure as it will be exported. It is prepared in the background, and only while it is on show.
class FigurePreview : public QWidget {
    Q_OBJECT

public:
    FigurePreview();

    void showFigures(const Figures& figures, const FigureLook& look);
    /// Null until the first is ready.
    const QImage& picture() const { return picture_; }
    bool isIdle() const { return runner_.isIdle(); }

signals:
    /// With `FigurePainter::shareOfScale`.
    void painted(double shareOfScale);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fail(const QString& cause);

    FigurePainter painter_;
    QImage picture_;
    QString failure_;
    std::shared_ptr<const PreparedPanes> prepared_;
    LatestJobRunner runner_{[this](const QString& cause) { fail(cause); }};
};

} // namespace kernelscope
