#pragma once

#include <QWidget>
#include <vector>

namespace kernelscope {

class InkSheet;
class PaintedButton;

/// The footer's row of buttons for the ink and the lock.
class InkButtons : public QWidget {
    Q_OBJECT

public:
    InkButtons(InkSheet& ink, QWidget* parent);

    int widthFor(int height) const { return height * static_cast<int>(buttons_.size()); }
    /// While they are quiet, only those that are on can be seen.
    void setQuiet(bool quiet);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Drawing = void (*)(QPainter&);

    PaintedButton* add(const QString& name, const QString& tip, Drawing drawing);

    std::vector<PaintedButton*> buttons_;
    bool quiet_ = false;
};

} // namespace kernelscope
