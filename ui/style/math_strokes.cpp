#include "ui/style/math_strokes.h"

#include <QTransform>

namespace kernelscope {

namespace {

QPainterPath pathThrough(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

// In a square from (0, 0) to (1, 1), as it opens.
QPainterPath openingFence(std::string_view sign) {
    QPainterPath path({0.8, 0});
    if (sign == "(" || sign == ")") {
        path.cubicTo({0.1, 0.25}, {0.1, 0.75}, {0.8, 1});
    } else if (sign == "[" || sign == "]") {
        path = pathThrough({{0.85, 0}, {0.35, 0}, {0.35, 1}, {0.85, 1}});
    } else if (sign == "{" || sign == "}") {
        path.cubicTo({0.1, 0.03}, {0.9, 0.47}, {0.15, 0.5});
        path.cubicTo({0.9, 0.53}, {0.1, 0.97}, {0.8, 1});
    } else if (sign == "⟨" || sign == "⟩") {
        path = pathThrough({{0.8, 0}, {0.25, 0.5}, {0.8, 1}});
    } else if (sign == "|") {
        path = pathThrough({{0.5, 0}, {0.5, 1}});
    } else if (sign == "‖") {
        path = pathThrough({{0.33, 0}, {0.33, 1}});
        path.addPolygon({{0.67, 0}, {0.67, 1}});
    } else {
        path.clear();
    }
    return path;
}

QPainterPath stretchedTo(const QPainterPath& unit, const QRectF& box) {
    return QTransform(box.width(), 0, 0, box.height(), box.left(), box.top()).map(unit);
}

} // namespace

QPainterPath fencePath(std::string_view sign, const QRectF& box) {
    const bool closes = sign == ")" || sign == "]" || sign == "}" || sign == "⟩";
    return stretchedTo(openingFence(sign), closes ? QRectF(box.topRight(), box.bottomLeft()) : box);
}

QPainterPath radicalPath(const QRectF& box, double em) {
    const double hook = box.bottom() - 0.36 * em;
    return pathThrough({{0.06 * em, hook},
                        {0.17 * em, hook - 0.08 * em},
                        {0.33 * em, box.bottom()},
                        {0.56 * em, box.top()},
                        box.topRight()});
}

QPainterPath accentPath(std::string_view sign, const QRectF& box) {
    QPainterPath path({0, 0.9});
    if (sign == "\u0303") {
        path.cubicTo({0.3, -0.9}, {0.7, 1.9}, {1, 0.1});
    } else if (sign == "\u0302") {
        path = pathThrough({{0.1, 1}, {0.5, -0.2}, {0.9, 1}});
    } else if (sign == "\u0307") {
        path.addEllipse({0.5, 0.5}, 0.06, 0.22);
    } else {
        path = pathThrough({{0, 0.5}, {1, 0.5}});
        if (sign == "\u20D7") {
            path.addPolygon({{0.72, -0.2}, {1, 0.5}, {0.72, 1.2}});
        }
    }
    return stretchedTo(path, box);
}

} // namespace kernelscope
