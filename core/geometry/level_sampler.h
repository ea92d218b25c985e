#pragma once

#include "core/geometry/field.h"

#include <cstdint>

namespace kernelscope {

/// f − level at each lattice point of a field: interpolated in the cells where that cannot move the level set
/// by more than a tenth of a pixel, and exact elsewhere. The same point always gets the same value.
class LevelSampler {
public:
    LevelSampler(const Field& field, double level);

    double operator()(int x, int y);
    double exact(double x, double y) const;
    bool isInterpolated(int x, int y);
    /// A bound on the round-off in f anywhere in the picture.
    double noise() const { return noise_; }

private:
    enum class Trust : std::uint8_t { Unknown, Interpolate, Evaluate };

    Trust& trustOf(int column, int row);
    Trust judge(int column, int row) const;
    void distrustAroundCentres();

    const Field& field_;
    double level_;
    int shift_;
    double noise_ = 0;
    std::vector<Trust> trust_;
};

} // namespace kernelscope
