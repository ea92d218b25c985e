#pragma once

#include <cstddef>

namespace kernelscope::limits {

inline constexpr std::size_t points = 50'000;
inline constexpr std::size_t gramPoints = 5000; ///< for what needs the whole Gram matrix
/// Of a point's size in a Gram matrix. An entry is up to a size squared, and spectra and covariances square
/// it again.
inline constexpr double gramSize = 1e75;
inline constexpr std::size_t classes = 10;
inline constexpr std::size_t features = 1000;
/// Of items that are neither points nor vectors: all their kernel values are kept.
inline constexpr std::size_t items = gramPoints;
inline constexpr std::size_t letters = 10'000; ///< of a string
inline constexpr std::size_t nodes = 1000;     ///< of a graph
inline constexpr double kernelSeconds = 60;    ///< of the estimated work for a Gram matrix
inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
inline constexpr std::size_t expressionLength = 1000;
inline constexpr int expressionDepth = 32;
inline constexpr int degree = 20;
inline constexpr int waves = 20'000;
inline constexpr int formulaDepth = 16; ///< of braces, scripts and environments within each other
inline constexpr std::size_t slides = 500;
inline constexpr std::size_t lessonPoints = 2'000'000; ///< on all slides together
inline constexpr int slideText = 2000;                 ///< characters in each of a slide's texts
inline constexpr int pictureSide = 8192;
inline constexpr std::size_t defaultSteps = 1'000'000;
inline constexpr std::size_t steps = 10'000'000;
inline constexpr std::size_t networkSteps = 1'000'000; ///< which keeps the recording under 50 MB

} // namespace kernelscope::limits
