#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/hard_margin_sheet.h"
#include "core/homework/sheet_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

std::optional<Worksheet> drawSvmExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 4, 3);
    const std::vector<double> labels = drawLabels(random, 4);
    return hardMarginSheet(points, labels, 3);
}

} // namespace kernelscope
