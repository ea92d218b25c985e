#include "core/analysis/loss_slice.h"
#include "core/analysis/restarts.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/training/train.h"
#include "ui/style/typeset.h"
#include "ui/views/common/thumbnail.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// The loss on the line between the ends of two starts, with pictures of the models along it.
class SliceContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SliceContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const RunPointer& run = request.frame->request.run;
        const auto* previous = dynamic_cast<const SliceContent*>(request.previous.get());
        if (previous != nullptr && previous->run_ == run && previous->settings_ == request.settings &&
            previous->theme_ == request.frame->request.theme) {
            return request.previous;
        }
        if (!run->hasModel() || run->verdict.outcome == Outcome::Provisional ||
            run->verdict.outcome == Outcome::NotFinite) {
            return noModel(*run);
        }
        const Snapshot last = lastSnapshot(*run, monitor);
        if (!LossSlice::exists(*run, last)) {
            return whyUnavailable(tr("This learner's loss cannot be sliced."),
                                  tr("Choose the neural network, the SVM or logistic regression."));
        }
        if (run->scene.learner.type().hasRandomStart) {
            const Run other = train(restarted(run->scene, otherSeed(request)), monitor);
            if (other.verdict.outcome == Outcome::NotFinite) {
                return whyUnavailable(tr("The descent from seed %1 diverges.").arg(otherSeed(request)),
                                      tr("Lower the rate, or choose another seed."));
            }
            return std::make_shared<SliceContent>(request,
                                                  LossSlice(*run, last, lastSnapshot(other, monitor)),
                                                  std::array{endName(*run), endName(other)}, monitor);
        }
        if (run->set->definiteness() == Definiteness::Unknown) {
            return whyUnavailable(
                tr("The kernel may be indefinite."),
                tr("Then there is no ‖w‖², and so no loss to slice. Choose another kernel."));
        }
        if (run->verdict.outcome != Outcome::Converged && run->verdict.outcome != Outcome::NoBoundary) {
            return whyUnavailable(tr("This run did not reach an optimum to slice through."),
                                  toQString(run->verdict.message()));
        }
        const std::size_t early = run->stepCount() > 1 ? 1 : 0;
        return std::make_shared<SliceContent>(
            request, LossSlice(*run, snapshotAt(*run, early, monitor), last),
            std::array{early > 0 ? tr("after step 1") : tr("the start"), tr("the end")}, monitor);
    }

    /// `names` say what the models at t = 0 and t = 1 are.
    SliceContent(const ContentRequest& request, const LossSlice& slice, std::array<QString, 2> names,
                 Monitor& monitor)
        : run_(request.frame->request.run), settings_(request.settings), theme_(request.frame->request.theme),
          names_(std::move(names)), ends_{slice(0), slice(1)}, standInCost_(slice.standInCost()) {
        constexpr int perUnit = 100;
        for (int k = isRandom() ? -perUnit / 8 : 0; k <= perUnit + perUnit / (isRandom() ? 8 : 2); ++k) {
            monitor.throwIfCancelled();
            const double t = static_cast<double>(k) / perUnit;
            curve_ << QPointF(t, slice(t));
            top_ = k >= 0 && k <= perUnit ? std::max(top_, curve_.back().y()) : top_;
        }
        for (const double t : pictured) {
            pictures_.emplace_back(*run_, snapshotOf(0, slice.modelAt(t), *run_->set, monitor), *theme_, 160,
                                   monitor);
        }
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        if (!out.inHall()) {
            out.splitIfWide(0.66);
        }
        out.caption(tr("The loss along a straight line"), tr("against t"));
        const double side = std::min(out.width() / 5, out.inHall() ? out.room() / 4.2 : 150.0);
        ChartDrawing chart{.x = {{curve_.front().x(), curve_.back().x()}},
                           .series = {{Series::Style::Line, out.theme().ink, curve_}}};
        chart.y = ChartAxis::fitting(chart.series, ChartAxis::Scale::Real);
        const double usual =
            out.isWide() ? out.room() - side - 24 : std::clamp(out.room() - side - 220, 150.0, 340.0);
        out.chart(chart, out.inHall()
                             ? out.roomAbove([this](ViewPainter& on) { describe(on); }) - std::ceil(side) - 24
                             : usual);
        out.painter().setPen(Qt::NoPen);
        out.painter().setBrush(out.theme().accent);
        out.painter().drawEllipse(chart.toPage({0, ends_[0]}), 5, 5);
        out.painter().drawEllipse(chart.toPage({1, ends_[1]}), 5, 5);

        const QRectF row = out.take(side + 24);
        for (std::size_t k = 0; k < pictures_.size(); ++k) {
            const QRectF tile(row.center().x() + (static_cast<double>(k) - 2.5) * side + 3, row.top() + 3,
                              side - 6, side - 6);
            pictures_[k].paint(out, tile, k == 0 || k + 1 == pictures_.size());
            out.label(var("t") + op("=") + number(pictured[k]), {tile.center().x(), tile.bottom() + 13}, 14);
        }
        out.nextColumn();
        describe(out);
    }

private:
    static constexpr std::array pictured{0.0, 0.25, 0.5, 0.75, 1.0};

    bool isRandom() const { return run_->scene.learner.type().hasRandomStart; }

    static std::size_t otherSeed(const ContentRequest& request) {
        const std::size_t other = request.settings.whole("other");
        return other == request.frame->request.run->scene.learner.whole("seed") ? other + 1 : other;
    }

    static QString endName(const Run& run) {
        return (run.verdict.outcome == Outcome::StepLimit ? tr("seed %1 at the step limit")
                                                          : tr("the end of seed %1"))
            .arg(run.scene.learner.whole("seed"));
    }

    void describe(ViewPainter& out) const {
        using namespace math;
        const auto end = [this](std::size_t t) {
            return var("t") + op("=") + text(std::to_string(t)) + say(tr(":  %1, loss ").arg(names_[t])) +
                   decimal(ends_[t]);
        };
        if (out.inHall()) {
            out.prose(tr("From %1 to %2.").arg(names_[0], names_[1]), out.theme().ink);
        } else {
            out.card({end(0), end(1)});
            out.take(6);
        }
        // A rise below this share would not show in the digits on screen.
        constexpr double leastHill = 1e-4;
        if (top_ > (1 + leastHill) * std::ranges::max(ends_)) {
            out.prose(tr("Between them the loss climbs to %1, so it is not convex.")
                          .arg(toQString(decimalText(top_))),
                      out.theme().ink);
            out.prose(tr("A curved path may still go round the hill."));
        } else {
            out.prose(tr("There is no hill on this line."), out.theme().ink);
        }
        if (isRandom() && settings_.whole("other") == run_->scene.learner.whole("seed")) {
            out.prose(tr("The other seed is the network's own, so the next one stands in for it."));
        }
        if (isRandom() && decimalText(ends_[0]) == decimalText(ends_[1])) {
            out.prose(tr("Swapping two units, or turning the signs of one, gives the same f with other "
                         "weights. So equally good ends can lie far apart."));
        }
        if (!isRandom()) {
            out.prose(tr("This loss is convex, so no line has one. There is no second end to slice to, so "
                         "the line runs from an early model through the only end."));
        }
        if (standInCost_ && out.inHall()) {
            out.prose(tr("C = %1 stands in for the hard margin.").arg(toQString(decimalText(*standInCost_))),
                      out.theme().muted);
        } else if (standInCost_) {
            out.prose(tr("A hard margin allows no violation. C = %1 stands in for it, with the same optimum.")
                          .arg(toQString(decimalText(*standInCost_))));
        }
    }

    RunPointer run_;
    Settings settings_;
    const Theme* theme_;
    std::array<QString, 2> names_;
    QList<QPointF> curve_;
    std::array<double, 2> ends_{};
    double top_ = 0; ///< of the loss between the ends
    std::optional<double> standInCost_;
    std::vector<Thumbnail> pictures_;
};

} // namespace

ViewType sliceViewType() {
    ViewType type{{"loss-slice",
                   "loss_slice",
                   translated("A slice of the loss"),
                   translated("The hill between two ends of the network, which the SVM does not have."),
                   false,
                   {{.key = "other",
                     .title = translated("the network's other seed"),
                     .help = translated(
                         "The line runs from the end of the network's own start to the end of this one."),
                     .kind = Parameter::Kind::Whole,
                     .initial = 2,
                     .allowed = {0, 1e9},
                     .scale = Parameter::Scale::Linear,
                     .slider = {1, 24}}}},
                  SliceContent::make};
    type.needsSteps = true;
    type.isSearch = true;
    return type;
}

} // namespace kernelscope
