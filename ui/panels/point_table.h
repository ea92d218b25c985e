#pragma once

#include "ui/panels/point_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace kernelscope {

/// Exact coordinates or the list of items, and the order in which the perceptron meets the points.
class PointTable : public QWidget {
    Q_OBJECT

public:
    explicit PointTable(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QLayout* makeButtons();
    QString hint() const;
    void addPoint();
    void shiftSelected(int by);
    void dropRow(int section, int from, int to);
    void showResults();
    void refresh();

    Session& session_;
    PointModel model_;
    QTableView* table_;
    QLabel* hint_;
    QWidget* slice_;
    QWidget* graph_;
    QPushButton* add_ = nullptr;
    QPushButton* up_ = nullptr;
    QPushButton* down_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace kernelscope
