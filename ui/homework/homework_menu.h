#pragma once

#include <QMenu>

namespace kernelscope {

/// What a student or a lecturer can do about homework.
class HomeworkMenu : public QMenu {
    Q_OBJECT

public:
    explicit HomeworkMenu(QWidget& window);

signals:
    void wantsToPractise();
};

} // namespace kernelscope
