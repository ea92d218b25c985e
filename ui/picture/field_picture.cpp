#include "ui/picture/field_picture.h"

#include "core/geometry/contours.h"
#include "ui/picture/line_raster.h"
#include "ui/picture/shading.h"
#include "ui/theme.h"

#include <future>

namespace kernelscope {
namespace {

std::vector<Polyline> dashesOf(const std::vector<Polyline>& lines, double dash, double gap) {
    std::vector<Polyline> dashes;
    for (const Polyline& line : lines) {
        std::ranges::move(dashed(line, dash, gap), std::back_inserter(dashes));
    }
    return dashes;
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

} // namespace

QPen pinPen(std::size_t slot) {
    constexpr std::array colours{QColor(0x9C, 0x2F, 0x77), QColor(0x7A, 0x58, 0x00), QColor(0x3B, 0x45, 0xC4),
                                 QColor(0x00, 0x7A, 0x58)};
    constexpr std::array dashes{7.0, 0.1, 3.5, 14.0};
    QPen pen(colours[slot], slot == 1 ? 3.2 : 2.4, Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern({dashes[slot], 2.2});
    return pen;
}

FieldPicture drawField(const FieldRequest& request, const Monitor& monitor) {
    const double scale = request.pixelRatio;
    const Field field(*request.model, request.viewport, monitor);
    // The margins are the longest lines, so other cores trace them, and the ghost, meanwhile.
    std::vector<std::future<std::vector<Polyline>>> margins;
    for (ClassIndex side = 0; request.margins && side < 2; ++side) {
        margins.push_back(std::async(std::launch::async, [&field, &monitor, side] {
            return traceContours(field, side == 0 ? -1 : 1, monitor);
        }));
    }
    std::future<std::vector<Polyline>> ghost;
    if (request.ghost != nullptr) {
        ghost = std::async(std::launch::async, [&] {
            return traceContours(Field(*request.ghost, request.viewport, monitor), 0, monitor);
        });
    }
    FieldPicture picture{.image = request.bump ? shade(Field(*request.bump, request.viewport, monitor), 0.4,
                                                       {theme::green, theme::accent})
                                               : shade(field, request.shadingUnit, request.colours),
                         .boundary = traceContours(field, 0, monitor)};
    LineRaster raster(picture.image);
    if (ghost.valid()) {
        picture.ghost = ghost.get();
        raster.draw(picture.ghost, scale * line_style::ghostWidth, theme::ghost);
    }
    for (ClassIndex side = 0; side < margins.size(); ++side) {
        std::vector<Polyline> lines = margins[side].get();
        raster.draw(dashesOf(lines, scale * line_style::dash, scale * line_style::gap),
                    scale * line_style::marginWidth, request.colours[side]);
        std::ranges::move(lines, std::back_inserter(picture.margins));
    }
    for (const PinnedModel& pin : request.pins) {
        const QPen pen = pinPen(pin.slot);
        const double width = scale * pen.widthF();
        picture.pinned.push_back(pin.model
                                     ? traceContours(Field(*pin.model, request.viewport, monitor), 0, monitor)
                                     : std::vector<Polyline>());
        raster.draw(
            dashesOf(picture.pinned.back(), width * pen.dashPattern()[0], width * pen.dashPattern()[1]),
            width, pen.color());
    }
    raster.draw(picture.boundary, scale * line_style::boundaryWidth, theme::ink);
    if (picture.boundary.empty()) {
        picture.signInView = dominantSign(field);
        for (const Pixel dot : touchingPoints(field)) {
            const bool apart = picture.touches.empty() || distance(picture.touches.back().front(), dot) >=
                                                              2.4 * scale * line_style::dotWidth;
            if (apart) {
                picture.touches.push_back({dot, dot});
            }
        }
        raster.draw(picture.touches, scale * line_style::dotWidth, theme::ink);
    }
    return picture;
}

} // namespace kernelscope
