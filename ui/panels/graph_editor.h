#pragma once

#include "ui/paint/item_glyphs.h"
#include "ui/session/session.h"

#include <QWidget>

namespace kernelscope {

/// The selected graph, to be edited by clicking its nodes and edges.
class GraphEditor : public QWidget {
    Q_OBJECT

public:
    explicit GraphEditor(Session& session);

    /// Where the nodes of the selected graph are in this widget.
    std::vector<QPointF> nodePositions() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Null unless a graph is selected.
    const Point* selected() const;
    GraphDrawing drawingOf(const Point& point) const;
    bool takes(const QKeyEvent& event) const;
    void click(const GraphDrawing& drawing, QPointF position, bool removes);
    /// The nodes get places of their own first, so that an edit moves none of them.
    void edit(const QString& description, const std::function<void(Graph&)>& change);

    Session& session_;
    std::optional<Node> marked_;  ///< the next click on another node joins it to this one
    std::optional<Node> pressed_; ///< under the button that is down
    QPointF pressedAt_;
};

} // namespace kernelscope
