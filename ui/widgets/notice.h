#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace kernelscope {

/// Says something along an edge of its parent, without taking the keyboard as a dialog would.
class Notice : public QFrame {
    Q_OBJECT

public:
    struct Action {
        QString title;
        std::function<void()> act;
    };

    explicit Notice(QWidget* parent, Qt::Edge edge = Qt::TopEdge);

    /// What went wrong.
    void tell(const QString& sentence);
    /// News, with up to two things to do about it.
    void inform(const QString& sentence, const std::vector<Action>& actions);
    /// News that goes away by itself.
    void flash(const QString& sentence);
    /// Empty while hidden.
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& sentence, bool isError, const std::vector<Action>& actions);
    void place();

    Qt::Edge edge_;
    QLabel* label_;
    QBoxLayout* parts_ = nullptr; ///< the text and the buttons
    std::vector<Action> actions_;
    std::vector<QPushButton*> buttons_;
    QTimer fade_;
};

} // namespace kernelscope
