#pragma once

#include <QMenu>

namespace kernelscope {

class Session;

/// What the active pane shows, and whether there is a second one. It is the menu of each pane's title.
class PaneMenu : public QMenu {
    Q_OBJECT

public:
    PaneMenu(Session& session, QWidget& parent, QMenu& overlays);

    void addToViewMenu(QMenu& menu);

private:
    QAction* compare_;
    QAction* other_;
    QMenu* views_;
};

} // namespace kernelscope
