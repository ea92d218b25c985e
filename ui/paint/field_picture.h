#pragma once

#include "core/geometry/polyline.h"
#include "core/model/kernel_expansion.h"
#include "core/training/vote.h"
#include "ui/paint/line_raster.h"
#include "ui/paint/page.h"
#include "ui/style/theme.h"

#include <QImage>
#include <QPen>

namespace kernelscope {

/// Widths and dashes, in pixels of the layout. The legend draws the same.
namespace line_style {
inline constexpr double boundaryWidth = 2.8;
inline constexpr double marginWidth = 1.7;
inline constexpr double ghostWidth = 1.7;
inline constexpr double dash = 5.5;
inline constexpr double gap = 5;
inline constexpr double dotWidth = 3;
} // namespace line_style

/// Each pinned boundary has a colour and dashes of its own.
QPen pinPen(const Theme& theme, std::size_t slot);

struct PinnedModel {
    ModelPointer model;
    std::optional<Vote> vote;
    std::size_t slot = 0;
    bool isCurve = false;
};

struct FieldRequest {
    const DecisionFunction* model = nullptr;
    const DecisionFunction* ghost = nullptr;
    bool margins = false;
    double shadingUnit = 1; ///< the |f| that gets most of the full colour
    Viewport viewport;
    double pixelRatio = 1;
    std::array<QColor, 2> colours;       ///< of y = −1 and y = +1
    std::optional<KernelExpansion> bump; ///< to shade by, in place of the model
    std::vector<PinnedModel> pins;
    const Vote* vote = nullptr; ///< to draw in place of the model
    Page::Medium medium = Page::Medium::Pixels;
    Task task = Task::Classification;
    const KernelExpansion* terms = nullptr; ///< of a regression, to draw one by one
    double tube = 0;
    const Correlates* correlates = nullptr; ///< to draw in place of the model
    bool givesProbability = false;
    const Theme* theme = &lightTheme();
    bool hasShading = true;
};

/// The shaded field with its lines drawn in, and those lines as geometry, in the image's pixels.
struct FieldPicture {
    QImage image;
    std::vector<LineGroup> vectorLines; ///< the lines that are not yet in the image, as for a vector page
    std::vector<Polyline> boundary;
    std::vector<Polyline> margins;
    std::vector<Polyline> ghost;
    std::vector<Polyline> levels; ///< of a component, or the graphs of f and g
    std::vector<std::vector<Polyline>> pinned;
    std::vector<Polyline> touches; ///< dots where f touches 0 without changing sign
    std::vector<Pixel> zeroRules;  ///< a place on the rule f = 0, and one on g = 0
    double contourStep = 0;        ///< between the level lines of a component
    double signInView = 0;         ///< of f, where there is no boundary
    bool isTooFine = false;        ///< as `Field` says, so the picture is blank
    bool isBump = false;           ///< it has nothing but a bump
};

/// What a picture says where f is too fine for it.
QString tooFineSentence();

FieldPicture drawField(const FieldRequest& request, const Monitor& monitor);
/// The request's bump without its model.
FieldPicture drawBump(const FieldRequest& request, const Monitor& monitor);

} // namespace kernelscope
