#pragma once

#include <QMenu>

namespace kernelscope {

class Session;

/// What can be laid over the canvas. The menu bar and the canvas's own button share it.
class OverlayMenu : public QMenu {
    Q_OBJECT

public:
    OverlayMenu(Session& session, QWidget& parent);

private:
    void listPins();

    Session& session_;
    QList<QAction*> unpinActions_;
};

} // namespace kernelscope
