#include "core/model/model_formula.h"

#include "core/text/number_text.h"

#include <algorithm>

namespace kernelscope {
namespace {

using namespace math;

constexpr std::size_t mostMonomials = 15;
constexpr std::size_t mostKernels = 6;

Formula kernelAt(const Formula& index) {
    return var("k") + brackets(vec("x").sub(index) + text(", ") + vec("x"));
}

Formula sumOfKernels(const Weights& weights) {
    Formula sum;
    if (weights.supportVectors > mostKernels) {
        const Formula i = var("i");
        sum = text("Σ").sub(i) + text(" ") + weightSymbol(weights.set->rules, i) + text(" ") + kernelAt(i);
    }
    for (std::size_t i = 0; weights.supportVectors <= mostKernels && i < weights.coef.size(); ++i) {
        if (weights.coef[i] != 0) {
            appendTerm(sum, weights.coef[i], kernelAt(pointNumber(i)));
        }
    }
    if (weights.expansion.bias() != 0) {
        appendTerm(sum, weights.expansion.bias(), {});
    }
    return sum;
}

Formula shifted(const Formula& coordinate, double origin) {
    return origin == 0
               ? coordinate
               : brackets(coordinate + op(origin > 0 ? "−" : "+") + text(roundTripText(std::abs(origin))));
}

} // namespace

// Terms that move f by under `tolerance` of the margin, or of its size, are round-off.
Formula multipliedOut(const TrainingSet& set, const KernelExpansion& model, double tolerance) {
    if (model.features().empty() || model.features().size() > mostMonomials) {
        return {};
    }
    const Vec2 reach = boundingBox(set.points).reach();
    const auto coefficient = [&model](std::size_t k) {
        return model.features()[k].weight * model.featureMoments()[k];
    };
    const auto effect = [&](std::size_t k) {
        return std::abs(coefficient(k)) * model.features()[k].monomial(reach);
    };
    double largest = 0;
    for (std::size_t k = 0; k < model.features().size(); ++k) {
        largest = std::max(largest, effect(k));
    }
    const double negligible = tolerance * std::min(largest, 1.0);
    // Far from 0, four digits of w and b say nothing about f, so it is written around the points' own origin.
    constexpr double farOff = 100;
    const bool isCentred = largest > 0 && std::abs(model({}) - model(set.origin)) > farOff * largest;
    Formula sum;
    for (std::size_t k = 0; k < model.features().size(); ++k) {
        const Monomial monomial = model.features()[k].monomial;
        if (monomial.degree() > 0 && effect(k) > negligible) {
            appendTerm(sum, coefficient(k),
                       shifted(monomial.formula(), isCentred ? monomial(set.origin) : 0));
        }
    }
    if (const double constant = model(isCentred ? set.origin : Vec2{});
        std::abs(constant) > negligible || sum.empty()) {
        appendTerm(sum, constant, {});
    }
    return sum;
}

Formula weightSymbol(const Rules& rules, const Formula& index) {
    if (rules.weights == WeightKind::AlphaTimesY) {
        return var("α").sub(index) + var("y").sub(index);
    }
    return (rules.weights == WeightKind::Alpha ? var("α") : text("coef")).sub(index);
}

Formula modelFormula(const Weights& weights, double tolerance) {
    const KernelExpansion& model = weights.expansion;
    const bool isCurve = weights.set->hasOneFeature;
    const Formula start = var("f") + brackets(isCurve ? var("x").sub(text("1")) : vec("x")) + op("=");
    if (weights.set->hasItems() && weights.supportVectors > 0) {
        return start + sumOfKernels(weights);
    }
    if (model.isConstant()) {
        return start + number(model({}));
    }
    const Formula polynomial = multipliedOut(*weights.set, model, tolerance);
    return start + (polynomial.empty() ? sumOfKernels(weights) : polynomial);
}

} // namespace kernelscope
