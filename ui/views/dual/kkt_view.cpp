#include "core/analysis/svm_dual.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/dual/dual_parts.h"

namespace kernelscope {

namespace {

/// Each point's α against its y·f, on the staircase of the KKT conditions.
class KktContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(KktContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        if (ContentPointer refusal = whyNoSvmDual(*request.frame)) {
            return refusal;
        }
        return std::make_shared<KktContent>(request.frame, monitor);
    }

    KktContent(FramePointer frame, const Monitor& monitor)
        : frame_(std::move(frame)), places_(kktPlaces(*frame_->run().set, *frame_->now)),
          caps_(frame_->now->dual->caps) {
        // The optimum's α keep the axis still while the run is stepped.
        top_ = frame_->isLast() ? 0 : largestAbsolute(lastSnapshot(frame_->run(), monitor).weights->coef);
        for (const KktPlace& place : places_) {
            margins_ = {std::min(margins_.low, std::floor(place.margin)),
                        std::max(margins_.high, std::ceil(place.margin))};
            top_ = std::max(top_, place.alpha);
        }
        const double cap = std::max(caps_.positive, caps_.negative);
        const bool showsCap = cap < infinity && (cap <= 4 * top_ || top_ == 0);
        top_ = showsCap ? cap : (top_ > 0 ? 1.2 * top_ : 1);
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        const auto off = static_cast<std::size_t>(std::ranges::count(places_, true, &KktPlace::violates));
        Captions captions{
            off == 0 ? tr("Every point meets the KKT conditions")
                     : (off == 1 ? tr("1 point violates the KKT conditions")
                                 : tr("%1 points violate the KKT conditions").arg(toQString(countText(off)))),
            {},
            {},
            tr("Beyond the margin α is 0, on it α may be anything up to C, and inside it α is C. The model "
               "is optimal exactly when every point is on the staircase.")};
        for (const double label : staircases()) {
            const QString whose = caps_.differ()
                                      ? (label > 0 ? tr("allowed for +1, ") : tr("allowed for −1, "))
                                      : tr("allowed, with ");
            captions.key.push_back({KeyEntry::Mark::Line, colourOf(label, out.theme()),
                                    say(whose) + var("C") + op("=") + decimal(caps_.of(label))});
        }
        if (off > 0) {
            captions.key.push_back({KeyEntry::Mark::Ring, out.theme().alarm, say(tr("off the staircase"))});
        }
        paintSolePicture(out, captions, [&](const QRectF& area) { paintChart(out, area); });
    }

private:
    std::vector<double> staircases() const {
        return caps_.differ() ? std::vector{-1.0, 1.0} : std::vector{1.0};
    }

    QColor colourOf(double label, const Theme& theme) const {
        const QColor own =
            caps_.differ() ? theme.classColour(frame_->run().scene.data.classOfSign(label)) : theme.green;
        return theme::mixed(own, theme.paper, 0.35);
    }

    void paintChart(ViewPainter& out, const QRectF& area) const {
        using namespace math;
        constexpr std::size_t mostRinged = 300;
        ChartDrawing chart{
            paintAxisTitles(out, area, {var("y") + text("·") + var("f") + brackets(vec("x")), var("α")}),
            axisAround(margins_.low, margins_.high), axisAround(0, top_)};
        for (const double label : staircases()) {
            const double cap = std::min(caps_.of(label), 2 * top_);
            chart.series.push_back(seriesThrough(std::array{Vec2{chart.x.range.low, cap}, Vec2{1, cap},
                                                            Vec2{1, 0}, Vec2{chart.x.range.high, 0}},
                                                 colourOf(label, out.theme()), Series::Style::Line, 5));
        }
        out.chart(chart);
        std::vector<Vec2> values;
        values.reserve(places_.size());

        for (const KktPlace& place : places_) {
            values.push_back({place.margin, place.alpha});
            if (place.violates && places_.size() <= mostRinged) {
                paintSpot(out, placeOnChart(chart, values.back()), KeyEntry::Mark::Ring, out.theme().alarm,
                          largeMarkerRadius(places_.size()) + 4);
            }
        }
        paintLargeMarkers(out, chart, *frame_, values);
    }

    FramePointer frame_;
    std::vector<KktPlace> places_;
    Caps caps_;
    Interval margins_{0, 2};
    double top_ = 0;
};

} // namespace

ViewType kktViewType() {
    ViewType type{{"kkt",
                   "",
                   translated("KKT conditions"),
                   translated("Each α against y·f, on the staircase that an optimum must keep to."),
                   false,
                   {}},
                  KktContent::make};
    type.isTheory = true;
    return type;
}

} // namespace kernelscope
