#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QLabel;

namespace kernelscope {

/// The tabs beside the canvas: one for each view of the catalog, and the table of points.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

    /// Opens the Solution, with the keyboard in its table.
    void startTyping();
    /// The Solution then says how to get them back, since its advice may need them.
    void setControlsPutAway(bool away);

signals:
    /// A field on the old tab must let go of the keyboard.
    void aboutToSwitch();
    void wantsToStartAfresh();
    void wantsSolutionAsLatex();
    void wantsSolutionAsPdf();

private:
    QWidget* makeSolutionLinks();
    QWidget* makeWayBack();

    Session& session_;
    QLabel* controlsHint_;
};

} // namespace kernelscope
