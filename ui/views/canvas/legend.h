#pragma once

#include "ui/session/frame.h"
#include "ui/style/theme.h"

#include <QCoreApplication>

namespace kernelscope {

/// The key to the canvas, in its bottom left corner. It lists only what the frame can show.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    /// An overlay's entry.
    struct Line {
        QPen pen;
        QString text;
    };

    Legend(const Dataset& data, const Frame* frame, bool hasStacks, const std::vector<Line>& lines,
           QSize area, const Theme& theme);

    QRectF rect() const { return rect_; }
    void paint(QPainter& painter, bool onPlate) const;

private:
    enum class Symbol {
        Class,
        Boundary,
        Touch,
        Margins,
        Probability,
        Ghost,
        Pen,
        Free,
        AtCost,
        Wrong,
        Stack,
        Test
    };

    struct Item {
        Symbol symbol;
        QString text;
        QPointF at; ///< the left end of its middle line, within `rect_`
        QPen pen;
        ClassIndex classIndex = 0;
    };

    void addModelItems(const Frame& frame);
    static double widthOf(Symbol symbol);
    void paintSymbol(QPainter& painter, const Item& item, QPointF at) const;

    const Theme& theme_;
    std::vector<Item> items_;
    QRectF rect_;
    ClassPair sides_;
};

} // namespace kernelscope
