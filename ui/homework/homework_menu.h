#pragma once

#include <QMenu>

namespace kernelscope {

class Session;

/// What a student or a lecturer can do about homework.
class HomeworkMenu : public QMenu {
    Q_OBJECT

public:
    HomeworkMenu(Session& session, QWidget& window);

signals:
    void wantsToPractise();

private:
    Session& session_;
    QWidget& window_;
};

} // namespace kernelscope
