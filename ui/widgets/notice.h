#pragma once

#include <QFrame>

class QLabel;

namespace kernelscope {

/// Says what went wrong, across the top of its parent, without taking the keyboard as a dialog would.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    void tell(const QString& sentence);
    /// Empty while hidden.
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* label_;
};

} // namespace kernelscope
