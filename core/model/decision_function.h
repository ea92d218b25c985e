#pragma once

#include "core/data/dataset.h"
#include "core/kernels/kernel_function.h"

#include <memory>

namespace kernelscope {

/// What a picture must know of f in order to miss none of its boundary.
struct Detail {
    double width = infinity; ///< of the finest feature of f
    /// The work for one node of a grid, in kernel values or the like. It is 0 where grids are nearly free.
    double nodeCost = 1;
    bool isPolynomial = false; ///< f may then touch 0 along a line without changing sign
    std::vector<Vec2> corners; ///< the places where f has a pointed peak
    bool jumps = false; ///< f is constant on regions and jumps between them, so it cannot be interpolated
    /// Where such an f is 0 on whole regions, a level between 0 and its least positive value. Otherwise 0.
    double tieLevel = 0;
};

/// A model: a value f at every place of the plane. It never changes, so threads may share it.
class DecisionFunction {
public:
    virtual ~DecisionFunction() = default;

    /// Exactly 0 where |f| is only round-off.
    virtual double operator()(Vec2 x) const = 0;
    virtual Detail detail() const = 0;
    /// f at a point of the data, which may be an item of another kind.
    virtual double at(const Point& point) const { return (*this)(point.position); }

    /// f at every node, with no care for round-off. A model overrides this where it has a faster way.
    virtual std::vector<double> onGrid(const Grid& grid, const Monitor& monitor) const;
    /// The most that round-off can move f at x.
    virtual double noiseAt(Vec2 /*x*/) const { return 0; }
    /// f is the same everywhere, so there is no boundary to look for.
    virtual bool isConstant() const { return false; }
};

using ModelPointer = std::shared_ptr<const DecisionFunction>;

} // namespace kernelscope
