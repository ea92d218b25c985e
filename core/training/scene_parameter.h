#pragma once

#include "core/learners/scene.h"

namespace kernelscope {

/// One number of a scene's learner or kernel.
struct SceneParameter {
    std::optional<std::size_t> leaf;     ///< of the kernel, counted from the left; none for the learner
    const CatalogEntry* entry = nullptr; ///< null for a constant of the kernel
    std::size_t index = 0;

    const Parameter& parameter() const;
    /// With its slider's range in the units of this scene's points.
    Parameter scaledIn(const Scene& scene) const;
    double valueIn(const Scene& scene) const;
    void set(Scene& scene, double value) const;
    /// At most `count` round values, evenly over its slider.
    std::vector<double> grid(const Scene& scene, std::size_t count) const;
    bool operator==(const SceneParameter&) const = default;
};

/// The learner must have this one.
SceneParameter learnerParameter(const Learner& learner, std::string_view key);
/// Every number of the kernel, from the left.
std::vector<SceneParameter> kernelParameters(const Kernel& kernel);
/// The numbers that are worth a search: the learner's, and then the kernel's.
std::vector<SceneParameter> tunableParameters(const Scene& scene);

} // namespace kernelscope
