#pragma once

#include "core/learners/scene.h"
#include "core/model/training_set.h"

namespace kernelscope {

// How a kernel's width, and the sliders, follow the spread of the points.

/// What `sigma=auto` stands for: σ² is half the sum of the features' variances. It is 1 without any spread.
double autoWidth(const Scene& scene);

/// The kernel with which the window opens a table.
Kernel tableKernel(ItemKind kind = ItemKind::Point);

/// Replaces each `sigma=auto` by its number.
Scene withFittedWidths(Scene scene);
/// For both panes. With a pair, it is that pair's points which count.
void fitWidths(Comparison& comparison, std::optional<ClassPair> pair = std::nullopt);

/// Turns each σ that is what `sigma=auto` gives back into that, so that it follows a change of the points.
void releaseWidths(Comparison& comparison);

/// Makes σ `auto` where the points are not of the usual size and it is far off for them.
void suitWidth(Scene& scene);

/// The width of the scene's kernel, if that is a single one and many times too small or too large.
std::optional<double> widthFarOff(const Scene& scene);

DataScale dataScaleOf(const Scene& scene);

/// The points differ, but the kernel has levelled off and gives every pair the same value, as tanh does far
/// from 0.
bool isSaturated(const TrainingSet& set);

} // namespace kernelscope
