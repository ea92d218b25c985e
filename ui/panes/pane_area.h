#pragma once

#include "ui/panes/pane.h"

namespace kernelscope {

/// The one or two panes. The window and the presenter take turns to show it.
class PaneArea : public QWidget {
    Q_OBJECT

public:
    explicit PaneArea(Session& session);

    /// The menus of the canvas's own button, and of the button in each pane's title.
    void offer(QMenu& overlays, QMenu& paneMenu);
    /// For a hall: everything this many times as large, and no buttons. Nothing for the window again.
    void setHallZoom(std::optional<double> zoom);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();

    Session& session_;
    std::vector<Pane*> panes_; ///< the second is made on first use
    QMenu* paneMenu_ = nullptr;
    std::optional<double> hallZoom_;
};

} // namespace kernelscope
