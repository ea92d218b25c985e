#include "ui/paint/line_raster.h"

#include <algorithm>
#include <utility>

namespace kernelscope {

LineRaster::LineRaster(QImage& image, QPoint origin)
    : image_(image), origin_(origin),
      coverage_(static_cast<std::size_t>(image.width()) * static_cast<std::size_t>(image.height())) {}

void LineRaster::draw(std::span<const Polyline> lines, double width, const QColor& colour) {
    for (const Polyline& line : lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            cover(line[i - 1], line[i], static_cast<float>(width / 2 + 0.5));
        }
    }
    auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
    const QRgb ink = colour.rgb();
    std::uint8_t* const coverage = coverage_.data();
    for (const Stretch stretch : touched_) {
        for (int index = stretch.begin; index < stretch.end; ++index) {
            if (const unsigned amount = std::exchange(coverage[index], 0); amount != 0) {
                pixels[index] = mixPixels(ink, pixels[index], amount + 1);
            }
        }
    }
    touched_.clear();
}

// A pixel is covered by `reach` less the distance from its centre to the segment, up to 1.
void LineRaster::cover(Pixel from, Pixel to, float reach) {
    if (from.y > to.y) {
        std::swap(from, to);
    }
    const auto x0 = static_cast<float>(from.x - origin_.x() - 0.5);
    const auto y0 = static_cast<float>(from.y - origin_.y() - 0.5);
    const auto dx = static_cast<float>(to.x - from.x);
    const auto dy = static_cast<float>(to.y - from.y);
    // A millionth of a pixel cannot show, and keeps a dot or a level line from dividing by 0.
    constexpr float leastSquaredSpan = 1e-12F;
    constexpr float leastRise = 1e-6F;
    const float perLengthSquared = 1 / std::max(dx * dx + dy * dy, leastSquaredSpan);
    const float perRise = 1 / std::max(dy, leastRise);
    const auto firstAbove = [](float bound) { return bound < 0 ? 0 : static_cast<int>(bound) + 1; };
    const int width = image_.width();
    std::uint8_t* const coverage = coverage_.data();
    const int endRow = std::min(image_.height(), firstAbove(y0 + dy + reach));
    for (int y = firstAbove(y0 - reach); y < endRow; ++y) {
        const float py = static_cast<float>(y) - y0;
        const float enter = dx * std::clamp((py - reach) * perRise, 0.0F, 1.0F);
        const float leave = dx * std::clamp((py + reach) * perRise, 0.0F, 1.0F);
        const int endColumn = std::min(width, firstAbove(x0 + std::max(enter, leave) + reach));
        const int firstColumn = firstAbove(x0 + std::min(enter, leave) - reach);
        touched_.push_back({y * width + firstColumn, y * width + endColumn});
        for (int x = firstColumn; x < endColumn; ++x) {
            const float px = static_cast<float>(x) - x0;
            const float t = std::min(std::max((px * dx + py * dy) * perLengthSquared, 0.0F), 1.0F);
            const float away = std::sqrt((px - t * dx) * (px - t * dx) + (py - t * dy) * (py - t * dy));
            const auto amount = static_cast<int>(255 * std::min(reach - away, 1.0F));
            const int index = y * width + x;
            coverage[index] = static_cast<std::uint8_t>(std::max<int>(coverage[index], amount));
        }
    }
}

} // namespace kernelscope
