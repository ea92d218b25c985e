#pragma once

#include "ui/session/frame.h"
#include "ui/views/common/shown_points.h"

#include <QStringList>

namespace kernelscope {

// What the canvas adds for items that are not points of the plane.

/// Of the two axes.
std::array<QString, 2> placementTitles(const Placement& placement, const PictureChoice& choice);
/// What the picture is, and what it leaves out. The frame must have a placement.
QStringList placementNotes(const Frame& frame, bool withHints);

/// Under the markers: each Gaussian's ellipse.
void paintEllipses(QPainter& painter, const Theme& theme, const Dataset& data, const ShownPoints& points,
                   const Viewport& viewport);
inline constexpr double imageSide = 26;
/// Over the markers: the images of as many vectors as have room, the wrong ones and the support vectors
/// first.
void paintImages(QPainter& painter, const Theme& theme, const Dataset& data, const ShownPoints& points);

/// The ends of the two half axes, by which an ellipse is stretched and turned.
std::array<QPointF, 2> handlesOf(const Gaussian& gaussian, const Viewport& viewport);
void paintHandles(QPainter& painter, const Theme& theme, const Gaussian& gaussian, const Viewport& viewport);

} // namespace kernelscope
