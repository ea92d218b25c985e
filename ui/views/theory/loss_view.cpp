#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/typeset.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// The five losses against y·f, with each point on its learner's curve.
class LossContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(LossContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& /*monitor*/) {
        const Run& run = request.frame->run();
        if (!run.rules.classifies()) {
            return whyUnavailable(tr("These losses belong to a classifier."),
                                  tr("They are functions of y·f, and this learner has no labels y."));
        }
        return request.frame->now ? std::make_shared<LossContent>(request.frame) : noModel(run);
    }

    explicit LossContent(FramePointer frame) : frame_(std::move(frame)), own_(frame_->run().rules.loss) {
        const Snapshot& now = *frame_->now;
        for (std::size_t i = 0; i < now.f.size(); ++i) {
            // Adding 0 turns a −0 into 0.
            const double margin = frame_->run().set->labels[i] * now.f[i] + 0.0;
            const double loss = lossAt(i, margin);
            values_.push_back({margin, loss});
            total_ += loss;
            // Whole numbers keep the axes still during most of a drag.
            margins_ = {std::min(margins_.low, std::floor(margin)),
                        std::max(margins_.high, std::ceil(margin))};
            highest_ = std::max(highest_, std::ceil(loss));
        }
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        if (!out.inHall()) {
            out.splitIfWide(0.62);
        }
        out.caption(tr("What a point costs"), tr("against m = y·f"));
        const double spare = 0.03 * (margins_.high - margins_.low);
        ChartDrawing chart{.x = {{margins_.low - spare, margins_.high + spare}},
                           .y = {{-0.06 * highest_, 1.06 * highest_}}};
        std::vector<std::pair<Series, Formula>> key;
        for (const Loss loss :
             {Loss::ZeroOne, Loss::Perceptron, Loss::Hinge, Loss::Logistic, Loss::Squared}) {
            key.emplace_back(curveOf(loss, chart.x.range, out.theme()), nameOf(loss));
            chart.series.insert(loss == own_ ? chart.series.end() : chart.series.begin(), key.back().first);
        }
        if (out.inHall()) {
            const auto below = [&](ViewPainter& on) {
                on.key(key);
                on.formula(say(tr("The points' losses add up to ")) + number(total_), hallFormulaSize);
            };
            out.chart(chart, out.roomAbove(below));
            paintOnChart(out, chart, *frame_, values_);
            below(out);
            return;
        }
        out.chart(chart, out.isWide() ? out.room() : std::clamp(out.room() - 250, 170.0, out.width()));
        paintOnChart(out, chart, *frame_, values_);

        out.nextColumn();
        out.key(key);
        out.take(4);
        Formula point = say(tr("Point at a marker for its loss."));
        if (const auto i = out.state().focus.indexIn(frame_->run().scene.data)) {
            point = vec("x").sub(pointNumber(*i)) + text(":  ") + var("m") + op("=") +
                    number(values_[*i].x1) + say(tr(",  loss ")) + number(values_[*i].x2);
        }
        out.card({say(tr("The points' losses add up to ")) + number(total_), point});
        out.take(6);
        out.prose(remark());
    }

private:
    double lossAt(std::size_t point, double margin) const {
        // The solver leaves a support vector within the tolerance of its margin, where by hand it pays
        // nothing.
        if (own_ == Loss::Hinge && 1 - margin <= frame_->now->tolerance) {
            return 0;
        }
        if (own_ == Loss::ZeroOne) {
            return frame_->now->wrong[point] ? 1 : 0;
        }
        return lossOf(own_, margin);
    }

    Series curveOf(Loss loss, Interval range, const Theme& theme) const {
        const std::array colours{theme.ghost, QColor(theme.pins[0]), QColor(theme.pins[1]),
                                 QColor(theme.pins[2]), QColor(theme.pins[3])};
        Series series{.style = loss == own_ ? Series::Style::Line : Series::Style::Dashed,
                      .colour = loss == own_ ? theme.ink : colours[static_cast<std::size_t>(loss)]};
        // The corners are at 0 and 1, and most of the bending lies near them.
        constexpr int samples = 100;
        std::vector<double> margins{0, leastDivisor, 1};
        for (int k = 0; k <= samples; ++k) {
            margins.push_back(std::lerp(range.low, range.high, static_cast<double>(k) / samples));
            margins.push_back(std::lerp(std::max(range.low, -5.0), std::min(range.high, 5.0),
                                        static_cast<double>(k) / samples));
        }
        std::ranges::sort(margins);
        for (const double margin : margins) {
            series.points << QPointF(margin, lossOf(loss, margin));
        }
        return series;
    }

    static Formula nameOf(Loss loss) {
        using namespace math;
        const Formula m = var("m");
        switch (loss) {
        case Loss::Perceptron:
            return say(tr("perceptron:  ")) + text("max") + brackets(text("0, −") + m);
        case Loss::Hinge:
            return say(tr("hinge:  ")) + text("max") + brackets(text("0, 1") + op("−") + m);
        case Loss::Logistic:
            return say(tr("logistic:  ")) + text("log") +
                   brackets(text("1") + op("+") + var("e").sup(text("−") + m));
        case Loss::Squared:
            return say(tr("squared:  ")) + brackets(text("1") + op("−") + m).sup(text("2"));
        case Loss::ZeroOne:
            break;
        }
        return say(tr("0–1:  ")) + text("1") + say(tr(" where ")) + m + op("≤") + text("0");
    }

    QString remark() const {
        switch (own_) {
        case Loss::Perceptron:
            return tr("Only a mistake costs anything, so the perceptron is content with any margin.");
        case Loss::Hinge:
            return tr("The hinge is flat beyond m = 1. Points there pull on nothing, and have α = 0.");
        case Loss::Logistic:
            return tr("The logistic loss is flat nowhere, so every point pulls, and no coef is 0.");
        case Loss::Squared:
            return tr("The square also charges a point for being too right, beyond m = 1.");
        case Loss::ZeroOne:
            break;
        }
        return tr("This learner minimises no loss, so its points sit on the count of mistakes.");
    }

    FramePointer frame_;
    Loss own_;
    std::vector<Vec2> values_; ///< (y·f, loss)
    double total_ = 0;
    Interval margins_{-2, 3};
    double highest_ = 3;
};

} // namespace

ViewType lossViewType() {
    return {{"loss",
             "",
             translated("Losses"),
             translated("Five losses against y·f, with every point on its learner's curve."),
             false,
             {}},
            LossContent::make};
}

} // namespace kernelscope
