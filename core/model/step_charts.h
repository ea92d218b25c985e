#pragma once

#include "core/base/numerics.h"
#include "core/base/vec2.h"
#include "core/base/vec3.h"
#include "core/text/formula.h"

#include <optional>

namespace kernelscope {

// What a learner wants plotted of its run. The view of curves chooses the colours and the layout.

struct StepSeries {
    enum class Style { Line, Dashed, Stairs, Bars };
    enum class Role {
        Main,
        Bound, ///< what the main series is compared with
        Counts,
        Numbered, ///< one of several alike, each in a colour of its own
    };

    Style style = Style::Line;
    Role role = Role::Main;
    Formula key;              ///< its name and its value now; empty for no entry in the key
    std::vector<Vec2> points; ///< (step, value)
    double barWidth = 0;      ///< in steps
};

/// A chart against the step.
struct StepChart {
    enum class Scale {
        Real,
        Whole,
        Logarithmic, ///< smaller values, 0 among them, are drawn at the low end
    };

    std::string title;
    std::string aside; ///< empty for "by step"
    std::vector<StepSeries> series;
    Scale scale = Scale::Real;
    std::optional<Interval> range; ///< without one, the axis fits the series
    bool showsZero = false;        ///< the bottom edge of a logarithmic axis stands for 0
    std::string remark;
    bool hasLogSteps = false; ///< the steps are on a logarithmic axis, which starts at step 1
};

/// (w₁, w₂, b) at the start and after each update, for a model that is a line in the plane.
struct WeightPath {
    std::vector<Vec3> points; ///< empty if there is no path to show
    std::size_t current = 0;  ///< may lie beyond the points
    bool hasBias = false;
    std::string aside;
};

struct StepCharts {
    std::vector<StepChart> charts;
    WeightPath path;
};

} // namespace kernelscope
