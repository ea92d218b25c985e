#pragma once

#include "core/text/formula.h"
#include "ui/style/typeset.h"

#include <QWidget>
#include <utility>
#include <vector>

namespace kernelscope {

/// Paragraphs, and formulas on lines of their own, as high as its width requires.
class PracticeText : public QWidget {
    Q_OBJECT

public:
    enum class Role { Exercise, Prompt, Hint };

    PracticeText(std::vector<Formula> lines, Role role);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut(int width) const;

    std::vector<Formula> lines_;
    Role role_;
    mutable std::vector<std::pair<Typeset, QPointF>> placed_;
    mutable QSize placedSize_;
};

} // namespace kernelscope
