#pragma once

#include "core/model/story.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

namespace kernelscope {

/// The latest rows of a table of steps, in columns.
class StepTableLayout {
public:
    StepTableLayout() = default;
    /// It starts at the top of the room, and takes as many rows as fit, or `leastRows` if those are more.
    StepTableLayout(const StepTable& table, const QRectF& room, std::size_t leastRows, bool inHall = false);

    double bottom() const { return area_.bottom(); }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Line {
        std::vector<Typeset> cells;
        bool isStressed = false;
    };

    void typeset(const StepTable& table, std::size_t count, int size, int headingSize);

    QRectF area_;
    std::vector<Line> lines_; ///< the heading, and then the rows
    std::vector<double> widths_;
};

} // namespace kernelscope
