#include "core/params/parameter.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>

namespace kernelscope {

bool Parameter::accepts(double value) const {
    if (value == infinity) {
        return allowsInfinity;
    }
    return value >= allowed.low && value <= allowed.high &&
           (kind == Kind::Real || value == std::trunc(value));
}

Parameter Parameter::scaledTo(DataScale data) const {
    const std::array factors{1.0, data.length, 1 / (data.length * data.length), data.target};
    const double factor = factors[static_cast<std::size_t>(unit)];
    Parameter scaled = *this;
    scaled.slider = {std::clamp(slider.low * factor, allowed.low, allowed.high),
                     std::clamp(slider.high * factor, allowed.low, allowed.high)};
    return factor != 1 && scaled.slider.low < scaled.slider.high ? scaled : *this;
}

// Round values, since they end up in hand calculations.
double Parameter::sliderValue(double share) const {
    share = std::clamp(share, 0.0, 1.0);
    const bool logarithmic = scale == Scale::Logarithmic;
    const double exact = logarithmic ? slider.low * std::pow(slider.high / slider.low, share)
                                     : std::lerp(slider.low, slider.high, share);
    // The usual linear sliders go in hundredths, and scaled ones in as many steps.
    const double span = slider.high - slider.low;
    const double step = unit == Unit::None || (span >= 0.5 && span <= 10)
                            ? 0.01
                            : std::pow(10, std::floor(std::log10(span)) - 2);
    const double round =
        logarithmic ? roundedToDigits(exact, 2) : roundedToDigits(std::round(exact / step) * step, 12);
    return (kind == Kind::Whole ? std::round(round) : round) + 0.0;
}

double Parameter::sliderShare(double value) const {
    const double inside = std::clamp(value, slider.low, slider.high);
    return scale == Scale::Logarithmic ? std::log(inside / slider.low) / std::log(slider.high / slider.low)
                                       : (inside - slider.low) / (slider.high - slider.low);
}

std::string Parameter::rangeText() const {
    if (kind == Kind::Word) {
        std::vector<std::string_view> keys;
        keys.reserve(options.size());
        for (const Option& option : options) {
            keys.push_back(option.key);
        }
        return alternativesText(keys);
    }
    std::string text = translated("a number");
    if (kind == Kind::Whole) {
        text = translated("a whole number");
    } else if (allowed.low > 0) {
        text = translated("a positive number");
    }
    if (std::isfinite(allowed.low)) {
        text += translated(" from %1 to %2", roundTripText(allowed.low), roundTripText(allowed.high));
    }
    text = keyword.empty() ? text : translated("%1, or %2", text, std::string(keyword));
    return allowsInfinity ? translated("%1, or inf", text) : text;
}

double Parameter::parse(std::string_view text) const {
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (equalIgnoringCase(text, options[i].key)) {
            return static_cast<double>(i);
        }
    }
    if (!keyword.empty() && equalIgnoringCase(text, keyword)) {
        return keywordValue;
    }
    const bool endless = equalIgnoringCase(text, "inf") || equalIgnoringCase(text, "infinity") || text == "∞";
    std::optional<double> value = endless ? infinity : parseNumber(text);
    value = value ? value : parseFraction(text);
    if (kind == Kind::Word || !value || !accepts(*value)) {
        throw InputError(translated("%1 must be %2, not %3.", std::string(key), rangeText(), inQuotes(text)));
    }
    return *value;
}

std::string Parameter::valueText(double value) const {
    if (isKeyword(value)) {
        return std::string(keyword);
    }
    return kind == Kind::Word ? std::string(options[static_cast<std::size_t>(value)].key)
                              : roundTripText(value);
}

Parameter seedParameter(std::string_view help) {
    return {.key = "seed",
            .title = translated("seed"),
            .help = help,
            .kind = Parameter::Kind::Whole,
            .initial = 1,
            .allowed = {0, 4294967295.0},
            .advanced = true};
}

Parameter maxStepsParameter() {
    return {.key = "max_steps",
            .title = "max_steps",
            .help = translated("Training stops here, whether or not it has finished."),
            .kind = Parameter::Kind::Whole,
            .initial = limits::defaultSteps,
            .allowed = {0, limits::steps},
            .advanced = true};
}

} // namespace kernelscope
