#include "core/analysis/cover.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

class CoverContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(CoverContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        constexpr std::size_t mostPoints = 30;
        auto content = std::make_shared<CoverContent>();
        content->points_ = request.frame->run().scene.data.positions();
        content->points_.resize(std::min(content->points_.size(), mostPoints));
        content->trials_ = request.settings.whole("labellings");
        if (content->points_.size() < 2) {
            return whyUnavailable(tr("This view labels the points at random."),
                                  tr("Add some points, or take the example Random labels."));
        }
        const auto* previous = dynamic_cast<const CoverContent*>(request.previous.get());
        if (previous != nullptr && previous->points_ == content->points_ &&
            previous->trials_ == content->trials_) {
            return request.previous;
        }
        for (const char* kernel : {"poly(p=1)", "poly(p=2)", "poly(p=3)"}) {
            if (previous == nullptr) {
                request.publish(std::make_shared<CoverContent>(*content));
            }
            content->shares_.push_back(
                separableShares(content->points_, parseKernel(kernel), content->trials_, monitor));
        }
        return content;
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        const std::array colours{out.theme().ink, out.theme().accent, out.theme().green};
        const std::array names{tr("a line"), tr("a conic"), tr("a cubic")};
        ChartDrawing chart{.x = {{0.5, static_cast<double>(points_.size()) + 0.5}, ChartAxis::Scale::Whole},
                           .y = {{-0.03, 1.13}}};
        std::vector<std::pair<Series, Formula>> key;
        for (std::size_t degree = 1; degree <= colours.size(); ++degree) {
            const std::size_t dimension = dimensionOf(degree);
            Series& formula = chart.series.emplace_back(Series{Series::Style::Line, colours[degree - 1]});
            for (std::size_t n = 1; n <= points_.size(); ++n) {
                formula.points << QPointF(static_cast<double>(n),
                                          std::ldexp(coverCount(n, dimension), -static_cast<int>(n)));
            }
            key.emplace_back(formula,
                             say(names[degree - 1] + ", ") + var("D") + op("=") + text(countText(dimension)));
        }
        if (!out.inHall()) {
            out.splitIfWide(0.68);
        }
        out.caption(tr("Share of labellings that are separable"), tr("against n"));
        const double usual = out.isWide() ? out.room() : std::clamp(out.room() - 190, 160.0, 420.0);
        out.chart(chart, out.inHall() ? out.roomAbove([&key](ViewPainter& on) { on.key(key); }) - 4 : usual);
        for (std::size_t degree = 1; degree <= colours.size(); ++degree) {
            markCapacity(out, chart, 2 * dimensionOf(degree), colours[degree - 1]);
        }
        out.painter().setPen(QPen(out.theme().paper, 1));
        for (std::size_t k = 0; k < shares_.size(); ++k) {
            out.painter().setBrush(colours[k]);
            for (std::size_t n = 1; n <= points_.size(); ++n) {
                out.painter().drawEllipse(chart.toPage({static_cast<double>(n), shares_[k][n - 1]}), 3.6,
                                          3.6);
            }
        }
        out.nextColumn();
        out.key(key);
        out.take(4);
        out.prose(tr("The lines are Cover's formula. The dots are measured, on %1 random labellings of the "
                     "first n points on the canvas.")
                      .arg(trials_));
        out.prose(shares_.size() < colours.size()
                      ? tr("Measuring…")
                      : tr("The largest difference is %1.")
                            .arg(toQString(decimalText(roundedToDigits(largestDifference(chart), 2)))));
    }

private:
    static std::size_t dimensionOf(std::size_t degree) { return (degree + 1) * (degree + 2) / 2; }

    // At n = 2D, exactly half of the labellings are separable.
    void markCapacity(ViewPainter& out, const ChartDrawing& chart, std::size_t n,
                      const QColor& colour) const {
        using namespace math;
        if (n > points_.size()) {
            return;
        }
        const QPointF top = chart.toPage({static_cast<double>(n), 1.02});
        out.painter().setPen(QPen(colour, 1.2, Qt::DashLine));
        out.painter().drawLine(top, chart.toPage({static_cast<double>(n), 0}));
        const Formula name = text("2") + var("D") + text("=") + text(countText(n));
        const double half = Typeset(name, 16).size().width() / 2;
        out.label(name, {std::min(top.x(), chart.frame.right() - half), top.y() - 11}, 16, colour);
        out.note(name);
    }

    double largestDifference(const ChartDrawing& chart) const {
        double largest = 0;
        for (std::size_t k = 0; k < shares_.size(); ++k) {
            for (std::size_t i = 0; i < points_.size(); ++i) {
                largest = std::max(
                    largest, std::abs(shares_[k][i] - chart.series[k].points[static_cast<qsizetype>(i)].y()));
            }
        }
        return largest;
    }

    std::vector<Vec2> points_;
    std::size_t trials_ = 0;
    std::vector<std::vector<double>> shares_; ///< of each degree that is done
};

} // namespace

ViewType coverViewType() {
    return {{"cover",
             "",
             translated("Cover's theorem"),
             translated("How many random labellings of the points a line, a conic and a cubic separate."),
             false,
             {{.key = "labellings",
               .title = translated("labellings"),
               .help = translated("How many random labellings are tried."),
               .kind = Parameter::Kind::Whole,
               .initial = 200,
               .allowed = {1, 10000},
               .scale = Parameter::Scale::Logarithmic,
               .slider = {10, 2000}}}},
            CoverContent::make};
}

} // namespace kernelscope
