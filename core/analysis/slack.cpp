#include "core/analysis/slack.h"

#include <algorithm>

namespace kernelscope {

namespace {

// Newton's method along the gradient, in strides too short to step over a detail of f.
std::optional<Vec2> climbToMargin(const DecisionFunction& model, double label, Vec2 x, double stride,
                                  double scale) {
    // A difference over this share of a stride is local, and still well above round-off.
    constexpr double probeShare = 1e-6;
    const double probe = probeShare * std::min(stride, scale);
    // A stick that ends with y·f this close to 1 looks as if it ended on the margin.
    constexpr double onMargin = 1e-5;
    double shortfall = 1 - label * model(x);
    double trust = stride;
    for (int round = 0; round < 40 && std::abs(shortfall) > onMargin; ++round) {
        const auto slope = [&](Vec2 way) { return (label * model(x + probe * way) - 1 + shortfall) / probe; };
        const Vec2 gradient{slope({1, 0}), slope({0, 1})};
        const double steepness = length(gradient);
        if (!(steepness > 0)) {
            return std::nullopt;
        }
        const double distance = std::clamp(shortfall / steepness, -trust, trust);
        const Vec2 next = x + (distance / steepness) * gradient;
        if (const double left = 1 - label * model(next); std::abs(left) < std::abs(shortfall)) {
            x = next;
            shortfall = left;
        } else {
            trust = std::abs(distance) / 4;
        }
    }
    return std::abs(shortfall) <= onMargin ? std::optional(x) : std::nullopt;
}

} // namespace

std::vector<Slack> slacksOf(const Run& run, const Snapshot& snapshot, const Monitor& monitor) {
    const double scale = length(boundingBox(run.set->points).half);
    // A line is climbed in one stride. Any other polynomial can bend anywhere.
    const Detail detail = snapshot.model->detail();
    const bool isLine = snapshot.weights && snapshot.weights->expansion.features().size() <= 3;
    const double stride = std::min(detail.width / 2, detail.isPolynomial && !isLine ? scale / 4 : infinity);
    std::vector<Slack> slacks;
    for (std::size_t i = 0; i < run.set->size(); ++i) {
        if (const double amount = 1 - run.set->labels[i] * snapshot.f[i]; amount > snapshot.tolerance) {
            monitor.throwIfCancelled();
            slacks.push_back({i, amount,
                              climbToMargin(*snapshot.model, run.set->labels[i],
                                            run.scene.data.points()[i].position, stride, scale)});
        }
    }
    return slacks;
}

} // namespace kernelscope
