#pragma once

#include "core/model/correlates.h"
#include "core/model/kernel_expansion.h"
#include "core/model/network.h"
#include "core/model/training_set.h"
#include "core/solver/box_program.h"

namespace kernelscope {

/// The part of a snapshot whose f is a sum of kernels.
struct Weights {
    KernelExpansion expansion; ///< of items it holds only b, and the snapshot's model has the sum

    SetPointer set;
    std::vector<double> coef; ///< one for each point
    double squaredNorm = 0;   ///< ‖w‖², without an absorbed bias
    std::size_t supportVectors = 0;
    /// Why f is not simply the sum of these terms and b, or null if it is.
    const char* whyNoSum = nullptr;

    /// For work that needs f to be the sum of its terms. Throws InputError.
    void requireSum() const;
    double alpha(std::size_t point) const { return std::abs(coef[point]); }
    /// α where a point has one, and otherwise the signed coef.
    double shown(std::size_t point) const { return set->rules.showsAlpha() ? alpha(point) : coef[point]; }
};

/// The most that an α can be, for a positive and for a negative coef. They differ where the classes are
/// weighted.
struct Caps {
    double positive = infinity;
    double negative = infinity;

    double of(double sign) const { return sign > 0 ? positive : negative; }
    bool isReachedBy(double coef) const { return std::abs(coef) >= of(coef); }
    bool differ() const { return positive != negative; }
};

/// The part of a snapshot that comes from a quadratic program.
struct Dual {
    Iterate iterate; ///< the program's variables, of which a point may have two
    Caps caps;
    double tube = 0;           ///< ε of a regression
    std::size_t violators = 0; ///< points inside the margin, outliers, or points outside the tube
    double violation = 0;      ///< of the KKT conditions
    bool isBiasPinned =
        true; ///< a free support vector fixes b, which the KKT conditions otherwise only bound
    std::optional<double> objective;
    std::optional<double> gap; ///< (primal − dual) / primal
};

/// The model after one step of a run, and the numbers that describe it.
struct Snapshot {
    std::size_t step = 0;
    ModelPointer model;
    std::vector<double> f;   ///< at the points
    std::vector<bool> wrong; ///< misclassified, or an outlier
    std::size_t errors = 0;
    double tolerance = 0; ///< a point violates a margin, a region or a tube only by more than this
    std::optional<double> margin;
    std::optional<double> loss; ///< what a learner that descends has left to minimise

    std::shared_ptr<const Weights> weights;       ///< null unless f is a sum of kernels
    std::shared_ptr<const Dual> dual;             ///< null unless those come from a quadratic program
    std::shared_ptr<const Network> network;       ///< null unless f is one
    std::shared_ptr<const Correlates> correlates; ///< null unless the task is to correlate

    double at(Vec2 x) const { return (*model)(x); }
    double of(const Point& point) const { return model->at(point); }
    double tube() const { return dual ? dual->tube : 0; }
    /// Fills in `wrong` and `errors` from f.
    void markErrors(const TrainingSet& set);
};

/// The snapshot of a model that has neither weights nor a dual.
Snapshot snapshotOf(std::size_t step, ModelPointer model, const TrainingSet& set,
                    const Monitor& monitor = {});

/// w in the order of `RealFeatures`, or of a vector's entries. Empty unless the model has a feature map that
/// is real and short.
std::vector<double> weightVector(const Snapshot& snapshot);

struct NamedWeights {
    std::vector<double> w;
    std::vector<Formula> names;
};

/// The same with the features' names. A regression has no x₂, nor have points on a line, so the features that
/// need it are left out.
NamedWeights namedWeights(const Snapshot& snapshot);

} // namespace kernelscope
