#pragma once

#include "core/base/numerics.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

/// One word that a parameter may take. Its place in the list is the value of the matching enum.
struct Option {
    std::string_view key;
    std::string_view title;
    std::string_view summary; ///< stands alone: "Free bias"
};

/// A second way to give the same parameter, as γ is for σ.
struct Alternative {
    std::string_view key;
    std::string_view symbol;
    double (*toParameter)(double) = nullptr;
    double (*fromParameter)(double) = nullptr;
};

/// The usual size of the points' coordinates, and of a regression's targets.
struct DataScale {
    double length = 1;
    double target = 1;
    bool operator==(const DataScale&) const = default;
};

/// All that forms, files and help texts need to know about a parameter.
struct Parameter {
    enum class Kind { Real, Whole, Word };
    enum class Scale { NoSlider, Linear, Logarithmic };
    /// What it is measured in, so that its slider can follow the scale of the points.
    enum class Unit { None, Length, PerArea, Target };
    /// How `keyword` is stored.
    static constexpr double keywordValue = 0;

    std::string_view key;
    std::string_view symbol;
    std::string_view title;
    std::string_view help;
    Kind kind = Kind::Real;
    double initial = 0;
    Interval allowed;
    bool allowsInfinity = false;
    bool optional = false; ///< `initial` then means "not given", and is not written out
    bool advanced = false; ///< shown behind "More"
    Scale scale = Scale::NoSlider;
    Interval slider;
    Unit unit = Unit::None;
    std::string_view lowHint;
    std::string_view highHint;
    std::vector<Option> options;
    std::optional<Alternative> alternative;
    std::string_view keyword; ///< a word that a positive number may be given as, such as "auto"

    /// With its slider's range in the units of such points.
    Parameter scaledTo(DataScale data) const;

    bool accepts(double value) const;
    bool isKeyword(double value) const { return !keyword.empty() && value == keywordValue; }
    /// The round value that lies this share of the way along the slider, and the other way round.
    double sliderValue(double share) const;
    double sliderShare(double value) const;
    /// "a whole number from 1 to 20"
    std::string rangeText() const;
    /// Throws InputError, naming the allowed range.
    double parse(std::string_view text) const;
    std::string valueText(double value) const;
};

Parameter seedParameter(std::string_view help);
Parameter maxStepsParameter();

} // namespace kernelscope
