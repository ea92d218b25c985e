#pragma once

#include "core/learners/scene.h"

#include <memory>

namespace kernelscope::testing {

/// LIBSVM on a scene with one of its five formulations, a free bias, a finite C, and a linear, polynomial or
/// Gaussian kernel.
class ReferenceSvm {
public:
    ReferenceSvm(const Scene& scene, double tolerance);
    ~ReferenceSvm();

    void train();
    double fAt(const Point& point) const;
    double f(Vec2 x) const { return fAt({x}); }
    /// Through `svm_predict`, as svm-toy colours a pixel.
    double predict(Vec2 x) const;
    double objective() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace kernelscope::testing
