#pragma once

#include <QButtonGroup>
#include <QFrame>

#include <optional>

namespace kernelscope {

/// A row of choices, of which at most one is on.
class Segments : public QFrame {
    Q_OBJECT

public:
    explicit Segments(QWidget* parent = nullptr);

    void add(int id, const QString& text, const QString& tip);
    void setCurrent(std::optional<int> id);
    /// Widths follow the texts, for a row that would not fit with equal ones.
    void shareByText();

signals:
    /// By the user only.
    void chosen(int id);

private:
    QButtonGroup buttons_;
};

} // namespace kernelscope
