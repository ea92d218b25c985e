#pragma once

#include "core/homework/marking.h"

#include <QFrame>
#include <QSet>
#include <QString>

class QLabel;
class QLineEdit;
class QPushButton;

namespace kernelscope {

/// One question, with its field, its hint and the comment on the last attempt.
class PracticeQuestion : public QFrame {
    Q_OBJECT

public:
    PracticeQuestion(Question question, const QString& letter);

    QLineEdit& field() const { return *field_; }
    const QLabel& comment() const { return *comment_; }
    int attempts() const { return static_cast<int>(tried_.size()); }
    bool isRight() const { return isRight_; }
    /// Outlines it while its solution is on show.
    void setWorked(bool worked);

signals:
    void answeredRight();
    void wantsWorking();
    /// This part has new words, which should be scrolled into view.
    void wrote(QWidget* part);

private:
    void check();

    Question question_;
    QLineEdit* field_;
    QPushButton* check_;
    QLabel* comment_;
    QLabel* count_;
    QSet<QString> tried_;
    bool isRight_ = false;
};

} // namespace kernelscope
