#include "core/text/number_text.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/strokes.h"
#include "ui/views/common/item_painting.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

#include <QCoreApplication>
#include <QPainter>
#include <numeric>

namespace kernelscope {

namespace {

/// The support vectors of a model of items, beside the items that it is surest of.
class SupportContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SupportContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& /*monitor*/) {
        const Run& run = request.frame->run();
        if (!run.set->hasItems()) {
            return whyUnavailable(tr("This view is for images, strings and graphs."),
                                  tr("Among points, the canvas rings the support vectors. Data › More… has "
                                     "examples beyond the plane."));
        }
        if (!request.frame->now) {
            return noModel(run);
        }
        return request.frame->weights() != nullptr ? std::make_shared<SupportContent>(request.frame)
                                                   : noWeights();
    }

    explicit SupportContent(FramePointer frame) : frame_(std::move(frame)) {
        const Weights& weights = *frame_->weights();
        for (std::size_t i = 0; i < weights.coef.size(); ++i) {
            (weights.coef[i] != 0 ? support_ : others_).push_back(i);
        }
        std::ranges::stable_sort(support_, std::greater(),
                                 [&weights](std::size_t i) { return weights.alpha(i); });
        std::ranges::stable_sort(others_, std::greater(),
                                 [this](std::size_t i) { return std::abs(frame_->now->f[i]); });
    }

    void paint(ViewPainter& out) const override {
        const auto support = [this](ViewPainter& on) {
            on.caption(tr("Support vectors"),
                       tr("%1, the heaviest first").arg(toQString(countText(support_.size()))));
            paintTiles(on, support_, on.isWide() || on.inHall() ? on.room() : 0.5 * on.room() - 20);
        };
        const auto others = [this](ViewPainter& on) {
            on.caption(tr("Without weight"),
                       tr("%1, the surest first").arg(toQString(countText(others_.size()))));
            paintTiles(on, others_, on.room());
        };
        if (out.inHall()) {
            out.rows(others_.empty() ? 0.86 : 0.52, support, others);
            return;
        }
        out.splitIfWide();
        support(out);
        out.nextColumn();
        others(out);
    }

private:
    void paintTiles(ViewPainter& out, std::vector<std::size_t> items, double room) const {
        const Dataset& data = frame_->run().scene.data;
        const double wanted = data.form().imageWidth > 0 ? 46 : 80;
        double columns = std::max(1.0, std::floor(out.width() / (isDrawn(data.form()) ? wanted : 170)));
        // In the hall the tiles grow for as long as all of them fit.
        const auto heightIn = [&](double count) {
            return std::ceil(static_cast<double>(items.size()) / count) * out.width() / count;
        };
        while (out.inHall() && isDrawn(data.form()) && columns > 2 && heightIn(columns - 1) <= room - 8) {
            --columns;
        }
        QSizeF tile(out.width() / columns, isDrawn(data.form()) ? out.width() / columns : 26);
        if (out.inHall() && data.form().imageWidth == 0) {
            const double filled =
                std::clamp(std::round((room - 8) / tile.height()), 1.0,
                           std::max(1.0, std::ceil(static_cast<double>(items.size()) / columns)));
            tile.setHeight(std::clamp(std::floor((room - 8) / filled), 24.0, 1.6 * tile.height()));
        }
        const double rows = std::min(std::ceil(static_cast<double>(items.size()) / columns),
                                     std::max(1.0, std::floor((room - 8) / tile.height())));
        items.resize(std::min(items.size(), static_cast<std::size_t>(rows * columns)));
        const QRectF area = out.take(rows * tile.height() + 8);
        for (std::size_t k = 0; k < items.size(); ++k) {
            const Point& point = data.points()[items[k]];
            const auto place = static_cast<double>(k);
            const QRectF rect(area.topLeft() + QPointF(std::fmod(place, columns) * tile.width() + 1,
                                                       std::floor(place / columns) * tile.height() + 1),
                              tile - QSizeF(3, 3));
            const bool isLit = out.state().focus.lights(point.id);
            paintPlate(out.painter(), out.theme(), rect,
                       QPen(isLit ? out.theme().highlight : out.theme().rule, isLit ? 2 : 1));
            const QRectF inner = rect.adjusted(4, 4, -4, -4);
            const QColor ink = out.theme().classText(point.classIndex);
            if (data.kind() == ItemKind::Graph) {
                paintGraph(out, {point.item->graph(), inner}, ink);
            } else {
                paintItemTile(out.painter(), out.theme(), inner, *point.item, data.form(), ink);
            }
            if (frame_->now->wrong[items[k]]) {
                paintCross(out.painter(), out.theme(), rect.topRight() + QPointF(-7, 7), 6);
            }
            out.note(math::vec("x").sub(math::pointNumber(items[k])) + math::text(": ") +
                     math::number(frame_->weights()->shown(items[k])));
            out.addHotspot(rect, [id = point.id](QPointF) { return Pointed{{id}}; });
        }
    }

    FramePointer frame_;
    std::vector<std::size_t> support_;
    std::vector<std::size_t> others_;
};

} // namespace

ViewType supportViewType() {
    return {
        {"support",
         "",
         translated("Support vectors"),
         translated(
             "Of images, strings and graphs: those with weight, beside those that the model is surest of."),
         false,
         {}},
        SupportContent::make};
}

} // namespace kernelscope
