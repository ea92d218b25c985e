#pragma once

#include "core/base/vec2.h"
#include "core/learners/run.h"

#include <optional>

namespace kernelscope {

/// f(x) = w·x + b in the plane.
struct LinearRule {
    Vec2 w;
    double b = 0;

    double operator()(Vec2 x) const { return dot(w, x) + b; }
    bool operator==(const LinearRule&) const = default;
};

/// The last model of a run with the linear kernel. Absent if there is none, or its w is 0.
std::optional<LinearRule> linearRuleOf(const Run& run, const Monitor& monitor);

} // namespace kernelscope
