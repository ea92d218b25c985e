#include "ui/views/canvas/canvas_plan.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

constexpr double plateInset = 7;

bool isOfItems(const CanvasContents& contents) {
    return contents.frame != nullptr && contents.frame->run().set->hasItems();
}

bool showsTrial(const CanvasContents& contents) {
    return contents.trial && contents.data.liesInPlane() && !isOfItems(contents);
}

const Frame* frameWithModel(const CanvasContents& contents) {
    return contents.frame == nullptr || showsTrial(contents) || contents.frame->request.overlays.bare
               ? nullptr
               : contents.frame;
}

ShownPoints pointsToPaint(const Dataset& data, const Frame* model, const Viewport& viewport) {
    ShownPoints points(data, model, viewport);
    if (model != nullptr && !model->request.overlays.rings) {
        for (std::vector<Marker>* markers : {&points.markers, &points.testMarkers}) {
            for (Marker& marker : *markers) {
                marker.support = Support::None;
                marker.wrong = false;
            }
        }
    }
    return points;
}

bool hintsAtKeys(const CanvasStyle& style) {
    return !style.legendBelow && !style.isPrinted;
}

} // namespace

CanvasPlan::CanvasPlan(const CanvasLayout& layout, const CanvasContents& contents, const Theme& theme)
    : model(frameWithModel(contents)), data(shownData(contents.data, contents.frame)),
      narration(model != nullptr ? Narration(*model) : Narration()),
      overlays(overlaysOf(layout, contents, theme)), points(pointsToPaint(data, model, layout.viewport)),
      legend(contents.data, model, points, overlays.keys, theme),
      hasHeader(layout.style.hasHeadline &&
                (contents.frame == nullptr || contents.frame->request.overlays.headline)) {
    planNotes(layout);
    planLegend(layout);
    planHeader(layout, contents.headerButtonWidth > 0);
}

OverlayPainter CanvasPlan::overlaysOf(const CanvasLayout& layout, const CanvasContents& contents,
                                      const Theme& theme) {
    OverlayPainter found(layout.viewport, theme);
    const Frame* frame = contents.frame;
    if (frame != nullptr) {
        found.addModelFreeOverlays(*frame, contents.data);
    }
    if (contents.trial && showsTrial(contents)) {
        found.addTrial(*contents.trial, frame != nullptr ? frame->run().scene.data : contents.data, frame,
                       narration);
    } else if (frame != nullptr && model == nullptr) {
        narration.headline =
            toQString(countText(contents.data.size(), translated("point"), translated("points")));
        narration.detail =
            hintsAtKeys(layout.style) ? tr("The model is hidden. H shows it.") : tr("The model is hidden.");
        if (frame->showsOnlyBump()) {
            found.addBump(*frame);
        }
    } else if (frame != nullptr && isOfItems(contents)) {
        found.addItemOverlays(*frame, hintsAtKeys(layout.style));
    } else if (frame != nullptr) {
        found.addOverlays(*frame, layout.style.isNarrow);
    }
    if (contents.probe && contents.data.liesInPlane() && !isOfItems(contents)) {
        found.addProbe(*contents.probe, model);
    }
    if (contents.spectrum && !contents.spectrum->run->set->hasItems()) {
        found.addWitness(*contents.spectrum);
    }
    return found;
}

void CanvasPlan::planNotes(const CanvasLayout& layout) {
    narration.notes << overlays.notes;
    if (!layout.camera.equalScales && !data.isOnLine()) {
        narration.notes << tr("The axes have unequal scales.");
    }
    if (points.outOfView > 0) {
        narration.notes << (hintsAtKeys(layout.style) ? tr("%1 out of view. Press F to fit.")
                                                      : tr("%1 out of view."))
                               .arg(toQString(
                                   countText(points.outOfView, translated("point"), translated("points"))));
    }
    if (!layout.style.hasLegend) {
        narration.notes.clear();
    }
    if (narration.notes.isEmpty()) {
        return;
    }
    if (layout.style.legendBelow) {
        notes = TextLines(narration.notes.join("  "), 12, layout.page.width() - 2 * layout.side());
        wanted.notes = notes.height() + 4;
    } else {
        notes = TextLines(narration.notes.join("   "), 14, layout.plot.width() - 34);
        notesPlate = QRectF(plateInset, plateInset, std::ceil(notes.width()) + 20, notes.height() + 10);
    }
}

std::optional<QRectF> CanvasPlan::freeCorner(QSizeF size, QSize area) const {
    const double right = area.width() - plateInset - size.width();
    const double bottom = area.height() - plateInset - size.height();
    const double reach = ringRadius(points.radius);
    for (const QPointF corner :
         {QPointF(plateInset, bottom), {right, bottom}, {right, plateInset}, {plateInset, plateInset}}) {
        const QRectF rect(corner, size);
        const auto isCovered = [around = rect.adjusted(-reach, -reach, reach, reach)](const Marker& marker) {
            return around.contains(marker.centre);
        };
        if (!rect.intersects(notesPlate) && std::ranges::none_of(points.markers, isCovered) &&
            std::ranges::none_of(points.testMarkers, isCovered)) {
            return rect;
        }
    }
    return std::nullopt;
}

void CanvasPlan::planLegend(const CanvasLayout& layout) {
    if (!layout.style.hasLegend) {
        return;
    }
    const int usual = layout.style.legendBelow ? 0 : layout.usualBands().legend;
    const auto arrangeBelow = [&] {
        legendSize = legend.arrange(layout.page.width() - 6);
        wanted.legend = std::max(usual, static_cast<int>(std::ceil(legendSize.height())));
    };
    if (layout.style.legendBelow || layout.bands.legend > 0) {
        arrangeBelow();
        return;
    }
    const double width = layout.plot.width() - 2 * plateInset;
    for (const double share : {1.0, 0.5}) {
        if (const auto corner = freeCorner(legend.arrange(share * width), layout.plot.size())) {
            legendPlate = *corner;
            return;
        }
    }
    // In a drag the plot must keep its size, so the legend stays on it, under the points, until that ends.
    arrangeBelow();
    const QSizeF size = legend.arrange(width);
    legendPlate = QRectF({plateInset, layout.plot.height() - plateInset - size.height()}, size);
}

void CanvasPlan::planHeader(const CanvasLayout& layout, bool hasButton) {
    if (!hasHeader) {
        narration.headline = narration.detail = QString();
        wanted.header = hasButton ? 32 : CanvasLayout::bareHeader;
        return;
    }
    if (!layout.style.legendBelow) {
        wanted.header = layout.usualBands().header;
        return;
    }
    const double width = layout.page.width() - 2 * layout.side();
    const bool isWide = layout.page.width() >= 540;
    headline = TextLines(narration.headline, isWide ? 18 : 15, width, QFont::DemiBold);
    detail = TextLines::ofParts(narration.detail.split("  ·  "), " · ", isWide ? 13 : 12, width);
    wanted.header = 7 + std::max(headline.height(), headline.lineHeight()) + 8;
    // The counts give way where they would leave the plot less than half of the page.
    const int below = wanted.legend + wanted.notes + layout.legend.top() - layout.plot.bottom();
    const int second = std::max(detail.height(), detail.lineHeight());
    if (2 * (wanted.header + second + below) <= layout.page.height()) {
        wanted.header += second;
    }
}

// What is in view depends on the plot, and the plot on the words about it. So the bands only grow.
CanvasBands fittedBands(const CanvasLayout& layout, const CanvasContents& contents, const Theme& theme,
                        std::optional<CanvasBands> least) {
    const auto wantedWith = [&](std::optional<CanvasBands> bands) {
        return CanvasPlan({layout.page, layout.camera, layout.pixelRatio, contents.data, layout.style,
                           contents.frame, bands},
                          contents, theme)
            .wanted;
    };
    CanvasBands bands = least ? *least : wantedWith(std::nullopt);
    for (int round = 0; round < 3; ++round) {
        if (const CanvasBands grown = bands.atLeast(wantedWith(bands));
            std::exchange(bands, grown) == grown) {
            break;
        }
    }
    return bands;
}

} // namespace kernelscope
