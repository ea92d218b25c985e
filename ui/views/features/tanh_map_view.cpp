#include "core/analysis/tanh_map.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// The least eigenvalue of tanh's Gram matrix over both of its parameters.
class TanhMapContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(TanhMapContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        constexpr std::size_t cells = 13;
        const Run& run = *request.frame->request.run;
        const std::optional<BaseKernel>& base = run.scene.kernel.base;
        if (!base || !base->entry().isCalled("tanh")) {
            return whyUnavailable(tr("This view is for the tanh kernel."), tr("Choose it."));
        }
        if (run.set->size() == 0) {
            return noModel(run);
        }
        if (run.set->size() > mostTanhPoints) {
            return tooManyPoints(mostTanhPoints);
        }
        auto content = std::make_shared<TanhMapContent>();
        content->points_ = run.set->points;
        const std::vector<SceneParameter> parameters = kernelParameters(run.scene.kernel);
        for (std::size_t k = 0; k < 2; ++k) {
            const double value = parameters[k].valueIn(run.scene);
            content->axes_[k] = {parameters[k], parameters[k].grid(run.scene, cells), value};
        }
        const auto& [across, up] = content->axes_;
        const auto* previous = dynamic_cast<const TanhMapContent*>(request.previous.get());
        const bool isSame = previous != nullptr && previous->points_ == content->points_ &&
                            previous->axes_[0].values == across.values;
        content->least_ =
            isSame ? previous->least_ : tanhMap(content->points_, across.values, up.values, monitor);
        content->own_ = leastTanhEigenvalue(content->points_, across.now, up.now);
        const double deepest = -std::ranges::min(content->least_);
        content->topDecade_ = deepest > 0 ? std::ceil(std::log10(deepest)) : 0;
        return content;
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        const Captions captions{
            tr("The least eigenvalue of tanh's Gram matrix"),
            {{KeyEntry::Mark::Patch, shadeOf(0, out.theme()), say(tr("none is negative"))},
             {KeyEntry::Mark::Ring, out.theme().ink, say(tr("this kernel: ")) + roundedNumber(own_)}},
            {},
            tr("One negative eigenvalue proves that tanh is no valid kernel with those β. Without one, it is "
               "valid on these points only. Click a cell to take its values.")};
        paintSolePicture(
            out, captions,
            [&](const QRectF& area) {
                const QRectF frame =
                    paintAxisTitles(out, area, {var("β").sub(text("1")), var("β").sub(text("2"))});
                const QRectF cells = frame.adjusted(30, 8, -80, -22);
                paintCells(out, cells);
                paintTicks(out, cells);
                paintBar(out, QRectF(cells.right() + 12, cells.top(), 14, cells.height()));
            },
            0.9);
    }

private:
    /// The colours span this many powers of ten.
    static constexpr int decades = 5;

    struct Axis {
        SceneParameter parameter;
        std::vector<double> values;
        double now = 0;

        double count() const { return static_cast<double>(values.size()); }
        double centreOf(std::size_t cell) const { return (static_cast<double>(cell) + 0.5) / count(); }
        double valueAt(double share) const {
            return values[static_cast<std::size_t>(std::clamp(share * count(), 0.0, count() - 1))];
        }

        /// Between the centres of the cells around it. Beyond the last it is absent.
        std::optional<double> shareNow() const {
            if (now < values.front() || now > values.back()) {
                return std::nullopt;
            }
            const auto next = std::max<std::size_t>(
                1, static_cast<std::size_t>(std::ranges::lower_bound(values, now) - values.begin()));
            return std::lerp(centreOf(next - 1), centreOf(next),
                             (now - values[next - 1]) / (values[next] - values[next - 1]));
        }
    };

    QColor shadeOf(double eigenvalue, const Theme& theme) const {
        if (eigenvalue >= 0) {
            return theme::mixed(theme.paper, theme.green, 0.6);
        }
        const double depth = 1 + (std::log10(-eigenvalue) - topDecade_) / decades;
        return theme::mixed(theme.paper, theme.alarm, std::lerp(0.08, 1.0, std::clamp(depth, 0.0, 1.0)));
    }

    void paintCells(ViewPainter& out, const QRectF& cells) const {
        const Axis& across = axes_[0];
        const Axis& up = axes_[1];
        const auto placeOf = [&cells](double right, double high) {
            return QPointF(cells.left() + right * cells.width(), cells.bottom() - high * cells.height());
        };
        QRectF cell(0, 0, cells.width() / across.count() - 0.8, cells.height() / up.count() - 0.8);
        for (std::size_t k = 0; k < least_.size(); ++k) {
            cell.moveCenter(
                placeOf(across.centreOf(k % across.values.size()), up.centreOf(k / across.values.size())));
            out.painter().fillRect(cell, shadeOf(least_[k], out.theme()));
        }
        const std::optional<double> right = across.shareNow();
        const std::optional<double> high = up.shareNow();
        if (right && high) {
            paintSpot(out, placeOf(*right, *high), KeyEntry::Mark::Ring, out.theme().paper, 9.5);
            paintSpot(out, placeOf(*right, *high), KeyEntry::Mark::Ring, out.theme().ink, 7.5);
        }
        out.addHotspot(cells, [cells, axes = axes_](QPointF at) {
            return Pointed{
                .assignments = {
                    {axes[0].parameter, axes[0].valueAt((at.x() - cells.left()) / cells.width())},
                    {axes[1].parameter, axes[1].valueAt((cells.bottom() - at.y()) / cells.height())}}};
        });
    }

    void paintTicks(ViewPainter& out, const QRectF& cells) const {
        for (std::size_t k = 0; k < axes_[0].values.size(); k += 4) {
            out.label(math::decimal(axes_[0].values[k]),
                      {cells.left() + axes_[0].centreOf(k) * cells.width(), cells.bottom() + 12}, 16,
                      out.theme().muted);
        }
        for (std::size_t k = 0; k < axes_[1].values.size(); k += 2) {
            out.label(math::decimal(axes_[1].values[k]),
                      {cells.left() - 15, cells.bottom() - axes_[1].centreOf(k) * cells.height()}, 16,
                      out.theme().muted);
        }
    }

    void paintBar(ViewPainter& out, const QRectF& bar) const {
        constexpr int bands = 8 * decades;
        const auto valueAt = [this](double share) {
            return -std::pow(10, topDecade_ - decades * (1 - share));
        };
        for (int band = 0; band < bands; ++band) {
            QRectF rest = bar;
            rest.setTop(bar.top() + bar.height() * band / bands);
            out.painter().fillRect(rest, shadeOf(valueAt((band + 0.5) / bands), out.theme()));
        }
        for (int decade = 0; decade <= decades; ++decade) {
            const double share = static_cast<double>(decade) / decades;
            const int exponent = static_cast<int>(topDecade_) - decades + decade;
            const Formula tick = std::abs(exponent) <= 3 ? math::decimal(valueAt(share))
                                                         : math::text("−10").sup(math::decimal(exponent));
            const Typeset name(tick, 16);
            name.paint(out.painter(), {bar.right() + 5, bar.top() + share * bar.height() - 11},
                       out.theme().muted);
        }
    }

    std::vector<Vec2> points_;
    std::array<Axis, 2> axes_;
    std::vector<double> least_;
    double own_ = 0;
    double topDecade_ = 0; ///< the deepest colour stands for minus this power of ten
};

} // namespace

ViewType tanhMapViewType() {
    ViewType type{
        {"tanh-map",
         "",
         translated("Where tanh is indefinite"),
         translated(
             "The least eigenvalue of its Gram matrix over β₁ and β₂. Click a cell to take its values."),
         false,
         {}},
        TanhMapContent::make};
    type.isTheory = true;
    type.needsKernel = true;
    return type;
}

} // namespace kernelscope
