#include "ui/paint/ticks.h"

#include "core/text/number_text.h"

#include <algorithm>

namespace kernelscope {

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

QString tickText(double tick, double step) {
    const double exact = std::round(tick / step) * step;
    return exact == 0
               ? "0"
               : QString::number(exact, 'g', std::abs(exact) < 1e7 || std::abs(exact) > 1e6 * step ? 13 : 7)
                     .replace('-', "−");
}

double tickOffset(double centre, double half) {
    constexpr double farAway = 1e4;
    const double unit = std::pow(10, std::ceil(std::log10(2 * half)));
    return std::abs(centre) > farAway * half ? std::round(centre / unit) * unit : 0;
}

std::vector<Tick> evenTicks(Interval range, double most, double leastStep) {
    const double step = roundStep(std::max((range.high - range.low) / std::max(most, 1.0), leastStep));
    // A tick at an end of the range is kept, although round-off may put it just outside.
    constexpr double endSlack = 1e-9;
    const double first = std::ceil(range.low / step - endSlack);
    std::vector<Tick> ticks;
    for (int k = 0; k <= most + 1 && (first + k) * step <= range.high + endSlack * step; ++k) {
        ticks.push_back({(first + k) * step, tickText((first + k) * step, step)});
    }
    return ticks;
}

std::vector<Tick> decadeTicks(Interval range, double most) {
    std::vector<Tick> ticks = evenTicks({std::log10(range.low), std::log10(range.high)}, most, 1);
    for (Tick& tick : ticks) {
        const int exponent = qRound(tick.value);
        tick.value = std::pow(10, exponent);
        tick.text = std::abs(exponent) <= 3
                        ? tickText(tick.value, tick.value)
                        : "10" + QString::fromStdString(superscriptText(std::to_string(exponent)));
    }
    return ticks;
}

} // namespace kernelscope
