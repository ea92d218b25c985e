#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace kernelscope {

class PaintedButton;

/// One button a class, for the class that a click adds.
class ClassButtons : public QWidget {
    Q_OBJECT

public:
    explicit ClassButtons(Session& session);

private:
    QString hintFor(ClassIndex index) const;
    void refresh();

    Session& session_;
    std::vector<PaintedButton*> buttons_;
};

} // namespace kernelscope
