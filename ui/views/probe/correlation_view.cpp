#include "core/base/random.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/training/train.h"
#include "ui/style/typeset.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// g against f beside x₂ against x₁, with the two checks that expose a correlation found in noise.
class CorrelationContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(CorrelationContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Frame& frame = *request.frame;
        if (frame.run().rules.task != Task::Correlation) {
            return whyUnavailable(tr("This view belongs to kernel CCA."),
                                  tr("Choose it under Learner › More…"));
        }
        if (!frame.now) {
            return noModel(frame.run());
        }
        const auto* previous = dynamic_cast<const CorrelationContent*>(request.previous.get());
        if (previous != nullptr && previous->frame_->shown == frame.shown) {
            return request.previous;
        }
        const auto content = std::make_shared<CorrelationContent>();
        content->frame_ = request.frame;
        content->tested_ = frame.now->correlates->both(frame.run().scene.data.testPoints(), monitor);
        // Beyond this time for a training, the plots do not wait for the shuffles.
        constexpr double quickSeconds = 0.02;
        if (frame.run().seconds > quickSeconds) {
            request.publish(std::make_shared<CorrelationContent>(*content));
        }
        content->shuffled_ = meanWhenShuffled(frame.run().scene, monitor);
        return content;
    }

    void paint(ViewPainter& out) const override {
        const Correlates& found = *frame_->now->correlates;
        const Dataset& data = frame_->run().scene.data;
        if (out.inHall()) {
            paintForHall(out);
            return;
        }
        const double height =
            out.isWide() ? out.room() - 190 : std::clamp((out.room() - 250) / 2, 120.0, out.width());
        out.splitIfWide();
        out.heading(tr("x₂ against x₁"), correlationText(plainCorrelation(data.positions())));
        paintOnChart(out, plot(out, data.positions(), height), *frame_, data.positions());
        out.nextColumn();
        out.heading(tr("g(x₂) against f(x₁)"), correlationText(found.correlation));
        const ChartDrawing chart = plot(out, found.atPoints, height);
        const std::size_t outside = paintTestPoints(out, chart);
        paintOnChart(out, chart, *frame_, found.atPoints);

        out.take(4);
        out.card(checks());
        out.take(6);
        out.prose(tr("A shuffle leaves nothing to find, so the last line is what these settings make of "
                     "noise. It is the mean over %1 shuffles.")
                      .arg(shuffles));
        out.prose(tested_.empty() ? tr("Data › More… adds test points.") : QString());
        out.prose(offPlot(outside));
    }

private:
    static constexpr int shuffles = 3;
    static constexpr double plotReach = 1.15;

    std::vector<Formula> checks() const {
        using namespace math;
        const Correlates& found = *frame_->now->correlates;
        const auto value = [](std::optional<double> number, const QString& otherwise) {
            return number ? decimal(*number) : say(otherwise);
        };
        return {say(tr("On the points:  ")) + decimal(found.correlation),
                say(tr("On the test points:  ")) +
                    value(found.testCorrelation, tested_.empty() ? tr("there are none") : tr("none")),
                say(tr("Trained with x₂ shuffled:  ")) + value(shuffled_, "…")};
    }

    static QString offPlot(std::size_t outside) {
        return outside > 0 ? tr("Off the plot: %1.")
                                 .arg(toQString(
                                     countText(outside, translated("test point"), translated("test points"))))
                           : QString();
    }

    // The canvas has x₂ against x₁, so that plot is left out unless this view takes its place.
    void paintForHall(ViewPainter& out) const {
        const std::vector<Vec2> positions = frame_->run().scene.data.positions();
        const auto card = [this](ViewPainter& on) {
            on.take(4);
            on.card(checks());
        };
        const auto plain = [&](ViewPainter& on) {
            on.caption(tr("x₂ against x₁"), correlationText(plainCorrelation(positions)));
            paintOnChart(on, plot(on, positions, on.room()), *frame_, positions);
        };
        const auto learned = [this](ViewPainter& on) {
            const Correlates& found = *frame_->now->correlates;
            const Box box = boundingBox(found.atPoints);
            const auto outside = std::ranges::count_if(tested_, [&box](Vec2 at) {
                return std::abs(at.x1 - box.centre.x1) > plotReach * box.half.x1 ||
                       std::abs(at.x2 - box.centre.x2) > plotReach * box.half.x2;
            });
            on.caption(tr("g(x₂) against f(x₁)"), outside > 0 ? offPlot(static_cast<std::size_t>(outside))
                                                              : correlationText(found.correlation));
            const ChartDrawing chart = plot(on, found.atPoints, on.room());
            paintTestPoints(on, chart);
            paintOnChart(on, chart, *frame_, found.atPoints);
        };
        const double height = out.roomAbove(card);
        if (out.state().fillsPane && out.width() >= 480) {
            out.columns(0.5, height, plain, learned);
            card(out);
        } else {
            out.rows(height / out.room(), learned, card);
        }
    }

    static std::optional<double> meanWhenShuffled(Scene scene, Monitor& monitor) {
        scene.data.setTestPoints({});
        Random random(1);
        double sum = 0;
        for (int k = 0; k < shuffles; ++k) {
            scene.data.shuffleX2(random);
            const Run run = train(scene, monitor);
            sum += run.hasModel() ? lastSnapshot(run, monitor).correlates->correlation : 0;
        }
        return sum / shuffles;
    }

    static QString correlationText(std::optional<double> correlation) {
        return correlation ? tr("correlation %1").arg(toQString(decimalText(*correlation))) : QString();
    }

    static ChartDrawing plot(ViewPainter& out, std::span<const Vec2> values, double height) {
        const Box box = boundingBox(values);
        const auto around = [](double centre, double half) {
            return ChartAxis{{centre - plotReach * half, centre + plotReach * half}};
        };
        ChartDrawing chart{.x = around(box.centre.x1, box.half.x1), .y = around(box.centre.x2, box.half.x2)};
        const QRectF line = out.take(height);
        const double width = out.inHall() ? line.width() : std::min(line.width(), height + 30);
        chart.frame = {line.center().x() - width / 2, line.top(), width, line.height()};
        out.chart(chart);
        return chart;
    }

    /// Returns how many lie off the plot.
    std::size_t paintTestPoints(ViewPainter& out, const ChartDrawing& chart) const {
        std::vector<Marker> markers = chartMarkers(chart, frame_->run().scene.data.testPoints(), tested_);
        const std::size_t outside = std::erase_if(
            markers, [plot = chart.plot()](const Marker& marker) { return !plot.contains(marker.centre); });
        for (Marker& marker : markers) {
            marker.fill = Fill::NeutralHollow;
        }
        paintManyMarkers(out.page(), markers, chartMarkerRadius(markers.size()), markers.size());
        return outside;
    }

    FramePointer frame_;
    std::vector<Vec2> tested_; ///< (f, g) at the test points
    std::optional<double> shuffled_;
};

} // namespace

ViewType correlationViewType() {
    return {{"correlation",
             "",
             translated("Correlation"),
             translated("Kernel CCA's g against its f, beside the plain correlation."),
             false,
             {}},
            CorrelationContent::make};
}

} // namespace kernelscope
