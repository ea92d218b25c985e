#pragma once

#include "core/text/formula.h"

#include <QFont>
#include <QSizeF>
#include <QString>
#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace kernelscope {

// Things on paper, and their flow over pages. 144 units make an inch.

/// Something that no page break cuts.
struct PaperBlock {
    QSizeF size;
    /// From the painter's origin. `height` is more than its own if it has grown.
    std::function<void(QPainter&, double height)> paint;
    double spaceBefore = 0; ///< except at the top of a page
    bool staysWithNext = false;
    bool grows = false; ///< it shares what is left of its page

    void paintAt(QPainter& painter, QPointF topLeft) const;
};

using PaperBlocks = std::vector<PaperBlock>;

inline constexpr int paperFormulaSize = 24;

/// Broken into lines. What cannot be broken is made smaller.
PaperBlock formulaBlock(const Formula& formula, double width, int pixelSize = paperFormulaSize);

/// Users' text, letter for letter. It breaks inside a word if it must.
PaperBlock plainBlock(const QString& text, double width, int pixelSize, QFont::Weight weight = QFont::Normal);

/// The formulas one under the other. The first stand to the left of the picture, if there is one.
PaperBlocks formulasBeside(const std::vector<Formula>& formulas, const std::optional<PaperBlock>& picture,
                           double width);

/// A block for each page. One that is higher than a page is made smaller.
PaperBlocks pagesOf(const PaperBlocks& blocks, double height);

} // namespace kernelscope
