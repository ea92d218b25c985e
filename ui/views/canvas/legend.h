#pragma once

#include "ui/paint/text_lines.h"
#include "ui/session/frame.h"
#include "ui/style/theme.h"
#include "ui/views/common/shown_points.h"

#include <QCoreApplication>

namespace kernelscope {

/// The key to the canvas. It lists only marks that are in the picture.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    /// An overlay's entry.
    struct Line {
        QPen pen;
        QString text;
    };

    Legend(const Dataset& data, const Frame* frame, const ShownPoints& points, const std::vector<Line>& lines,
           const Theme& theme);

    /// Lays the entries out in rows of at most this width, and returns the size of the whole.
    QSizeF arrange(double width);
    QStringList entries() const;
    /// Rows that reach below `rect` are left out.
    void paint(QPainter& painter, const QRectF& rect, bool onPlate) const;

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
        QPen pen;
        ClassIndex classIndex = 0;
        QPointF at; ///< its top left corner within the legend
        TextLines lines;
    };

    void addClasses(const Dataset& data, const Frame* frame, const ShownPoints& points);
    void addModelLines(const Frame& frame);
    void addStoryItems(const Frame& frame, const ShownPoints& points);
    static double widthOf(Symbol symbol);
    void paintSymbol(QPainter& painter, const Item& item, QPointF at) const;

    const Theme& theme_;
    std::vector<Item> items_;
    ClassPair sides_;
    bool showsClasses_;
};

} // namespace kernelscope
