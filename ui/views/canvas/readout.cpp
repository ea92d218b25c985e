#include "ui/views/canvas/readout.h"

namespace kernelscope {

namespace {

Formula probabilityReadout(const Rules& rules, double f) {
    using namespace math;
    return rules.givesProbability()
               ? text(",   ") + var("P") + text("(+1)") + op("=") + decimal(probabilityOf(f))
               : Formula();
}

} // namespace

Formula pointReadout(const Frame& frame, std::size_t point) {
    using namespace math;
    const Rules& rules = frame.run().rules;
    const Dataset& data = frame.run().scene.data;
    Formula facts = vec("x").sub(pointNumber(point)) + op("=") + coordinates(data.points()[point].position) +
                    text(",   ");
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
    using namespace math;
    const Rules& rules = frame.run().rules;
    const double f = frame.now->at(x);
    Formula facts =
        var("f") + (rules.seesOnlyX1() ? brackets(decimal(x.x1)) : coordinates(x)) + op("=") + decimal(f);
    if (const auto& correlates = frame.now->correlates) {
        facts +=
            text(",   ") + var("g") + brackets(decimal(x.x2)) + op("=") + decimal(correlates->both(x).x2);
    }
    return facts + probabilityReadout(rules, f);
}

} // namespace kernelscope
