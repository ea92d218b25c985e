#include "ui/paint/curve_picture.h"

#include "ui/style/theme.h"

#include <numeric>

namespace kernelscope {

namespace {

constexpr std::size_t mostBumps = 60;

std::vector<double> sampled(const DecisionFunction& model, const Viewport& viewport, const Monitor& monitor) {
    const auto count = static_cast<std::size_t>(viewport.width) + 1;
    std::vector<double> values =
        model.onGrid({{viewport.toPlane({}).x1, 0}, {viewport.unitsPerPixel().x1, 0}, count, 1}, monitor);
    values.resize(count);
    return values;
}

Polyline lineOf(const std::vector<double>& values, double shift, const Viewport& viewport) {
    Polyline line;
    for (const double value : values) {
        const double y = viewport.toPixel({0, value + shift}).y;
        line.push_back({static_cast<double>(line.size()),
                        std::isnan(y) ? -20 : std::clamp(y, -20.0, viewport.height + 20.0)});
    }
    return line;
}

} // namespace

CurveLines curveLines(const FieldRequest& request, const Monitor& monitor) {
    const Viewport& viewport = request.viewport;
    const std::vector<double> values = sampled(*request.model, viewport, monitor);
    CurveLines lines{lineOf(values, 0, viewport)};
    if (request.tube > 0) {
        lines.tube = {lineOf(values, -request.tube, viewport), lineOf(values, request.tube, viewport)};
    }
    std::vector<Term> terms = request.terms != nullptr ? request.terms->terms() : std::vector<Term>();
    std::ranges::stable_sort(terms, std::greater(), [](const Term& term) { return std::abs(term.coef); });
    for (const Term& term : std::span(terms).first(std::min(terms.size(), mostBumps))) {
        const KernelExpansion bump(request.terms->sharedKernel(), {&term.centre, 1}, {&term.coef, 1}, 0);
        lines.bumps.emplace_back(simplified(lineOf(sampled(bump, viewport, monitor), 0, viewport), 0.1),
                                 term.coef > 0);
    }
    return lines;
}

QImage shadeTube(const CurveLines& lines, const Viewport& viewport, const Theme& theme) {
    QImage image(viewport.width, viewport.height, QImage::Format_RGB32);
    image.fill(theme.paper);
    const QRgb tint = theme::mixed(theme.paper, theme.accent, 0.13).rgb();
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (std::size_t x = 0; x + 1 < lines.tube[0].size(); ++x) {
        for (int y = std::max(0, qRound(lines.tube[1][x].y));
             y < std::min(viewport.height, qRound(lines.tube[0][x].y)); ++y) {
            pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(viewport.width) + x] = tint;
        }
    }
    return image;
}

} // namespace kernelscope
