#pragma once

#include "ui/panes/pane_layout.h"
#include "ui/session/session.h"

#include <QWidget>
#include <map>

class QMenu;
class QPushButton;

namespace kernelscope {

class DecisionView;

/// One model, shown by the canvas or by any other view, under a title that names it.
class Pane : public QWidget {
    Q_OBJECT

public:
    Pane(Session& session, std::size_t index, QWidget* parent);

    /// The canvas, or the view that has taken its place.
    QWidget& view() const { return *shown_; }
    DecisionView& canvas() const { return *canvas_; }
    /// The menu of the button in its title.
    void offer(QMenu& menu);
    /// Takes this place in its parent, and shows the view that the session has for it.
    void arrange(const PanePlace& place, bool inHall);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showName();

    Session& session_;
    std::size_t index_;
    DecisionView* canvas_;
    std::map<const ViewType*, ContentView*> views_; ///< each is made on first use
    QWidget* shown_;
    QPushButton* button_;
    QRect title_;
    bool isActive_ = false;
};

} // namespace kernelscope
