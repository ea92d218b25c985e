#pragma once

#include "ui/views/common/view_painter.h"
#include "ui/views/steps/step_cards.h"

namespace kernelscope {

enum class StepPart { All, Step, Model };

/// The cards for a slide: titles beside their lines, no explanations, and type as large as fits.
void paintHallCards(ViewPainter& out, const StepCards& cards, StepPart part);

} // namespace kernelscope
