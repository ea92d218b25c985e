#include "core/kernels/real_features.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/gram/gram_picture.h"
#include "ui/views/gram/item_cell.h"

namespace kernelscope {

namespace {

enum class GramPart { All, Matrix, Cell, Spectrum, Weights };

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
        const auto part = out.state().settings.word<GramPart>("show");
        if (part != GramPart::All) {
            out.keepBrief();
        }
        if (part == GramPart::Spectrum) {
            paintSpectrum(out);
        } else if (part == GramPart::Weights) {
            paintWeights(out);
        } else if (part == GramPart::Cell ||
                   (part == GramPart::All && out.inHall() && out.state().focus.chosenPair)) {
            paintCell(out);
        } else if (part == GramPart::Matrix) {
            paintHeading(out);
            picture_->paint(out, out.room());
        } else if (out.state().fillsPane) {
            paintMatrixAndValue(out);
        } else if (out.inHall()) {
            out.columns(
                0.54, out.room(), [this](ViewPainter& on) { paintMatrixAndValue(on); },
                [this](ViewPainter& on) { paintCharts(on); });
        } else {
            paintAll(out);
        }
    }

private:
    const Run& run() const { return frame_->run(); }
    bool showsWeights() const {
        return !frame_->request.overlays.bare && run().rules.weights != WeightKind::None;
    }

    void paintHeading(ViewPainter& out) const {
        QString fact = run().rules.bias == BiasMode::Absorbed ? tr("the bias adds 1 to k") : QString();
        if (run().set->size() > mostHeatCells) {
            fact = tr("means of blocks");
        }
        if (run().rules.task == Task::Correlation) {
            fact = tr("of x₁; x₂ has one of its own");
        }
        const QString plain = picture_->isCentred() ? tr("Centred Gram matrix") : tr("Gram matrix");
        out.caption(folded_ ? tr("Gram matrix times yᵢyⱼ") : plain, fact);
    }

    void paintAll(ViewPainter& out) const {
        out.splitIfWide();
        paintHeading(out);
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
        if (showsWeights()) {
            paintWeights(out);
        }
    }

    void paintMatrixAndValue(ViewPainter& out) const {
        const auto value = [this](ViewPainter& on) { on.formula(kernelTrick(on.state().focus).front(), 15); };
        paintHeading(out);
        picture_->paint(out,
                        out.isBrief() ? std::min(out.room() - 44, out.roomAbove(value)) : out.room() - 36);
        value(out);
    }

    void paintCell(ViewPainter& out) const {
        std::vector<Formula> lines = kernelTrick(out.state().focus);
        paintHeading(out);
        if (cell_) {
            cell_->paint(out, pairInFocus(run().scene.data, out.state().focus), lines.front(),
                         [this](ViewPainter& on) { picture_->paint(on, on.room()); });
            return;
        }
        // Without features, the second line only says why there are none.
        const bool hasSum = !RealFeatures(*run().set->kernel).empty();
        lines.resize(hasSum ? 2 : 1);
        const auto card = [&](ViewPainter& on) { on.card(lines, hasSum ? 96 : 0); };
        picture_->paint(out, out.roomAbove(card));
        card(out);
    }

    void paintCharts(ViewPainter& out) const {
        if (showsWeights()) {
            out.rows(
                0.58, [this](ViewPainter& on) { paintSpectrum(on); },
                [this](ViewPainter& on) { paintWeights(on); });
        } else {
            paintSpectrum(out);
        }
    }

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
        if (picture_->isCentred()) {
            const double taken = picture_->centring(i, j);
            lines.front() += say(tr(",  centred ")) + number(snapToZero(k - taken, std::abs(taken)));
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
        return out.isBrief()
                   ? out.room()
                   : std::clamp((out.room() - reserved) / chartsLeft, 84.0, out.isWide() ? 260.0 : 170.0);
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
            out.caption(tr("Eigenvalues"), tr("computing…"));
            out.take(chartHeight(out, 2, 34));
            return;
        }
        const Spectrum& spectrum = latest->spectrum;
        // Those of a few points are a frame behind at most, and saying so would only flicker.
        const bool stale = run().set->size() > reproducibleSize && !latest->describes(run());
        const QString verdict = verdictOn(spectrum);
        out.caption(run().rules.task == Task::Components ? tr("Centred eigenvalues") : tr("Eigenvalues"),
                    stale ? tr("catching up…") : verdict);
        if (spectrum.values.size() <= 6) {
            Formula list = math::var("λ") + math::op("=");
            for (std::size_t k = 0; k < spectrum.values.size(); ++k) {
                list += math::text(k == 0 ? "" : ", ") + math::number(spectrum.values[k]);
            }
            out.formula(list);
        }
        const bool isLogarithmic = out.state().settings.isOn("scale");
        ChartDrawing chart =
            spectrumChart(spectrum, isLogarithmic, stale ? out.theme().track : out.theme().accent,
                          stale ? out.theme().track : out.theme().alarm);
        const auto below = [&](ViewPainter& on) {
            on.prose(undrawn(spectrum, isLogarithmic), on.theme().muted);
            if (spectrum.negatives() > 0) {
                const QString least = toQString(decimalText(spectrum.values.back()));
                on.prose(cell_ || on.isBrief()
                             ? tr("The least is %1, so the kernel fails Mercer's condition.").arg(least)
                             : tr("The least is %1, so the kernel fails Mercer's condition. Its eigenvector "
                                  "v, drawn on the points, has vᵀKv < 0.")
                                   .arg(least),
                         on.theme().alarm);
            }
        };
        out.chart(chart, out.isBrief() ? out.roomAbove(below)
                                       : chartHeight(out, 2, spectrum.negatives() > 0 ? 230 : 58));
        below(out);
        if (spectrum.negatives() > 0 && !cell_ && !out.isBrief()) {
            paintWitness(out, *latest);
        }
    }

    // Among very many bars, the few that are tall on a linear scale would be hairs.
    static std::size_t barCount(const Spectrum& spectrum, bool isLogarithmic) {
        const bool showsAll = spectrum.omitted == 0 && (spectrum.negatives() > 0 || isLogarithmic);
        return showsAll ? spectrum.size() : std::min(spectrum.size(), drawnEigenvalues);
    }

    static ChartDrawing spectrumChart(const Spectrum& spectrum, bool isLogarithmic, const QColor& positive,
                                      const QColor& negative) {
        const std::size_t count = barCount(spectrum, isLogarithmic);
        ChartDrawing chart{.x = {{0.4, static_cast<double>(count) + 0.6}, ChartAxis::Scale::Whole},
                           .y = ChartAxis::spanning(std::min(0.0, spectrum.values.back()),
                                                    std::max(0.0, spectrum.values.front())),
                           .series = {{Series::Style::Bars, positive}, {Series::Style::Bars, negative}}};
        Interval sizes{infinity, 0};
        for (std::size_t k = 0; k < count; ++k) {
            if (const double value = spectrum.values[k]; value != 0) {
                chart.series[value < 0 ? 1 : 0].points
                    << QPointF(static_cast<double>(k + 1), isLogarithmic ? std::abs(value) : value);
                sizes = {std::min(sizes.low, std::abs(value)), std::max(sizes.high, std::abs(value))};
            }
        }
        if (isLogarithmic && sizes.high > 0) {
            // The least bar too must have a height.
            chart.y = ChartAxis::spanning(sizes.low / 2, sizes.high, ChartAxis::Scale::Logarithmic);
        }
        return chart;
    }

    /// Says which eigenvalues have no bar of their own.
    static QString undrawn(const Spectrum& spectrum, bool isLogarithmic) {
        const std::size_t count = barCount(spectrum, isLogarithmic);
        const auto zeros = static_cast<std::size_t>(std::ranges::count(spectrum.values, 0.0));
        if (count < spectrum.values.size()) {
            return tr("The first %1 of %2. The others are at most %3.")
                .arg(count)
                .arg(toQString(countText(spectrum.size())), toQString(decimalText(spectrum.values[count])));
        }
        if (!isLogarithmic) {
            return {};
        }
        const QString scale =
            spectrum.negatives() > 0 ? tr("Log scale of |λ|; red is negative.") : tr("Log scale.");
        return zeros == 0 ? scale
                          : tr("%1 Without a bar: %2 at 0.")
                                .arg(scale, toQString(countText(zeros, translated("eigenvalue"),
                                                                translated("eigenvalues"))));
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
                          : tr("Each pair of classes has its own. Pick one under the canvas."),
                      out.theme().muted);
            return;
        }
        if (!showsWeights()) {
            out.heading(tr("Weights"));
            out.prose(frame_->weights() != nullptr ? tr("They are hidden with the model.")
                                                   : tr("This learner has no weight for each point."),
                      out.theme().muted);
            return;
        }
        const Weights& weights = *frame_->weights();
        const Dataset& dataset = run().scene.data;
        const std::vector<std::size_t>& order = picture_->order();
        const auto focused = out.state().focus.indexIn(dataset);
        const QString symbol = run().rules.showsAlpha() ? "α" : "coef";
        out.caption(tr("Weights %1").arg(symbol),
                    focused ? QString("%1%2 = %3")
                                  .arg(symbol, toQString(subscriptText(std::to_string(*focused + 1))),
                                       toQString(handText(weights.shown(*focused))))
                            : (out.isBrief()
                                   ? (out.state().settings.isOn("order") ? tr("by class") : tr("by point"))
                                   : tr("in the order of the rows")));
        ChartDrawing chart{.x = {{0.4, static_cast<double>(order.size()) + 0.6}, ChartAxis::Scale::Whole}};
        for (ClassIndex index = 0; index < dataset.classes().size(); ++index) {
            chart.series.push_back({Series::Style::Bars, run().rules.classifies()
                                                             ? out.theme().classColour(index)
                                                             : out.theme().accent});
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
           .options = {{"points", translated("In order"), ""}, {"class", translated("By class"), ""}}},
          partParameter({{"matrix", translated("The Matrix"), ""},
                         {"cell", translated("One Cell"), ""},
                         {"spectrum", translated("The Eigenvalues"), ""},
                         {"weights", translated("The Weights"), ""}}),
          {.key = "scale",
           .help = translated("A logarithmic axis tells small eigenvalues from 0."),
           .kind = Parameter::Kind::Word,
           .optional = true,
           .options = {{"linear", translated("Linear Scale"), ""}, {"log", translated("Log Scale"), ""}}}}},
        GramContent::make};
    type.needsKernel = true;
    type.needsSpectrum = true;
    return type;
}

} // namespace kernelscope
