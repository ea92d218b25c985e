#include "ui/homework/paper_flow.h"

#include "ui/style/theme.h"
#include "ui/style/typeset.h"

#include <QPainter>
#include <QTextLayout>
#include <algorithm>
#include <memory>

namespace kernelscope {

namespace {

constexpr double spaceBetweenFormulas = 4;

PaperBlock shrunkBlock(PaperBlock block, double scale) {
    if (scale < 1) {
        block.size *= scale;
        block.paint = [paint = block.paint, scale](QPainter& painter, double height) {
            painter.scale(scale, scale);
            paint(painter, height / scale);
        };
    }
    return block;
}

PaperBlock typesetBlock(const Formula& formula, double width, int pixelSize) {
    const auto text = std::make_shared<const Typeset>(formula, pixelSize, width);
    return {text->size(), [text](QPainter& painter, double) { text->paint(painter, {}, Qt::black); },
            spaceBetweenFormulas};
}

double heightOfColumn(const PaperBlocks& blocks) {
    double height = 0;
    for (const PaperBlock& block : blocks) {
        height += block.size.height() + (&block == blocks.data() ? 0 : block.spaceBefore);
    }
    return height;
}

/// One under the other. Those that grow share what they leave of `height`.
PaperBlock columnOf(PaperBlocks blocks, double height) {
    const auto growing = std::max<std::ptrdiff_t>(std::ranges::count(blocks, true, &PaperBlock::grows), 1);
    const double share = std::max(height - heightOfColumn(blocks), 0.0) / static_cast<double>(growing);
    double width = 0;
    for (PaperBlock& block : blocks) {
        block.size.rheight() += block.grows ? share : 0;
        width = std::max(width, block.size.width());
    }
    const QSizeF size(width, heightOfColumn(blocks));
    return {size, [parts = std::move(blocks)](QPainter& painter, double) {
                double top = 0;
                for (const PaperBlock& part : parts) {
                    top += &part == parts.data() ? 0 : part.spaceBefore;
                    part.paintAt(painter, {0, top});
                    top += part.size.height();
                }
            }};
}

} // namespace

void PaperBlock::paintAt(QPainter& painter, QPointF topLeft) const {
    const QTransform before = painter.transform();
    painter.translate(topLeft);
    paint(painter, size.height());
    painter.setTransform(before);
}

PaperBlock formulaBlock(const Formula& formula, double width, int pixelSize) {
    const PaperBlock block = typesetBlock(formula, width, pixelSize);
    return shrunkBlock(block, width / std::max(block.size.width(), 1.0));
}

// Shaping would turn the x of the id 12x34 into a sign, so it is left to the scripts that need it.
PaperBlock plainBlock(const QString& text, double width, int pixelSize, QFont::Weight weight) {
    const bool needsShaping = std::ranges::any_of(text, [](QChar letter) {
        return letter.isMark() || letter.isSurrogate() || letter.script() > QChar::Script_Cyrillic;
    });
    QFont font = needsShaping ? theme::textFont(pixelSize) : theme::digitFont(pixelSize);
    font.setWeight(weight);
    const auto layout = std::make_shared<QTextLayout>(text, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    QSizeF size(0, 0);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.height()};
    }
    layout->endLayout();
    return {size, [layout](QPainter& painter, double) {
                painter.setPen(Qt::black);
                layout->draw(&painter, {});
            }};
}

PaperBlocks formulasBeside(const std::vector<Formula>& formulas, const std::optional<PaperBlock>& picture,
                           double width) {
    PaperBlocks blocks;
    blocks.reserve(formulas.size() + 1);
    auto next = formulas.begin();
    if (picture) {
        const double left = width - picture->size.width();
        const double narrow = left - 24;
        PaperBlocks beside;
        for (; next != formulas.end() && heightOfColumn(beside) < picture->size.height(); ++next) {
            const PaperBlock block = typesetBlock(*next, narrow, paperFormulaSize);
            const double scale = narrow / std::max(block.size.width(), 1.0);
            if (scale < 0.85) {
                break;
            }
            beside.push_back(shrunkBlock(block, scale));
        }
        const PaperBlock text = columnOf(beside, 0);
        blocks.push_back({{width, std::max(text.size.height(), picture->size.height())},
                          [text, drawing = *picture, left](QPainter& painter, double) {
                              text.paintAt(painter, {});
                              drawing.paintAt(painter, {left, 0});
                          }});
    }
    for (; next != formulas.end(); ++next) {
        blocks.push_back(formulaBlock(*next, width));
    }
    return blocks;
}

PaperBlocks pagesOf(const PaperBlocks& blocks, double height) {
    PaperBlocks pages;
    PaperBlocks page;
    for (const PaperBlock& block : blocks) {
        page.push_back(shrunkBlock(block, height / std::max(block.size.height(), 1.0)));
        while (page.size() > 1 && heightOfColumn(page) > height) {
            auto first = page.end() - 1;
            while (first != page.begin() && (first - 1)->staysWithNext) {
                --first;
            }
            first = first == page.begin() ? page.end() - 1 : first;
            pages.push_back(columnOf({page.begin(), first}, height));
            page.erase(page.begin(), first);
        }
    }
    pages.push_back(columnOf(page, height));
    return pages;
}

} // namespace kernelscope
