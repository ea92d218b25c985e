#pragma once

#include "core/homework/worksheet.h"

#include <QFrame>
#include <vector>

class QLabel;
class QPushButton;
class QScrollArea;

namespace kernelscope {

/// A question's worked solution, press by press. The earlier cards stay above the latest, as on paper.
class PracticeWorking : public QFrame {
    Q_OBJECT

public:
    PracticeWorking();

    /// At its first step. The last one gives the answer.
    void open(const Question& question, const QString& letter);
    void clear();
    bool isOpen() const { return !steps_.empty(); }
    /// It must be open.
    const WorkingStep& step() const { return steps_[index_]; }
    void forward();
    void backward();

signals:
    void stepped();
    void wantsToClose();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Cards;

    void showStep();
    void scrollToLatest();

    std::vector<WorkingStep> steps_;
    std::size_t index_ = 0;
    QWidget* bar_;
    QLabel* title_;
    QLabel* position_;
    QPushButton* back_;
    QPushButton* next_;
    Cards* cards_;
    QScrollArea* area_;
};

} // namespace kernelscope
