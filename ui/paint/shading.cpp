#include "ui/paint/shading.h"

#include "core/base/parallel.h"
#include "core/simd/pixels.h"
#include "core/simd/simd.h"
#include "ui/paint/pixels.h"

#include <algorithm>

namespace kernelscope {
namespace {

simd::Tint channelsOf(const QColor& colour) {
    return {static_cast<float>(colour.red()), static_cast<float>(colour.green()),
            static_cast<float>(colour.blue())};
}

simd::Tint tintOf(const simd::Tint& base, const QColor& colour) {

    const simd::Tint full = channelsOf(colour);
    return {deepestShade * (base[0] - full[0]), deepestShade * (base[1] - full[1]),
            deepestShade * (base[2] - full[2])};
}

// One row of nodes, interpolated to every pixel in multiples of `unit`. Overflow shows as its sign, NaN as
// paper.
void spreadRow(const Field& field, int row, double unit, std::span<float> tones) {
    const auto toneAt = [&](int column) {
        const double tone = field.node(column, row) / unit;
        return std::isnan(tone) ? 0 : std::clamp(tone, -1e15, 1e15);
    };
    std::array<double, 4> nodes{0, toneAt(-1), toneAt(0), toneAt(1)};
    std::size_t lattice = 0;
    for (int column = 0; column < field.cellColumns(); ++column) {
        nodes = {nodes[1], nodes[2], nodes[3], toneAt(column + 2)};
        for (int phase = 0; phase < field.spacing(); ++phase) {
            const std::array<double, 4>& w = field.cubicWeights(phase);
            tones[lattice++] =
                static_cast<float>(w[0] * nodes[0] + w[1] * nodes[1] + w[2] * nodes[2] + w[3] * nodes[3]);
        }
    }
}

QImage shaded(const Field& field, double unit, bool byTanh, float least, const QColor& paper,
              const std::array<QColor, 2>& colours) {
    const simd::Tint base = channelsOf(paper);
    const std::array tints{tintOf(base, colours[0]), tintOf(base, colours[1])};
    QImage image = recycledImage({field.viewport().width, field.viewport().height});
    const std::size_t length =
        simd::padded(static_cast<std::size_t>(field.cellColumns() * field.spacing()) + 1) + 16;
    const auto width = static_cast<std::size_t>(image.width());
    const std::size_t body = width / 16 * 16;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    constexpr int bandHeight = 256;
    onAllCores(
        static_cast<std::size_t>((image.height() + bandHeight - 1) / bandHeight), [&](std::size_t band) {
            const int top = static_cast<int>(band) * bandHeight;
            std::array<std::vector<float>, 4> rows;
            for (int k = 0; k < 4; ++k) {
                rows[static_cast<std::size_t>(k)].resize(length);
                spreadRow(field, top / field.spacing() + k - 1, unit, rows[static_cast<std::size_t>(k)]);
            }
            std::array<QRgb, 16> rest{};
            for (int y = top; y < std::min(top + bandHeight, image.height()); ++y) {
                const int phase = (y + 1) % field.spacing();
                if (phase == 0) {
                    std::ranges::rotate(rows, rows.begin() + 1);
                    spreadRow(field, (y + 1) / field.spacing() + 2, unit, rows[3]);
                }
                const auto from = [&](std::size_t x) {
                    return simd::Blend{{&rows[0][x + 1], &rows[1][x + 1], &rows[2][x + 1], &rows[3][x + 1]},
                                       field.cubicWeights(phase),
                                       byTanh,
                                       least};
                };
                QRgb* line = pixels + static_cast<std::size_t>(y) * width;
                simd::shadeBlend(from(0), base, tints[0], tints[1], {line, body});
                simd::shadeBlend(from(body), base, tints[0], tints[1], rest);
                std::copy_n(rest.data(), width - body, line + body);
            }
        });
    return image;
}

} // namespace

QImage shade(const Field& field, double unit, const QColor& paper, const std::array<QColor, 2>& colours,
             float least) {
    return shaded(field, unit, false, least, paper, colours);
}

// 2P − 1 = tanh(f/2)
QImage shadeProbability(const Field& field, const QColor& paper, const std::array<QColor, 2>& colours) {
    return shaded(field, 2, true, 0, paper, colours);
}

} // namespace kernelscope
