#pragma once

#include "ui/session/session.h"
#include "ui/views/canvas/canvas_keys.h"
#include "ui/views/canvas/decision_painter.h"
#include "ui/views/canvas/tools.h"

#include <QWidget>
#include <QtMath>

class QMenu;
class QPushButton;

namespace kernelscope {

/// The canvas in the window: the camera, the mouse, and the readout under it.
class DecisionView : public QWidget {
    Q_OBJECT

public:
    explicit DecisionView(Session& session, QWidget* parent = nullptr);

    void fit();
    void zoom(double factor);
    void setCamera(const Camera& camera);
    /// For a hall: everything this many times as large, and no button. Nothing for the window again.
    void setHallZoom(std::optional<double> zoom);
    /// Puts a button with this menu in the header.
    void offer(QMenu& menu);

    CanvasLayout canvasLayout() const {
        return {QSize(qCeil(width() / zoom_), qCeil(height() / zoom_)), camera_, zoom_ * devicePixelRatioF(),
                session_.document().scene().data, inHall_ || height() < 470};
    }
    const Camera& camera() const { return camera_; }
    std::optional<Vec2> shownProbe() const { return extras_.probe; }
    /// Where a place on the plane is in this widget.
    QPointF positionOf(Vec2 x) const;
    const DecisionPainter& painted() const { return painter_; }
    /// f under the mouse, or the facts of the point there.
    Formula readout() const;

signals:
    void cameraMoved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// What the other views put on the canvas.
    struct Extras {
        std::optional<Vec2> probe;
        std::optional<Segment> trial;
        SpectrumPointer spectrum;

        bool operator==(const Extras&) const = default;
    };

    void followViews();
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers = {}) const;
    std::optional<Pointer> hover() const;

    void updateSoon();
    void announceViewport();
    void endStroke();
    void paintOverlay(QPainter& painter) const;
    void paintFocus(QPainter& painter) const;
    void lightPointUnderMouse();
    void describe();

    Session& session_;
    Camera camera_;
    Extras extras_;
    std::optional<Scaling> scaling_;
    DecisionPainter painter_;
    ToolContext toolContext_;
    CanvasKeys keys_{toolContext_};
    double zoom_ = 1;
    bool inHall_ = false;
    std::unique_ptr<Stroke> stroke_;
    Qt::MouseButton strokeButton_ = Qt::NoButton;
    QTimer holdTimer_;
    QTimer frameWait_;
    std::optional<QPointF> mouse_;
    bool pressedOnPoint_ = false;
    QPushButton* menuButton_ = nullptr;
};

} // namespace kernelscope
