#include "ui/picture/shading.h"

#include "core/simd/simd.h"
#include "ui/theme.h"

#include <algorithm>

namespace kernelscope {
namespace {

constexpr int tonesPerUnit = 128;
constexpr int middleTone = 4 * tonesPerUnit;

using Palette = std::array<QRgb, 2 * middleTone + 1>;

Palette makePalette() {
    constexpr double deepest = 0.37; // leaves the markers and the ink their contrast
    Palette palette{};
    for (int tone = 0; tone <= 2 * middleTone; ++tone) {
        const double f = static_cast<double>(tone - middleTone) / tonesPerUnit;
        const QColor colour = theme::classColour(f > 0 ? 1 : 0);
        const double depth = deepest * std::tanh(0.95 * std::abs(f));
        const auto mixed = [depth](int channel) { return qRound(255 + depth * (channel - 255)); };
        palette[static_cast<std::size_t>(tone)] =
            qRgb(mixed(colour.red()), mixed(colour.green()), mixed(colour.blue()));
    }
    return palette;
}

// One row of nodes, interpolated to every pixel and scaled to tones. Overflow shows as its sign, NaN as
// white.
void spreadRow(const Field& field, int row, double unit, std::span<float> tones) {
    const auto toneAt = [&](int column) {
        const double tone = field.node(column, row) / unit * tonesPerUnit;
        return std::isnan(tone) ? 0 : std::clamp(tone, -1e30, 1e30);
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

} // namespace

QImage shade(const Field& field, double unit) {
    static const Palette palette = makePalette();
    QImage image(field.viewport().width, field.viewport().height, QImage::Format_RGB32);
    const std::size_t length =
        simd::padded(static_cast<std::size_t>(field.cellColumns() * field.spacing()) + 1) + 16;
    std::array<std::vector<float>, 4> rows;
    for (int k = 0; k < 4; ++k) {
        rows[static_cast<std::size_t>(k)].resize(length);
        spreadRow(field, k - 1, unit, rows[static_cast<std::size_t>(k)]);
    }
    std::vector<QRgb> colours(simd::padded(static_cast<std::size_t>(image.width())));
    for (int y = 0; y < image.height(); ++y) {
        const int phase = (y + 1) % field.spacing();
        if (phase == 0) {
            std::ranges::rotate(rows, rows.begin() + 1);
            spreadRow(field, (y + 1) / field.spacing() + 2, unit, rows[3]);
        }
        const simd::Blend blend{{&rows[0][1], &rows[1][1], &rows[2][1], &rows[3][1]},
                                field.cubicWeights(phase)};
        simd::lookUpBlend(blend, palette, colours);
        std::copy_n(colours.data(), image.width(), reinterpret_cast<QRgb*>(image.scanLine(y)));
    }
    return image;
}

} // namespace kernelscope
