#include "ui/paint/line_raster.h"

#include "core/base/parallel.h"
#include "core/simd/pixels.h"
#include "core/simd/simd.h"

#include <algorithm>

namespace kernelscope {
namespace {

// The coverage begins at the row `top` of the picture.
void coverLines(const LineGroup& group, int top, simd::Coverage& coverage) {
    const double reach = group.width / 2 + 0.5;
    for (const Polyline& line : group.lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const auto [from, to] = std::ranges::minmax(line[i - 1], line[i], {}, &Pixel::y);
            if (to.y + reach > top && from.y - reach < top + coverage.height) {
                simd::cover({static_cast<float>(from.x - 0.5), static_cast<float>(from.y - top - 0.5),
                             static_cast<float>(to.x - from.x), static_cast<float>(to.y - from.y),
                             static_cast<float>(reach)},
                            coverage);
            }
        }
    }
}

} // namespace

void drawLines(QImage& image, std::span<const LineGroup> groups) {
    constexpr int bands = 8;
    const int height = (image.height() + bands - 1) / bands;
    const int width = image.width();
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    onAllCores(groups.empty() ? 0 : bands, [&](std::size_t band) {
        const int top = std::min(static_cast<int>(band) * height, image.height());
        simd::Coverage coverage{static_cast<int>(simd::padded(static_cast<std::size_t>(width))),
                                std::min(height, image.height() - top)};
        coverage.amounts.resize(static_cast<std::size_t>(coverage.width) *
                                static_cast<std::size_t>(coverage.height));
        for (const LineGroup& group : groups) {
            coverLines(group, top, coverage);
            simd::ink(coverage, group.colour.rgb(), pixels + std::ptrdiff_t{top} * width, width);
        }
    });
}

} // namespace kernelscope
