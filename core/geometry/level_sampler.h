#pragma once

#include "core/geometry/field.h"

namespace kernelscope {

/// f − level at each lattice point of a field: interpolated where that cannot move the level set by more than
/// a fraction of a pixel, and exact elsewhere. The same point always gets the same value.
class LevelSampler {
public:
    LevelSampler(const Field& field, double level);

    double operator()(int x, int y);
    double exact(double x, double y) const;
    /// A bound on the round-off in f anywhere in the picture.
    double noise() const { return noise_; }

private:
    struct Cell {
        /// How far from the level an interpolated value must be to be used. Negative until it is needed.
        double doubt = -1;
        bool needsQuintic = false;
    };

    Cell& cellAt(int column, int row);
    Cell judge(int column, int row) const;
    void distrustAroundCorners();

    const Field& field_;
    double level_;
    int shift_;
    double noise_ = 0;
    std::vector<Cell> cells_;
};

} // namespace kernelscope
