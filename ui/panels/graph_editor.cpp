#include "ui/panels/graph_editor.h"

#include "core/geometry/polyline.h"
#include "core/io/text_files.h"
#include "ui/paint/strokes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_names.h"

#include <QKeyEvent>
#include <QPainter>

namespace kernelscope {

namespace {

std::optional<Node> nodeAt(const GraphDrawing& drawing, QPointF position) {
    const auto away = [position](QPointF centre) { return QLineF(centre, position).length(); };
    const auto nearest = std::ranges::min_element(drawing.centres, {}, away);
    return nearest != drawing.centres.end() && away(*nearest) <= drawing.radius + 3
               ? std::optional(static_cast<Node>(nearest - drawing.centres.begin()))
               : std::nullopt;
}

std::optional<Graph::Edge> edgeAt(const GraphDrawing& drawing, QPointF position) {
    const auto pixel = [](QPointF p) { return Pixel{p.x(), p.y()}; };
    const auto away = [&](Graph::Edge edge) {
        return distanceToSegment(pixel(position), pixel(drawing.centres[edge.first]),
                                 pixel(drawing.centres[edge.second]));
    };
    const auto nearest = std::ranges::min_element(drawing.graph.edges, {}, away);
    return nearest != drawing.graph.edges.end() && away(*nearest) <= 5 ? std::optional(*nearest)
                                                                       : std::nullopt;
}

} // namespace

GraphEditor::GraphEditor(Session& session) : session_(session) {
    setAccessibleName(tr("Graph editor"));
    setFixedHeight(230);
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&session.document(), &Document::changed, this, [this] {
        if (const Point* point = selected(); point == nullptr || marked_ >= point->item->graph().size()) {
            marked_.reset();
        }
        update();
    });
    connect(&session.selection(), &Selection::changed, this, [this] {
        marked_.reset();
        update();
    });
}

const Point* GraphEditor::selected() const {
    const Dataset& dataset = session_.document().scene().data;
    const std::optional<std::size_t> index = session_.selectedIndex();
    return index && dataset.kind() == ItemKind::Graph ? &dataset.points()[*index] : nullptr;
}

GraphDrawing GraphEditor::drawingOf(const Point& point) const {
    return {point.item->graph(), QRectF(rect()).adjusted(6, 6, -6, -6)};
}

std::vector<QPointF> GraphEditor::nodePositions() const {
    return selected() != nullptr ? drawingOf(*selected()).centres : std::vector<QPointF>();
}

void GraphEditor::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = session_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlate(painter, theme, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), QPen(theme.rule));
    const Point* point = selected();
    if (point == nullptr) {
        painter.setPen(theme.muted);
        painter.drawText(rect(), Qt::AlignCenter, tr("Select a graph to edit it"));
        return;
    }
    const GraphDrawing drawing = drawingOf(*point);
    if (marked_) {
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(theme::translucent(theme.accent, 50));
        painter.drawEllipse(drawing.centres[*marked_], drawing.radius + 5, drawing.radius + 5);
    }
    drawing.paint(painter, theme, theme.classText(point->classIndex));
}

void GraphEditor::edit(const QString& description, const std::function<void(Graph&)>& change) {
    if (const std::optional<std::size_t> index = session_.selectedIndex()) {
        session_.document().edit(description, [&change, i = *index](Scene& scene) {
            Graph graph = scene.data.points()[i].item->graph();
            graph.places = layoutOf(graph);
            change(graph);
            scene.data.setItem(i, std::move(graph));
        });
    }
    update();
}

void GraphEditor::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    pressed_ = selected() != nullptr && event->button() == Qt::LeftButton
                   ? nodeAt(drawingOf(*selected()), pressedAt_)
                   : std::nullopt;
}

void GraphEditor::mouseMoveEvent(QMouseEvent* event) {
    Document& document = session_.document();
    const Point* point = selected();
    if (point == nullptr || !pressed_ || *pressed_ >= point->item->graph().size() ||
        (!document.inGesture() && QLineF(pressedAt_, event->position()).length() < 4)) {
        return;
    }
    if (!document.inGesture()) {
        document.beginGesture();
    }
    edit(tr("Move Node"), [node = *pressed_, to = drawingOf(*point).placeAt(event->position())](
                              Graph& graph) { graph.places[node] = to; });
}

void GraphEditor::mouseReleaseEvent(QMouseEvent* event) {
    pressed_.reset();
    if (session_.document().inGesture()) {
        session_.document().endGesture();
    } else if (const Point* point = selected(); point != nullptr && rect().contains(event->pos())) {
        const Point kept = *point;
        click(drawingOf(kept), event->position(), event->button() == Qt::RightButton);
    }
}

void GraphEditor::click(const GraphDrawing& drawing, QPointF position, bool removes) {
    const std::optional<Node> node = nodeAt(drawing, position);
    const std::optional<Node> marked = std::exchange(marked_, std::nullopt);
    if (node && removes) {
        edit(tr("Remove Node"), [doomed = *node](Graph& graph) { graph.removeNode(doomed); });
    } else if (node && marked && node != marked) {
        edit(tr("Change Edge"), [a = *node, b = *marked](Graph& graph) { graph.toggleEdge(a, b); });
    } else if (node) {
        marked_ = marked ? std::nullopt : node;
    } else if (const std::optional<Graph::Edge> edge = edgeAt(drawing, position)) {
        edit(tr("Remove Edge"),
             [doomed = *edge](Graph& graph) { graph.toggleEdge(doomed.first, doomed.second); });
    } else if (!removes) {
        edit(tr("Add Node"), [&](Graph& graph) {
            const Node added = graph.addNode(graph.size() > 0 ? graph.labels.front() : std::string());
            graph.places.push_back(drawing.placeAt(position));
            if (marked) {
                graph.toggleEdge(*marked, added);
            }
            marked_ = added;
        });
    }
    update();
}

bool GraphEditor::takes(const QKeyEvent& event) const {
    const bool types = typesText(event) && event.text().front().isLetterOrNumber();
    return selected() != nullptr &&
           (types || event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace);
}

// Here a letter is a label. As one of the window's keys it could flip the graph's class, or remove the graph.
bool GraphEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && takes(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void GraphEditor::keyPressEvent(QKeyEvent* event) {
    if (!takes(*event)) {
        event->ignore();
        return;
    }
    if (!marked_) {
        return;
    }
    const Node node = *marked_;
    if (event->key() == Qt::Key_Delete) {
        marked_.reset();
        edit(tr("Remove Node"), [node](Graph& graph) { graph.removeNode(node); });
    } else {
        edit(tr("Label Node"), [&](Graph& graph) {
            graph.labels[node] = event->key() == Qt::Key_Backspace ? "" : composedText(event->text());
        });
    }
}

} // namespace kernelscope
