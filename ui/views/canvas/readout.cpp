#include "ui/views/canvas/readout.h"
#include "core/text/translation.h"

namespace kernelscope {

using namespace math;

namespace {

// Time stamps and the like differ only after the fourth digit.
Formula coordinateText(double value) {
    const bool isLong = std::abs(value) >= 1e4 && std::abs(value) < 1e13;
    return isLong ? text(QString::number(value, 'f', 0).replace('-', "−").toStdString()) : decimal(value);
}

Formula placeText(Vec2 x) {
    return brackets(coordinateText(x.x1) + text(", ") + coordinateText(x.x2));
}

Formula probabilityReadout(const Rules& rules, double f) {
    return rules.givesProbability()
               ? text(",   ") + var("P") + text("(+1)") + op("=") + decimal(probabilityOf(f))
               : Formula();
}

} // namespace

Formula pointName(const Dataset& data, std::size_t point) {
    constexpr std::size_t mostLetters = 48;
    const Point& own = data.points()[point];
    Formula name = vec("x").sub(pointNumber(point));
    if (data.form().imageWidth > 0) {
        return name;
    }
    return name + op("=") + (own.item ? words(itemText(*own.item, mostLetters)) : placeText(own.position));
}

Formula itemReadout(const Frame& frame, std::optional<std::size_t> item, Vec2 x) {
    const Dataset& data = frame.run().scene.data;
    if (item && frame.vote) {
        const QString winner = theme::classTitle(data, frame.vote->predicted[*item]).simplified().left(60);
        return pointName(data, *item) + words(translated(":  the vote is %1", winner.toStdString()));
    }
    if (item) {
        return pointReadout(frame, *item);
    }
    const bool isDrawn = frame.placement && frame.placement->model;
    const double f = isDrawn ? (*frame.placement->model)(x) : 0;
    return isDrawn ? var("f") + op("=") + decimal(f) + probabilityReadout(frame.run().rules, f) : Formula();
}

Formula pointReadout(const Frame& frame, std::size_t point) {
    const Rules& rules = frame.run().rules;
    const Dataset& data = frame.run().scene.data;
    Formula facts = pointName(data, point) + text(",   ");
    if (const Weights* weights = frame.weights()) {
        facts += (rules.showsAlpha() ? var("α") : text("coef")) + op("=") + number(weights->shown(point)) +
                 text(",   ");
    }
    const double f = frame.now->f[point];
    if (rules.classifies()) {
        return facts + var("y") + text("·") + var("f") + op("=") + number(data.label(point) * f) +
               probabilityReadout(rules, f);
    }
    facts += var("f") + op("=") + number(f);
    if (const auto& correlates = frame.now->correlates) {
        facts += text(",   ") + var("g") + op("=") + number(correlates->atPoints[point].x2);
    }
    return facts;
}

Formula placeReadout(const Frame& frame, Vec2 x) {
    const Rules& rules = frame.run().rules;
    const double f = frame.now->at(x);
    Formula facts = var("f") + (rules.seesOnlyX1() ? brackets(coordinateText(x.x1)) : placeText(x)) +
                    op("=") + decimal(f);
    if (const auto& correlates = frame.now->correlates) {
        facts +=
            text(",   ") + var("g") + brackets(decimal(x.x2)) + op("=") + decimal(correlates->both(x).x2);
    }
    return facts + probabilityReadout(rules, f);
}

} // namespace kernelscope
