#pragma once

#include "core/model/history.h"
#include "core/solver/recording.h"

#include <functional>

namespace kernelscope {

/// The steps of a learner whose f is a sum of kernels. A `Recording` holds each step's new weights, and
/// everything else is derived from the weights.
class KernelHistory : public History {
public:
    /// A step with the numbers that a hand calculation would write beside it.
    struct Replayed {
        Step step;
        std::vector<double> alphaBefore; ///< of `step.points`
        std::vector<double> alphaAfter;
        double bias = 0;        ///< after the step
        const Iterate& iterate; ///< likewise
    };

    /// `variableMatrix` has a row for each variable.
    KernelHistory(SetPointer points, std::shared_ptr<const KernelMatrix> variableMatrix)
        : set(std::move(points)), matrix(std::move(variableMatrix)), steps(matrix->size()) {}
    explicit KernelHistory(const SetPointer& points) : KernelHistory(points, points->matrix) {}

    std::size_t size() const override { return steps.size(); }
    Snapshot after(std::size_t step, const Monitor& monitor) const override;

    /// b in the coordinates of the training set. Here it is `givenOffset`, plus the sum of the weights if
    /// absorbed.
    virtual double offsetOf(const Iterate& iterate) const;
    KernelExpansion expansionOf(const Iterate& iterate) const;
    /// The weights after a step, with their scores.
    Iterate iterateAfter(std::size_t step, const Monitor& monitor) const;
    /// Sets the weights, and updates the scores from those that differ.
    void moveWeights(std::vector<double> coef, Iterate& iterate, const Monitor& monitor) const;
    /// Visits steps 1 to `lastStep` in order.
    void replay(std::size_t lastStep, const std::function<void(const Replayed&)>& visit) const;

    SetPointer set;
    std::shared_ptr<const KernelMatrix> matrix;
    Recording steps;
    Iterate last;           ///< after the last step; the scores may be left empty
    double givenOffset = 0; ///< b, or the part of it that does not follow from the weights
    Vec2 startWeights;      ///< a part of w that belongs to no point; only for the plain linear kernel
    bool endsFlat = false;  ///< the best w is 0, and what the last step has of it is round-off

protected:
    Snapshot snapshotOf(std::size_t step, const Iterate& iterate, const Monitor& monitor) const;

private:
    ModelPointer itemModel(const Iterate& iterate, bool isFlat) const;
    const char* whyNoSum(const Iterate& iterate, std::span<const double> f) const;
};

} // namespace kernelscope
