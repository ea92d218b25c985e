#include "ui/paint/field_picture.h"

#include "core/base/parallel.h"
#include "core/geometry/contours.h"
#include "core/geometry/regions.h"
#include "ui/paint/correlate_curves.h"
#include "ui/paint/curve_picture.h"
#include "ui/paint/line_raster.h"
#include "ui/paint/shading.h"
#include "ui/paint/ticks.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <utility>

namespace kernelscope {
namespace {

std::vector<Polyline> dashesOf(const std::vector<Polyline>& lines, double dash, double gap) {
    std::vector<Polyline> dashes;
    for (const Polyline& line : lines) {
        std::ranges::move(dashed(line, dash, gap), std::back_inserter(dashes));
    }
    return dashes;
}

// A pattern of four is a dash and a shorter one in turn.
std::vector<Polyline> dashesOf(const std::vector<Polyline>& lines, const QList<double>& pattern,
                               double width) {
    if (pattern.size() == 2) {
        return dashesOf(lines, width * pattern[0], width * pattern[1]);
    }
    return dashesOf(dashesOf(lines, width * (pattern[0] + pattern[1] + pattern[2]), width * pattern[3]),
                    width * pattern[0], width * pattern[1]);
}

QImage blankField(const FieldRequest& request) {
    QImage image(request.viewport.width, request.viewport.height, QImage::Format_RGB32);
    image.fill(request.theme->paper);
    return image;
}

double dominantSign(const Field& field) {
    double strongest = 0;
    for (int row = 0; row < field.cellRows(); ++row) {
        for (int column = 0; column < field.cellColumns(); ++column) {
            strongest =
                std::abs(field.node(column, row)) > std::abs(strongest) ? field.node(column, row) : strongest;
        }
    }
    return strongest == 0 ? 0 : std::copysign(1.0, strongest);
}

/// The lines are collected, and drawn at the end all at once.
void addLines(FieldPicture& picture, std::vector<Polyline> lines, double width, const QColor& colour) {
    picture.vectorLines.push_back({std::move(lines), width, colour});
}

void drawPins(const FieldRequest& request, FieldPicture& picture, const Monitor& monitor) {
    for (const PinnedModel& pin : request.pins) {
        std::vector<Polyline>& lines = picture.pinned.emplace_back();
        if (pin.vote) {
            lines = regionsOf(*pin.vote, request.viewport, monitor).boundary;
        } else if (pin.model && pin.isCurve) {
            lines = {simplified(
                curveLines({.model = pin.model.get(), .viewport = request.viewport}, monitor).curve, 0.1)};
        } else if (pin.model) {
            lines = traceBoundary(Field(*pin.model, request.viewport, monitor), monitor);
        }
        const QPen pen = pinPen(*request.theme, pin.slot);
        const double width = request.pixelRatio * pen.widthF();
        addLines(picture, dashesOf(lines, pen.dashPattern(), width), width, pen.color());
    }
}

QImage shadeBump(const KernelExpansion& bump, const FieldRequest& request, const Monitor& monitor) {
    return shade(Field(bump, request.viewport, monitor), 0.4, request.theme->paper,
                 {request.theme->green, request.theme->accent});
}

QImage shadeField(const Field& field, const FieldRequest& request, const Monitor& monitor) {
    if (request.bump) {
        return shadeBump(*request.bump, request, monitor);
    }
    if (!request.hasShading) {
        return blankField(request);
    }
    return request.givesProbability ? shadeProbability(field, request.theme->paper, request.colours)
                                    : shade(field, request.shadingUnit, request.theme->paper, request.colours,
                                            request.task == Task::Components ? 0 : leastShade);
}

FieldPicture drawCurve(const FieldRequest& request, const Monitor& monitor) {
    const double scale = request.pixelRatio;
    const CurveLines lines = curveLines(request, monitor);
    FieldPicture picture{.image = request.hasShading ? shadeTube(lines, request.viewport, *request.theme)
                                                     : blankField(request),
                         .boundary = {simplified(lines.curve, 0.1)}};
    for (const auto& [bump, positive] : lines.bumps) {
        addLines(picture, {bump}, scale,
                 theme::mixed(request.theme->paper, request.colours[positive ? 1 : 0], 0.55));
    }
    if (request.ghost != nullptr) {
        picture.ghost = {simplified(
            curveLines({.model = request.ghost, .viewport = request.viewport}, monitor).curve, 0.1)};
        addLines(picture, picture.ghost, scale * line_style::ghostWidth, request.theme->ghost);
    }
    if (request.tube > 0) {
        picture.margins = {simplified(lines.tube[0], 0.1), simplified(lines.tube[1], 0.1)};
        addLines(picture, dashesOf(picture.margins, scale * line_style::dash, scale * line_style::gap),
                 scale * line_style::marginWidth, request.theme->accent);
    }
    drawPins(request, picture, monitor);
    addLines(picture, picture.boundary, scale * line_style::boundaryWidth, request.theme->ink);
    return picture;
}

void drawLevels(const FieldRequest& request, const Field& field, FieldPicture& picture,
                const Monitor& monitor) {
    picture.contourStep = roundStep(request.shadingUnit / 3);
    for (const int level : {-4, -3, -2, -1, 1, 2, 3, 4}) {
        std::vector<Polyline> lines = traceContours(field, level * picture.contourStep, monitor);
        addLines(picture, lines, request.pixelRatio, request.colours[level > 0 ? 1 : 0]);
        std::ranges::move(lines, std::back_inserter(picture.levels));
    }
}

FieldPicture drawCorrelates(const FieldRequest& request, const Monitor& monitor) {
    const Theme& theme = *request.theme;
    FieldPicture picture{.image = blankField(request),
                         .boundary =
                             traceBoundary(Field(*request.correlates, request.viewport, monitor), monitor)};
    addLines(picture, picture.boundary, request.pixelRatio * line_style::ghostWidth, theme.ghost);
    drawPins(request, picture, monitor);
    const std::array<EdgeCurve, 2> curves = edgeCurves(*request.correlates, request.viewport, monitor);
    for (const auto& [curve, colour] :
         {std::pair(&curves.front(), theme.accent), {&curves.back(), theme.green}}) {
        addLines(picture, curve->rules, request.pixelRatio, theme::mixed(theme.paper, colour, 0.35));
        addLines(picture, curve->pieces, request.pixelRatio * line_style::boundaryWidth, colour);
        std::ranges::copy(curve->pieces, std::back_inserter(picture.levels));
        const Polyline& zero = curve->rules[1];
        picture.zeroRules.push_back({std::lerp(zero[0].x, zero[1].x, curve == &curves.front() ? 0.04 : 0),
                                     std::lerp(zero[0].y, zero[1].y, 0.93)});
    }
    return picture;
}

FieldPicture drawRegions(const FieldRequest& request, const Monitor& monitor) {
    Regions regions = regionsOf(*request.vote, request.viewport, monitor);
    if (regions.isTooFine) {
        return {.image = blankField(request), .isTooFine = true};
    }
    std::array<QRgb, limits::classes> tints{};
    for (ClassIndex index = 0; index < tints.size(); ++index) {
        tints[index] = theme::mixed(request.theme->paper, request.theme->classColour(index),
                                    request.hasShading ? 0.22 : 0)
                           .rgb();
    }
    FieldPicture picture{.image =
                             QImage(request.viewport.width, request.viewport.height, QImage::Format_RGB32),
                         .boundary = std::move(regions.boundary)};
    std::ranges::transform(regions.classes, reinterpret_cast<QRgb*>(picture.image.bits()),
                           [&tints](std::uint8_t index) { return tints[index]; });
    if (request.bump) {
        picture.image = shadeBump(*request.bump, request, monitor);
    }
    drawPins(request, picture, monitor);
    addLines(picture, picture.boundary, request.pixelRatio * line_style::boundaryWidth, request.theme->ink);
    return picture;
}

FieldPicture drawFunction(const FieldRequest& request, const Monitor& monitor) {
    const double scale = request.pixelRatio;
    const Field field(*request.model, request.viewport, monitor);
    FieldPicture picture{.isTooFine = field.isTooFine()};
    std::vector<std::vector<Polyline>> margins(request.margins || request.givesProbability ? 2 : 0);
    std::vector<std::function<void()>> tasks;
    if (request.ghost != nullptr) {
        tasks.emplace_back([&] {
            picture.ghost = traceBoundary(Field(*request.ghost, request.viewport, monitor), monitor);
        });
    }
    // The probability is ¼ and ¾ at f = ∓log 3.
    const double level = request.givesProbability ? std::log(3.0) : 1;
    for (ClassIndex side = 0; side < margins.size(); ++side) {
        tasks.emplace_back(
            [&, side] { margins[side] = traceContours(field, side == 0 ? -level : level, monitor); });
    }
    tasks.emplace_back([&] { picture.boundary = traceBoundary(field, monitor); });
    // This comes last, since a core that has run out of tasks can help with it.
    tasks.emplace_back([&] { picture.image = shadeField(field, request, monitor); });
    onAllCores(tasks.size(), [&tasks](std::size_t task) { tasks[task](); });

    if (!picture.ghost.empty()) {
        addLines(picture, picture.ghost, scale * line_style::ghostWidth, request.theme->ghost);
    }
    for (ClassIndex side = 0; side < margins.size(); ++side) {
        std::vector<Polyline>& lines = margins[side];
        if (request.margins) {
            addLines(picture, dashesOf(lines, scale * line_style::dash, scale * line_style::gap),
                     scale * line_style::marginWidth, request.colours[side]);
        } else {
            addLines(picture, lines, scale, request.colours[side]);
        }
        std::ranges::move(lines, std::back_inserter(picture.margins));
    }
    if (request.task == Task::Components && !request.model->isConstant()) {
        drawLevels(request, field, picture, monitor);
    }
    addLines(picture, picture.boundary, scale * line_style::boundaryWidth, request.theme->ink);
    // A pin goes on top, or one that agrees with the model would be hidden by it.
    drawPins(request, picture, monitor);
    if (picture.boundary.empty()) {
        picture.signInView = dominantSign(field);
        for (const Pixel dot : touchingPoints(field)) {
            const bool apart = picture.touches.empty() || distance(picture.touches.back().front(), dot) >=
                                                              2.4 * scale * line_style::dotWidth;
            if (apart) {
                picture.touches.push_back({dot, dot});
            }
        }
        addLines(picture, picture.touches, scale * line_style::dotWidth, request.theme->ink);
    }
    return picture;
}

} // namespace

QPen pinPen(const Theme& theme, std::size_t slot) {
    // None is a plain short dash, which the margins have.
    const std::array<QList<double>, 4> dashes{
        {{4.5, 2.2, 0.1, 2.2}, {0.1, 2.2}, {7, 2.2, 1.5, 2.2}, {14, 2.2}}};
    QPen pen(QColor(theme.pins[slot]), slot == 1 ? 3.2 : 2.4, Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern(dashes[slot]);
    return pen;
}

QString tooFineSentence() {
    return QCoreApplication::translate(
        "Field", "f has detail finer than a pixel, which cannot be drawn. Zoom in, or widen the kernel.");
}

FieldPicture drawBump(const FieldRequest& request, const Monitor& monitor) {
    return {.image = request.bump ? shadeBump(*request.bump, request, monitor) : blankField(request),
            .isBump = true};
}

FieldPicture drawField(const FieldRequest& request, const Monitor& monitor) {
    const auto draw = [&request] {
        if (request.vote != nullptr) {
            return &drawRegions;
        }
        if (request.task == Task::Regression) {
            return &drawCurve;
        }
        return request.correlates != nullptr ? &drawCorrelates : &drawFunction;
    }();
    FieldPicture picture = draw(request, monitor);
    if (request.medium == Page::Medium::Pixels) {
        drawLines(picture.image, std::exchange(picture.vectorLines, {}));
    }
    return picture;
}

} // namespace kernelscope
