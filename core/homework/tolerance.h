#pragma once

#include "core/homework/worksheet.h"
#include "core/text/translation.h"

#include <cmath>
#include <string>

namespace kernelscope::typing {

/// Where the right number is 0, an answer may be this far from it.
inline constexpr double zeroTolerance = 0.001;
/// A near miss is off by at most this many tolerances.
inline constexpr double nearMiss = 5;

/// A solver's 0 has round-off.
inline bool countsAsZero(double right) {
    return std::abs(right) < 1e-9;
}

inline bool isWithinTolerance(double given, double right, double tolerances = 1) {
    // 0.33 for 1/3 is off by exactly 1%, and round-off must not tip it.
    constexpr double slack = 1 + 1e-6;
    const double allowed = countsAsZero(right) ? zeroTolerance : answerTolerance * std::abs(right);
    return std::abs(given - right) <= allowed * tolerances * slack;
}

inline std::string nearMissComment() {
    return translated("Close, but not within 1%. If you rounded, keep more digits, or type fractions and "
                      "roots as they are.");
}

} // namespace kernelscope::typing
