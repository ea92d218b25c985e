#pragma once

#include "ui/session/session.h"
#include "ui/views/canvas/canvas_keys.h"
#include "ui/views/canvas/decision_painter.h"
#include "ui/views/canvas/tools.h"

#include <QPointer>
#include <QWidget>
#include <QtMath>

class QMenu;
class QPushButton;

namespace kernelscope {

/// The canvas of one pane: the mouse, the keys, and the readout.
class DecisionView : public QWidget {
    Q_OBJECT

public:
    DecisionView(Session& session, std::size_t pane, QWidget* parent);

    /// In a hall or beside another pane, the header has no button.
    void setCanvasStyle(CanvasStyle style);
    /// Puts a button with this menu in the header.
    void offer(QMenu& menu);

    /// Two canvases side by side keep plots of one size, so that they can be compared.
    void alignWith(DecisionView& other);

    CanvasLayout canvasLayout() const;
    /// Where a place on the plane is in this widget.
    QPointF positionOf(Vec2 x) const;
    const DecisionPainter& painted() const { return painter_; }
    /// f under the mouse, or the facts of the point there.
    Formula readout() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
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

    /// With items where the frame has placed them.
    const Dataset& shownData() const;
    void paintReadout(QPainter& painter, const Pointer& pointer) const;
    void followViews();
    CanvasContents contents() const;
    /// Gives the words their room. The plot never moves in a gesture, and grows again only with a new
    /// picture.
    void fitBands();
    void refitBands();
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers = {}) const;
    std::optional<Pointer> hover() const;

    void updateSoon();
    void announceViewport();
    void zoomAt(QPointF position, double factor);
    void endStroke();
    bool hasAxisMenus() const;
    std::optional<std::size_t> axisMenuAt(QPointF position) const;
    void paintOverlay(QPainter& painter) const;
    void paintFocus(QPainter& painter) const;
    void lightPointUnderMouse();
    void describe();

    Session& session_;
    std::size_t pane_;
    ModelSession& model_;
    Extras extras_;

    DecisionPainter painter_;
    ToolContext toolContext_;
    CanvasKeys keys_{toolContext_};
    CanvasStyle style_;
    std::optional<CanvasBands> bands_;
    QPointer<DecisionView> companion_;
    bool mayShrinkBands_ = true;
    bool awaitsNewPicture_ = false;
    bool hadHeadline_ = true;
    std::unique_ptr<Stroke> stroke_;
    Qt::MouseButton strokeButton_ = Qt::NoButton;
    QTimer holdTimer_;
    QTimer frameWait_;
    std::optional<QPointF> mouse_;
    bool pressedOnPoint_ = false;
    bool pressActivated_ = false; ///< the press gave this pane the controls, so it is no click on the canvas
    QPushButton* menuButton_ = nullptr;
};

} // namespace kernelscope
