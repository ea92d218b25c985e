#pragma once

#include "core/analysis/embedding.h"
#include "ui/views/common/view_content.h"

namespace kernelscope {

enum class SpaceMode { Automatic, Features, AlongWeights, Surface };

/// Never `Automatic`: that is the features of a polynomial kernel, and otherwise the richest mode that
/// applies.
SpaceMode spaceModeOf(const Settings& settings, const KernelFunction& kernel, const Rules& rules);
/// The chosen features, or the default ones where the choice does not fit this kernel.
FeatureAxes featureAxesOf(const Settings& settings, const RealFeatures& features, bool isOnLine);
inline constexpr std::array<std::string_view, 3> featureAxisKeys{"across", "along", "up"};

} // namespace kernelscope
