#include "ui/views/canvas/canvas_layout.h"

#include "ui/paint/axes.h"
#include "ui/paint/ticks.h"
#include "ui/views/canvas/item_marks.h"

#include <QCoreApplication>

namespace kernelscope {

namespace {

struct CanvasAxisTitles {
    Q_DECLARE_TR_FUNCTIONS(CanvasAxisTitles)
};

constexpr int footerHeight = 30;

std::array<QString, 2> titlesOfPlane(const Dataset& data, bool isGraph, Vec2 offsets) {
    const std::array symbols = isGraph ? std::array{"x", "y"} : std::array{"x₁", "x₂"};
    std::array<QString, 2> titles;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const QString name = toQString(data.axisNames()[axis].substr(0, 300)).simplified();
        titles[axis] = name;
        if (data.scaling() && !(axis == 1 && data.isOnLine())) {
            titles[axis] =
                CanvasAxisTitles::tr("%1, standardised").arg(name.isEmpty() ? symbols[axis] : name);
        }
        if (const double offset = axis == 0 ? offsets.x1 : offsets.x2; offset != 0) {
            titles[axis] = (titles[axis].isEmpty() ? symbols[axis] : titles[axis]) +
                           (offset > 0 ? " − " : " + ") + QString::number(std::abs(offset), 'g', 15);
        }
    }
    return titles;
}

} // namespace

CanvasLayout::CanvasLayout(QSize pageSize, const Camera& givenCamera, double ratio, const Dataset& data,
                           CanvasStyle givenStyle, const Frame* frame, std::optional<CanvasBands> givenBands)
    : page(pageSize), pixelRatio(ratio), camera(givenCamera), style(givenStyle),
      bands(givenBands.value_or(usualBands())),
      isGraph(frame != nullptr && frame->run().rules.task == Task::Regression) {
    if (const Box box = camera.viewport(std::max(page.width(), 16), std::max(page.height(), 16)).box;
        data.liesInPlane()) {
        tickOffsets = {tickOffset(box.centre.x1, box.half.x1), tickOffset(box.centre.x2, box.half.x2)};
    }
    titles = titlesOfPlane(data, isGraph, tickOffsets);
    // Items move from frame to frame, and the plot keeps its size whatever their axes show.
    constexpr int itemLabelWidth = 44;
    const Placement* placement = placementShown(data, frame);
    if (!data.liesInPlane()) {
        titles = placement != nullptr ? placementTitles(*placement, frame->pictureChoice)
                                      : std::array<QString, 2>{" ", " "};
    }
    notes = {0, page.height() - bands.notes, page.width(), bands.notes};
    legend = {0, notes.top() - bands.legend, page.width(), bands.legend};
    const int footer = (style.legendBelow || bands.legend > 0 ? footerHeight - 6 : footerHeight) +
                       (titles[0].isEmpty() ? 0 : 18);
    const int height = std::max(legend.top() - bands.header - footer, 16);
    const int labelWidth =
        data.liesInPlane()
            ? tickLabelWidth(camera.viewport(std::max(page.width() - 3 * side(), 16), height), tickOffsets.x2)
            : itemLabelWidth;
    const int left = (titles[1].isEmpty() ? side() - 4 : 30) + labelWidth;
    plot = {left, bands.header, std::max(page.width() - left - side(), 16), height};
    cameraViewport = camera.viewport(plot.width(), plot.height());
    viewport = placement != nullptr ? placement->viewportFor(cameraViewport) : cameraViewport;
}

// In a low window, a legend on the plot would cover too much of it.
CanvasBands CanvasLayout::usualBands() const {
    const int header = style.legendBelow ? 56 : headlineHeight() + 53;
    const int rows = style.legendBelow ? 23 : 42;
    return {style.hasHeadline ? header : bareHeader,
            style.hasLegend && (style.legendBelow || page.height() < 470) ? rows : 0};
}

Viewport CanvasLayout::requestedViewport() const {
    return {cameraViewport.box, deviceViewport().width, deviceViewport().height};
}

Viewport CanvasLayout::deviceViewport() const {
    return {viewport.box, qRound(viewport.width * pixelRatio), qRound(viewport.height * pixelRatio)};
}

std::optional<std::size_t> CanvasLayout::axisAt(QPointF position) const {
    if (QRectF(plot.left(), plot.bottom() + 2, plot.width(), footerHeight + 14).contains(position)) {
        return 0;
    }
    return QRectF(0, plot.top(), plot.left() - 2, plot.height()).contains(position)
               ? std::optional<std::size_t>(1)
               : std::nullopt;
}

const Dataset& shownData(const Dataset& data, const Frame* frame) {
    static const Dataset none;
    if (const Placement* placement = placementShown(data, frame)) {
        return placement->data;
    }
    return data.liesInPlane() ? data : none;
}

} // namespace kernelscope
