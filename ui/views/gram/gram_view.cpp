#include "core/kernels/real_features.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/gram/gram_picture.h"
#include "ui/views/gram/item_cell.h"

namespace kernelscope {

namespace {

class GramContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(GramContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const RunPointer& run = request.frame->shown;
        if (run->set->size() == 0 ||
            (!run->pairs.empty() && request.settings.word<GramKind>("matrix") == GramKind::Folded)) {
            return noModel(*run);
        }
        const auto kind =
            run->rules.classifies() ? request.settings.word<GramKind>("matrix") : GramKind::Plain;
        const auto order = request.settings.word<GramOrder>("order");
        const auto* previous = dynamic_cast<const GramContent*>(request.previous.get());
        auto content = std::make_shared<GramContent>();
        content->frame_ = request.frame;
        content->folded_ = kind == GramKind::Folded;
        if (run->set->hasItems()) {
            content->cell_ = previous != nullptr && previous->frame_->shown == run
                                 ? previous->cell_
                                 : std::make_shared<const ItemCell>(run);
        }
        content->picture_ =
            previous != nullptr && previous->picture_->shows(run, kind, order, *request.frame->request.theme)
                ? previous->picture_
                : std::make_shared<GramPicture>(run, kind, order, *request.frame->request.theme, monitor);
        return content;
    }

    void paint(ViewPainter& out) const override {
        const bool matrixOnly = out.state().fillsPane;
        if (!matrixOnly) {
            out.splitIfWide();
        }
        QString aside = run().rules.bias == BiasMode::Absorbed ? tr("the bias adds 1 to k") : QString();
        if (run().rules.task == Task::Correlation) {
            aside = tr("of x₁; x₂ has one of its own");
        }
        out.heading(folded_ ? tr("Gram matrix times yᵢyⱼ") : tr("Gram matrix"), aside);
        if (matrixOnly) {
            picture_->paint(out, out.room() - 36);
            out.formula(kernelTrick(out.state().focus).front(), 15);
            return;
        }
        if (cell_) {
            picture_->paint(out, std::max(230.0, out.room() - (out.isWide() ? 260 : 500)));
            cell_->paint(out, pairInFocus(run().scene.data, out.state().focus),
                         kernelTrick(out.state().focus).front());
        } else {
            picture_->paint(out, out.isWide() ? out.room() - 120 : std::max(230.0, out.room() - 400));
            out.card(kernelTrick(out.state().focus), 88);
        }
        out.nextColumn();
        paintSpectrum(out);
        if (!frame_->request.overlays.bare && run().rules.weights != WeightKind::None) {
            paintWeights(out);
        }
    }

private:
    const Run& run() const { return frame_->run(); }

    std::vector<Formula> kernelTrick(const Focus& focus) const {
        using namespace math;
        const Dataset& dataset = run().scene.data;
        const auto pair = focus.pair();
        const auto [i, j] = pairInFocus(dataset, cell_ || pair ? focus : Focus());
        const Vec2 x = run().rules.input(dataset.points()[i].position);
        const Vec2 z = run().rules.input(dataset.points()[j].position);
        const auto point = [](std::size_t index) { return vec("x").sub(pointNumber(index)); };
        const double k = run().set->kernelAt(i, j);
        std::vector<Formula> lines{var("k") + brackets(point(i) + text(", ") + point(j)) + op("=") +
                                   number(k)};
        if (folded_) {
            lines.front() += text(",   ") + var("y").sub(pointNumber(i)) + var("y").sub(pointNumber(j)) +
                             var("k") + op("=") + number(run().set->labels[i] * run().set->labels[j] * k);
        }
        if (cell_) {
            return lines;
        }
        const RealFeatures features(*run().set->kernel);
        if (features.empty()) {
            lines.push_back(say(withoutFeatures()));
            return lines;
        }
        const std::size_t written = features.size() <= 6 ? features.size() : 3;
        Formula terms = var("φ") + brackets(point(i)) + text("·") + var("φ") + brackets(point(j));
        AccurateSum sum;
        for (std::size_t m = 0; m < features.size(); ++m) {
            sum.add(features(m, x), features(m, z));
            terms += m < written ? op(m == 0 ? "=" : "+") + factor(features(m, x)) + text("·") +
                                       factor(features(m, z))
                                 : Formula();
        }
        if (written < features.size()) {
            terms += op("+") + say(tr("%1 more").arg(toQString(countText(features.size() - written))));
        }
        lines.push_back(terms + op("=") + number(sum.snapped()));
        return lines;
    }

    QString withoutFeatures() const {
        switch (run().set->definiteness()) {
        case Definiteness::Unknown:
            return tr("No φ is known with k(x, z) = φ(x)·φ(z). Choose Poly to see one multiplied out.");
        case Definiteness::Strict:
            return tr("φ has infinitely many coordinates, so φ(x)·φ(z) cannot be multiplied out. The kernel "
                      "gives it all the same.");
        case Definiteness::Semidefinite:
            break;
        }
        return tr(
            "This is φ(x)·φ(z) for a φ that is never written down. Choose Poly to see one multiplied out.");
    }

    static double chartHeight(const ViewPainter& out, double chartsLeft, double reserved) {
        return std::clamp((out.room() - reserved) / chartsLeft, 84.0, out.isWide() ? 260.0 : 170.0);
    }

    // Below the number of features, round-off may hide a rank: on unscaled points it does.
    QString verdictOn(const Spectrum& spectrum) const {
        const std::size_t bound = run().set->matrix->rankBound();
        if (spectrum.negatives() > 0) {
            return tr("%1 negative").arg(spectrum.negatives());
        }
        if (spectrum.rank() == spectrum.values.size() || spectrum.rank() > bound || cell_ ||
            RealFeatures(*run().set->kernel).empty()) {
            return tr("none is negative");
        }
        return (spectrum.rank() < bound ? tr("numerical rank %1") : tr("rank %1, none is negative"))
            .arg(spectrum.rank());
    }

    void paintSpectrum(ViewPainter& out) const {
        const SpectrumPointer& latest = out.state().spectrum;
        if (!latest || latest->spectrum.values.empty()) {
            out.heading(tr("Eigenvalues"), tr("computing…"));
            out.take(chartHeight(out, 2, 34));
            return;
        }
        const Spectrum& spectrum = latest->spectrum;
        // Those of a few points are a frame behind at most, and saying so would only flicker.
        const bool stale = run().set->size() > reproducibleSize && !latest->describes(run());
        const QString verdict = verdictOn(spectrum);
        out.heading(run().rules.task == Task::Components ? tr("Centred eigenvalues") : tr("Eigenvalues"),
                    stale ? tr("catching up…") : verdict);
        if (spectrum.values.size() <= 6) {
            Formula list = math::var("λ") + math::op("=");
            for (std::size_t k = 0; k < spectrum.values.size(); ++k) {
                list += math::text(k == 0 ? "" : ", ") + math::number(spectrum.values[k]);
            }
            out.formula(list);
        }
        const std::size_t shown = spectrum.negatives() > 0
                                      ? spectrum.values.size()
                                      : std::min<std::size_t>(spectrum.values.size(), 30);
        ChartDrawing chart{.x = {{0.4, static_cast<double>(shown) + 0.6}, ChartAxis::Scale::Whole},
                           .y = ChartAxis::spanning(std::min(0.0, spectrum.values.back()),
                                                    std::max(0.0, spectrum.values.front())),
                           .series = {{Series::Style::Bars, stale ? out.theme().track : out.theme().accent},
                                      {Series::Style::Bars, stale ? out.theme().track : out.theme().alarm}}};
        for (std::size_t k = 0; k < shown; ++k) {
            if (spectrum.values[k] != 0) {
                chart.series[spectrum.values[k] < 0 ? 1 : 0].points
                    << QPointF(static_cast<double>(k + 1), spectrum.values[k]);
            }
        }
        out.chart(chart, chartHeight(out, 2, spectrum.negatives() > 0 ? 230 : 34));
        if (spectrum.negatives() > 0) {
            const QString least = toQString(decimalText(spectrum.values.back()));
            out.prose(cell_ ? tr("The least is %1, so the kernel fails Mercer's condition.").arg(least)
                            : tr("The least is %1, so the kernel fails Mercer's condition. Its eigenvector "
                                 "v, drawn on the points, has vᵀKv < 0.")
                                  .arg(least),
                      out.theme().alarm);
            if (!cell_) {
                paintWitness(out, *latest);
            }
        }
    }

    static void paintWitness(ViewPainter& out, const RunSpectrum& latest) {
        const QRectF area = out.take(out.isWide() ? 150 : 110).adjusted(1, 1, -1, -1);
        paintPlate(out.painter(), out.theme(), area, QPen(out.theme().rule));
        const std::vector<Vec2> positions = latest.run->scene.data.positions();
        const Viewport viewport = Camera::fitting(positions).viewport(static_cast<int>(area.width()),
                                                                      static_cast<int>(area.height()));
        std::vector<QPointF> centres;
        centres.reserve(positions.size());
        for (const Vec2 x : positions) {
            centres.push_back(area.topLeft() + toPoint(viewport.toPixel(x)));
        }
        paintSignedDiscs(out.painter(), out.theme(), centres, latest.spectrum.witness,
                         positions.size() <= 20 ? 12 : 5);
    }

    void paintWeights(ViewPainter& out) const {
        if (!frame_->now) {
            out.heading(tr("Weights α"), QString());
            out.prose(run().pairs.empty()
                          ? toQString(run().verdict.message())
                          : tr("Each pair of classes has its own. Pick one under the canvas."));
            return;
        }
        const Weights& weights = *frame_->weights();
        const Dataset& dataset = run().scene.data;
        const std::vector<std::size_t>& order = picture_->order();
        const auto focused = out.state().focus.indexIn(dataset);
        const QString symbol = run().rules.showsAlpha() ? "α" : "coef";
        out.heading(tr("Weights %1").arg(symbol),
                    focused ? QString("%1%2 = %3")
                                  .arg(symbol, toQString(subscriptText(std::to_string(*focused + 1))),
                                       toQString(handText(weights.shown(*focused))))
                            : tr("in the order of the rows"));
        ChartDrawing chart{.x = {{0.4, static_cast<double>(order.size()) + 0.6}, ChartAxis::Scale::Whole}};
        for (ClassIndex index = 0; index < dataset.classes().size(); ++index) {
            chart.series.push_back({Series::Style::Bars, out.theme().classColour(index)});
        }
        for (std::size_t row = 0; row < order.size(); ++row) {
            if (const double alpha = weights.shown(order[row]); alpha != 0) {
                chart.series[dataset.points()[order[row]].classIndex].points
                    << QPointF(static_cast<double>(row + 1), alpha);
            }
        }
        chart.y = ChartAxis::fitting(chart.series, ChartAxis::Scale::Real);
        out.chart(chart, chartHeight(out, 1, 0));
        const QRectF plot = chart.plot();
        for (std::size_t row = 0; row < order.size(); ++row) {
            if (out.state().focus.lights(dataset.points()[order[row]].id)) {
                const double width =
                    std::clamp(0.75 * plot.width() / static_cast<double>(order.size()), 1.0, 44.0) + 5;
                out.painter().setPen(QPen(out.theme().highlight, 2));
                out.painter().setBrush(Qt::NoBrush);
                out.painter().drawRect(QRectF(chart.toPage({static_cast<double>(row + 1), 0}).x() - width / 2,
                                              plot.top(), width, plot.height()));
            }
        }
        out.addHotspot(plot, [chart, picture = picture_, frame = frame_](QPointF at) {
            const double row =
                std::clamp(std::round(chart.xAt(at)), 1.0, static_cast<double>(picture->order().size()));
            return Pointed{
                {frame->run().scene.data.points()[picture->order()[static_cast<std::size_t>(row) - 1]].id}};
        });
    }

    FramePointer frame_;
    bool folded_ = false;
    std::shared_ptr<const GramPicture> picture_;
    std::shared_ptr<const ItemCell> cell_; ///< null for points of the plane
};

} // namespace

ViewType gramViewType() {
    ViewType type{
        {"gram",
         "",
         translated("Gram"),
         translated("The matrix of kernel values, its eigenvalues, and the weights."),
         true,
         {{.key = "matrix",
           .help = translated(
               "K holds k(xᵢ, xⱼ). Folding the labels in gives yᵢyⱼk(xᵢ, xⱼ), the matrix of the SVM's dual."),
           .kind = Parameter::Kind::Word,
           .options = {{"plain", "K", ""}, {"folded", "yᵢyⱼK", ""}}},
          {.key = "order",
           .help = translated("Rows in the order of the points, or one class after the other, which shows "
                              "blocks where a class is alike."),
           .kind = Parameter::Kind::Word,
           .options = {{"points", translated("In order"), ""}, {"class", translated("By class"), ""}}}}},
        GramContent::make};
    type.needsKernel = true;
    type.needsSpectrum = true;
    return type;
}

} // namespace kernelscope
