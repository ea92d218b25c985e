#include "core/analysis/placement.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

#include <QCoreApplication>

namespace kernelscope {

namespace {

/// Items along w, whatever the canvas shows. They have no plane that could be lifted into three dimensions.
class AlongWContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(AlongWContent)

public:
    AlongWContent(FramePointer frame, const Monitor& monitor)
        : frame_(std::move(frame)),
          placement_(placeItems(frame_->run(), frame_->now.get(), nullptr, {.keepsMeans = false}, monitor)) {}

    void paint(ViewPainter& out) const override {
        if (placement_.kind != Placement::Kind::AlongW) {
            out.heading(tr("There is no w to look along."));
            out.prose(tr("It takes a valid kernel, and a classifier whose weights are not all 0."),
                      out.theme().muted);
            return;
        }
        const Box& box = placement_.camera.wanted;
        ChartDrawing chart{.x = {{box.centre.x1 - box.half.x1, box.centre.x1 + box.half.x1}},
                           .y = {{box.centre.x2 - box.half.x2, box.centre.x2 + box.half.x2}}};
        const auto addLevel = [&chart](double height, Series::Style style, const QColor& colour) {
            chart.series.push_back(
                {style, colour, {{chart.x.range.low, height}, {chart.x.range.high, height}}});
        };
        addLevel(0, Series::Style::Line, out.theme().ink);
        for (const double side :
             frame_->run().rules.hasMargins ? std::vector{-1.0, 1.0} : std::vector<double>()) {
            addLevel(side / std::sqrt(frame_->weights()->squaredNorm), Series::Style::Dashed,
                     out.theme().classColour(placement_.data.classOfSign(side)));
        }
        out.caption(tr("Feature space, along w"), out.isBrief() ? tr("up is f/‖w‖") : QString());
        out.chart(chart, out.isBrief()
                             ? out.room()
                             : std::clamp(out.room() - 80, 200.0, std::max(200.0, 1.2 * out.width())));
        paintOnChart(out, chart, *frame_, placement_.data.positions());
        out.prose(tr("Up is f/‖w‖, and across is the direction at right angles to w in which the items "
                     "spread most. The boundary, the margins and each item's side are exact."));
    }

private:
    FramePointer frame_;
    Placement placement_;
};

} // namespace

ContentPointer makeItemsAlongW(const ContentRequest& request, Monitor& monitor) {
    return request.frame->now ? std::make_shared<AlongWContent>(request.frame, monitor)
                              : noModel(request.frame->run());
}

} // namespace kernelscope
