#include "core/analysis/ridge_basis.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// Ridge regression with and without unpenalised functions, far beyond the data.
class BasisContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(BasisContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Run& run = request.frame->run();
        if (run.rules.task != Task::Regression || !run.scene.learner.has("lambda")) {
            return whyUnavailable(tr("This view belongs to ridge regression."), tr("Choose that learner."));
        }
        if (run.set->size() > mostBasisPoints) {
            return tooManyPoints(mostBasisPoints);
        }
        const Box box = boundingBox(run.set->places);
        if (!(box.half.x1 > 0)) {
            return whyUnavailable(tr("A slope takes points at two different x."), tr("Add some."));
        }
        const std::optional<BasisFits> fits =
            basisFits(*run.set, run.scene.learner.number("lambda"), monitor);
        if (!fits) {
            return whyUnavailable(tr("K + nλI is too nearly singular."), tr("Raise λ."));
        }
        return std::make_shared<BasisContent>(request.frame, *fits, box);
    }

    BasisContent(FramePointer frame, const BasisFits& fits, const Box& box)
        : frame_(std::move(frame)), trend_(fits.trend),
          across_{box.centre.x1 - 3 * box.half.x1, box.centre.x1 + 3 * box.half.x1} {
        // The axis holds the data, 0 and the trend. A polynomial's fit may leave it.
        const auto [low, high] =
            std::ranges::minmax({0.0, box.centre.x2 - box.half.x2, box.centre.x2 + box.half.x2,
                                 trend_({across_.low, 0}), trend_({across_.high, 0})});
        up_ = axisAround(low, high);
        const double beyond = 10 * (up_.range.high - up_.range.low);
        const auto drawable = [&](double f) {
            return std::clamp(f, up_.range.low - beyond, up_.range.high + beyond);
        };
        plain_ = graphOver(across_, [&](double x) { return drawable(fits.plain({x, 0})); });
        withBasis_ = graphOver(across_, [&](double x) { return drawable(fits.withBasis(x)); });
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        const Theme& theme = out.theme();
        const Formula i = var("i");
        const Formula sum =
            text("Σ ") + var("c").sub(i) + var("k") + brackets(var("x").sub(i) + text(", ") + var("x"));
        const auto plus = [](double value) {
            return op(value < 0 ? "−" : "+") + roundedNumber(std::abs(value));
        };
        const Captions captions{
            tr("Ridge regression, far from the data"),
            {{KeyEntry::Mark::Dashed, theme.accent, say(tr("kernels alone"))},
             {KeyEntry::Mark::Line, theme.green,
              say(tr("with 1 and ")) + var("x") + say(tr(" unpenalised"))}},
            var("f") + brackets(var("x")) + op("=") + sum + plus(trend_.b) + plus(trend_.w.x1) + var("x"),
            tr("The penalty pulls the sum of kernels towards 0. Functions outside the penalty cost nothing, "
               "so they take over the level and the slope. A free bias is the function 1 alone.")};
        paintSolePicture(out, captions, [&](const QRectF& area) {
            const ChartDrawing chart{paintAxisTitles(out, area, {var("x"), var("y")}),
                                     {across_},
                                     up_,
                                     {seriesThrough(withBasis_, theme.green),
                                      seriesThrough(plain_, theme.accent, Series::Style::Dashed)}};
            out.chart(chart);
            paintPoints(out, chart);
        });
    }

private:
    void paintPoints(ViewPainter& out, const ChartDrawing& chart) const {
        const std::vector<Point>& points = frame_->run().scene.data.points();
        std::vector<Marker> markers = chartMarkers(chart, points, frame_->run().set->places);
        const double radius = 0.6 * chartMarkerRadius(points.size());
        paintManyMarkers(out.page(), markers, radius, markers.size());
        out.linkMarkers(chart.plot(), frame_->shown, std::move(markers), radius);
    }

    FramePointer frame_;
    LinearRule trend_;
    Interval across_;
    ChartAxis up_;
    std::vector<Vec2> plain_;
    std::vector<Vec2> withBasis_;
};

} // namespace

ViewType basisViewType() {
    ViewType type{{"basis",
                   "",
                   translated("Unpenalised functions"),
                   translated("Ridge regression with and without 1 and x, far beyond the data."),
                   false,
                   {}},
                  BasisContent::make};
    type.isTheory = true;
    return type;
}

} // namespace kernelscope
