#pragma once

#include "core/homework/worksheet.h"
#include "core/learners/run.h"
#include "ui/session/latest_job_runner.h"

#include <QRandomGenerator>
#include <QWidget>
#include <map>
#include <memory>
#include <vector>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QShortcut;

namespace kernelscope {

class PracticeCanvas;
class PracticeQuestion;
class PracticeWorking;

/// An exercise with random numbers, to be answered and then worked through. It knows nothing of the session,
/// of students or of secrets.
class PracticePage : public QWidget {
    Q_OBJECT

public:
    PracticePage();

    /// Goes on with the last sheet, or draws the first.
    void begin();
    /// The same seed gives the same sheets from here on.
    void seed(quint32 seed) { numbers_.seed(seed); }
    /// Null until the first is drawn.
    const Worksheet* sheet() const { return shown_.sheet.get(); }
    const std::vector<PracticeQuestion*>& questions() const { return shown_.questions; }
    bool isIdle() const;

signals:
    void wantsToLeave();

private:
    /// An exercise's numbers, and the widgets that hold its answers.
    struct Drawn {
        std::shared_ptr<const Worksheet> sheet;
        RunPointer run;
        QWidget* content = nullptr;
        std::vector<PracticeQuestion*> questions;
    };

    QWidget* makeBar();
    void addKeys();
    void chooseSheet();
    void drawSheet();
    void layOut(Drawn& drawn);
    void showSheet(const Drawn& drawn);
    void showScore();
    /// The first that is not right yet, from this one on and round again.
    void focusOpenQuestion(std::size_t from);
    void reveal(QWidget* part);
    void openWorking(std::size_t index);
    void closeWorking();
    void arrange();

    QRandomGenerator numbers_{QRandomGenerator::global()->generate()};
    std::map<int, Drawn> drawn_; ///< by row of the list, until another one is asked for
    Drawn shown_;
    std::size_t worked_ = 0; ///< the question whose solution was opened last
    QComboBox* choice_ = nullptr;
    QLabel* score_ = nullptr;
    QPushButton* leave_ = nullptr;
    QScrollArea* area_;
    PracticeCanvas* canvas_;
    PracticeWorking* working_;

    std::vector<QShortcut*> workingKeys_;
    LatestJobRunner runner_;
};

} // namespace kernelscope
