#pragma once

#include <QSlider>

namespace kernelscope {

/// A slider that jumps to where it is pressed, and can mark values under its track.
class Slider : public QSlider {
    Q_OBJECT

public:
    explicit Slider(QWidget* parent = nullptr);

    void setMarks(std::vector<int> marks);
    /// The track outside these values is marked as out of bounds.
    void setFeasible(int low, int high);
    /// Moves the knob without a signal.
    void showValue(int value);
    QSize sizeHint() const override { return {120, 22}; }
    QSize minimumSizeHint() const override { return {40, 22}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double positionOf(int value) const;
    void slideTo(double x);

    std::vector<int> marks_;
    std::pair<int, int> feasible_{INT_MIN, INT_MAX};
};

} // namespace kernelscope
