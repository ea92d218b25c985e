#pragma once

#include "core/training/vote.h"

namespace kernelscope {

/// How a model does on some points.
struct Score {
    std::size_t count = 0;
    std::size_t errors = 0;  ///< wrong classes, or outliers; every point, where there was no model
    double squaredError = 0; ///< of a regression, summed
    bool hadModel = true;
    std::vector<bool> wrong; ///< for each point; not kept in a sum of scores
    /// By true class, then by predicted class.
    std::array<std::array<std::size_t, limits::classes>, limits::classes> confusion{};

    Score& operator+=(const Score& other);
    /// The share of errors, or for a regression the root mean squared error. NaN where there was no model.
    double loss(Task task) const;
};

/// `snapshot` for a run with a model, `vote` for one of many classes; either may be null.
Score scoreOf(const Run& run, const Snapshot* snapshot, const Vote* vote, std::span<const Point> points,
              const Monitor& monitor);
/// With the run's final model. Trained on a single class, that is the prediction.
Score scoreOf(const Run& run, std::span<const Point> points, const Monitor& monitor);

/// The data of each fold, with the fold itself as its test points. The points are shuffled with a fixed seed
/// and dealt out class by class, so each fold has its share of every class. Throws InputError unless 2 ≤
/// count ≤ n.
std::vector<Dataset> foldsOf(const Dataset& data, std::size_t count);
/// The fold of each point, from 0.
std::vector<std::size_t> foldOfEachPoint(const Dataset& data, std::size_t count);
/// Fold `index` alone.
Dataset foldOf(const Dataset& data, std::size_t count, std::size_t index);
/// Throws InputError for a learner that has no errors, and as `foldsOf` does.
Score crossValidate(const Scene& scene, std::size_t folds, Monitor& monitor);

/// Moves a seeded share of the points, from each class alike, to the test points.
void holdOut(Dataset& data, double share);
/// Takes the points of another data set as test points, in this one's units and classes. Throws InputError.
void adoptTestPoints(Dataset& data, const Dataset& other, bool classesMatter);

} // namespace kernelscope
