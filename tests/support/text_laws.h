#pragma once

#include "ui/paint/page.h"

#include <QStringList>

namespace kernelscope::testing {

/// Paints a page without making an image, and gives a sentence for each text whose ink overlaps that of
/// another, is clipped or off the page, or is smaller than `leastSize` pixels. The scripts and the fractions
/// of a formula that is large enough may go down to two thirds of that.
QStringList textFaults(QSize size, const Theme& theme, double leastSize,
                       const std::function<void(Page&)>& painting);

} // namespace kernelscope::testing
