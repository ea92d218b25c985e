#pragma once

#include "core/model/story.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

#include <QRectF>
#include <vector>

namespace kernelscope {

/// Cards typeset in one width, and dealt out to columns or pages.
class SolutionLayout {
public:
    /// A line of the layout that is wider or taller than `room` is drawn smaller.
    SolutionLayout(const std::vector<Card>& cards, QSizeF room, int typeSize);

    /// The lines that stand under each other.
    struct Column {
        std::size_t begin = 0;
        std::size_t end = 0;
        double height = 0;
    };

    std::vector<Column> columnsOf(double height) const;
    /// At most this many, of about one height.
    std::vector<Column> balanced(std::size_t count) const;
    void paint(QPainter& painter, const Theme& theme, const Column& column, QPointF topLeft) const;

private:
    struct Line {
        Typeset typeset;
        double scale = 1;
        std::size_t card = 0;

        double height() const { return scale * typeset.size().height() + 2; }
    };

    bool startsCard(std::size_t line) const {
        return line == 0 || lines_[line - 1].card != lines_[line].card;
    }
    /// What a line takes, with the top of a plate if it begins one.
    double heightOf(std::size_t line, std::size_t firstOfColumn) const;

    std::vector<Card> cards_; ///< without their lines
    std::vector<Line> lines_;
    double width_;
};

} // namespace kernelscope
