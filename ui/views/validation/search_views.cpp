#include "core/analysis/model_search.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/views/common/colour_bar.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"

#include <QElapsedTimer>

namespace kernelscope {

// The views that train many models: the map of two parameters, the sweep of one, and the learning curve.

namespace {

QString variedName(const SceneParameter& tunable) {
    const Parameter& parameter = tunable.parameter();
    return toQString(parameter.symbol.empty() ? parameter.key : parameter.symbol);
}

QString lossText(double loss, Task task) {
    return task == Task::Regression ? toQString(decimalText(loss))
                                    : toQString(decimalText(std::round(1000 * loss) / 10)) + "%";
}

/// A search belongs to a scene, whatever values the parameters that it varies have at the moment.
class SearchContent : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SearchContent)

protected:
    SearchContent(const ContentRequest& request, std::initializer_list<std::string_view> keys)
        : scene_(request.frame->request.run->scene) {
        const std::vector<SceneParameter> all = tunableParameters(scene_);
        for (const std::string_view key : keys) {
            if (const std::size_t number = variedNumber(request.settings, key, scene_); number > 0) {
                tunables_.push_back(all[number - 1]);
            }
        }
    }

    const Scene& scene() const { return scene_; }
    const std::vector<SceneParameter>& tunables() const { return tunables_; }
    Task task() const { return scene_.rules().task; }
    bool isFinished() const { return finished_; }
    QString lossName() const {
        return task() == Task::Regression
                   ? tr("root mean squared error")
                   : (task() == Task::Novelty ? tr("share of outliers") : tr("share of errors"));
    }

    /// Takes a finished result from the previous content, or else runs `search` and publishes its progress.
    template <class Derived, class Search>
    static ContentPointer fill(const std::shared_ptr<Derived>& content, const ContentRequest& request,
                               Search search) {
        if (!content->scene().rules().predicts()) {
            return noErrors(content->scene());
        }
        if (const Run& run = request.frame->run(); run.verdict.outcome == Outcome::NeedsData) {
            return noModel(run);
        }
        const auto* previous = dynamic_cast<const Derived*>(request.previous.get());
        if (previous != nullptr && previous->finished_ && previous->folds == content->folds &&
            content->sameSearchAs(*previous)) {
            content->result = previous->result;
        } else {
            QElapsedTimer sincePublished;
            sincePublished.start();
            content->result = search([&](const auto& partial) {
                if (sincePublished.hasExpired(80)) {
                    content->result = partial;
                    request.publish(std::make_shared<Derived>(*content));
                    sincePublished.restart();
                }
            });
        }
        content->finished_ = true;
        return content;
    }

private:
    bool sameSearchAs(const SearchContent& other) const {
        Scene theirs = other.scene_;
        for (std::size_t k = 0; tunables_ == other.tunables_ && k < tunables_.size(); ++k) {
            tunables_[k].set(theirs, tunables_[k].valueIn(scene_));
        }
        return tunables_ == other.tunables_ && theirs == scene_;
    }

    Scene scene_;
    std::vector<SceneParameter> tunables_;
    bool finished_ = false;
};

class MapContent final : public SearchContent {
    Q_DECLARE_TR_FUNCTIONS(MapContent)

public:
    explicit MapContent(const ContentRequest& request)
        : SearchContent(request, {"across", "up"}),
          folds(std::min(request.settings.whole("folds"), scene().data.size())) {}

    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const auto content = std::make_shared<MapContent>(request);
        if (content->scene().rules().predicts() &&
            (content->tunables().size() < 2 || content->tunables()[0] == content->tunables()[1])) {
            return whyUnavailable(tr("A map needs two different parameters."),
                                  tr("Choose them above, or take a kernel that has one, such as Gauss."));
        }
        return fill(content, request, [&](const auto& progress) {
            return errorMap(content->scene(), content->tunables()[0], content->tunables()[1], 15,
                            content->folds, monitor, progress);
        });
    }

    void paint(ViewPainter& out) const override {
        const auto known = [](const std::optional<double>& loss) {
            return loss && !std::isnan(*loss) ? *loss : infinity;
        };
        const auto best = static_cast<std::size_t>(std::ranges::min_element(result.losses, {}, known) -
                                                   result.losses.begin());
        const double least = known(result.losses[best]);
        const auto verdict = [&](ViewPainter& on) {
            if (least < infinity) {
                on.prose(tr("★ The least is %1, at %2 = %3 and %4 = %5.")
                             .arg(lossText(least, task()), variedName(tunables()[0]),
                                  toQString(decimalText(result.across[best % result.across.size()])),
                                  variedName(tunables()[1]),
                                  toQString(decimalText(result.up[best / result.across.size()]))),
                         on.theme().ink);
            }
        };
        if (!out.inHall()) {
            out.splitIfWide(0.66);
        }
        out.caption(tr("Cross-validation error"),
                    isFinished() ? tr("%1 folds").arg(folds) : tr("unfinished"));
        const Interval losses = lossRange(least);
        const ColourBar bar = colourBar(out.theme(), losses);
        const double left = 8 + widestNumber(result.up);
        const double across = out.width() - left - bar.width();
        const double side = std::min(across, out.isWide() ? out.room() - 66 : 440);
        const QSizeF size = out.inHall() ? QSizeF(across, out.roomAbove(verdict) - 64) : QSizeF(side, side);
        const QRectF area = out.take(size.height() + 64);
        const QRectF cells(area.topLeft() + QPointF(left + (across - size.width()) / 2, 20), size);
        paintCells(out, cells, losses);
        bar.paint(out, cells);
        const QRectF bestCell = cellAt(cells, best % result.across.size(), best / result.across.size());
        out.label(math::text("★"), bestCell.center(), 14);
        paintAxes(out, cells);
        out.addHotspot(cells, [cells, map = result, turned = tunables()](QPointF at) {
            const auto pick = [](const std::vector<double>& values, double share) {
                return values[std::min(static_cast<std::size_t>(share * static_cast<double>(values.size())),
                                       values.size() - 1)];
            };
            return Pointed{
                .assignments = {{turned[0], pick(map.across, (at.x() - cells.left()) / cells.width())},
                                {turned[1], pick(map.up, (cells.bottom() - at.y()) / cells.height())}}};
        });
        out.nextColumn();
        verdict(out);
        out.prose(tr("The more violet, the larger the %1; a dash is no model. The ring is the model on the "
                     "canvas. Click a cell to take its values.")
                      .arg(lossName()));
    }

    std::size_t folds;
    ErrorMap result;

private:
    QRectF cellAt(const QRectF& cells, std::size_t column, std::size_t row) const {
        const QSizeF size(cells.width() / static_cast<double>(result.across.size()),
                          cells.height() / static_cast<double>(result.up.size()));
        return {QPointF(cells.left() + static_cast<double>(column) * size.width(),
                        cells.bottom() - static_cast<double>(row + 1) * size.height()),
                size};
    }

    static double widestNumber(const std::vector<double>& values) {
        double widest = 24;
        for (const double value : values) {
            widest = std::max(widest, Typeset(math::decimal(value), 13).size().width());
        }
        return widest;
    }

    Interval lossRange(double least) const {
        Interval range{least, least};
        for (const std::optional<double>& loss : result.losses) {
            range.high = std::fmax(range.high, loss.value_or(least));
        }
        return range;
    }

    // The root spreads the shades over the good cells, which are the ones to choose among.
    static double shadeOf(double loss, Interval losses) {
        return losses.high > losses.low ? std::sqrt((loss - losses.low) / (losses.high - losses.low)) : 0;
    }

    ColourBar colourBar(const Theme& theme, Interval losses) const {
        const bool varies = losses.high > losses.low;
        ColourBar bar{[&theme, varies](double share) {
                          return theme::mixed(theme.paper, theme.accent, varies ? share : 0);
                      },
                      {}};
        for (const double share : {0.0, 0.5, 1.0}) {
            if (varies || (share == 0 && losses.low < infinity)) {
                bar.ticks.push_back(
                    {share, lossText(std::lerp(losses.low, losses.high, share * share), task())});
            }
        }
        return bar;
    }

    void paintCells(ViewPainter& out, const QRectF& cells, Interval losses) const {
        for (std::size_t k = 0; k < result.losses.size(); ++k) {
            const QRectF cell = cellAt(cells, k % result.across.size(), k / result.across.size());
            const double loss = result.losses[k].value_or(std::nan(""));
            const QColor shade =
                std::isnan(loss) ? out.theme().rule
                                 : theme::mixed(out.theme().paper, out.theme().accent, shadeOf(loss, losses));
            out.painter().fillRect(cell.adjusted(0.4, 0.4, -0.4, -0.4), shade);
            if (result.losses[k] && std::isnan(loss)) {
                out.label(math::text("–"), cell.center(), 14, out.theme().muted);
            }
        }
    }

    void paintAxes(ViewPainter& out, const QRectF& cells) const {
        std::array<double, 2> now{};
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const std::vector<double>& values = axis == 0 ? result.across : result.up;
            for (std::size_t k = 0; k < values.size(); k += values.size() > 9 ? (axis == 0 ? 3 : 2) : 1) {
                const QPointF centre = cellAt(cells, k, k).center();
                out.label(math::decimal(values[k]),
                          axis == 0 ? QPointF(centre.x(), cells.bottom() + 11)
                                    : QPointF(cells.left() - 5 -
                                                  Typeset(math::decimal(values[k]), 13).size().width() / 2,
                                              centre.y()),
                          13, out.theme().muted);
            }
            out.label(math::var(variedName(tunables()[axis]).toStdString()),
                      axis == 0 ? QPointF(cells.center().x(), cells.bottom() + 30)
                                : QPointF(cells.left() - 20, cells.top() - 11),
                      18);
            const auto count = static_cast<double>(values.size());
            now[axis] = (0.5 + (count - 1) * tunables()[axis].scaledIn(scene()).sliderShare(
                                                 tunables()[axis].valueIn(scene()))) /
                        count;
        }
        out.painter().setPen(QPen(out.theme().highlight, 2.5));
        out.painter().setBrush(Qt::NoBrush);
        out.painter().drawEllipse(
            QPointF(cells.left() + now[0] * cells.width(), cells.bottom() - now[1] * cells.height()), 9, 9);
    }
};

enum class SweepPart { All, Errors, Bound };

/// Against a parameter, or with none against the number of points.
class CurveContent final : public SearchContent {
    Q_DECLARE_TR_FUNCTIONS(CurveContent)

public:
    CurveContent(const ContentRequest& request, std::initializer_list<std::string_view> keys)
        : SearchContent(request, keys) {}

    static ContentPointer makeSweep(const ContentRequest& request, Monitor& monitor) {
        const auto content =
            std::make_shared<CurveContent>(request, std::initializer_list<std::string_view>{"across"});
        if (content->tunables().empty()) {
            return whyUnavailable(tr("There is no parameter to vary."),
                                  tr("Choose the SVM, or a kernel that has one, such as Gauss."));
        }
        return fill(content, request, [&](const auto& progress) {
            return sweep(content->scene(), content->tunables()[0], monitor, progress);
        });
    }

    static ContentPointer makeLearning(const ContentRequest& request, Monitor& monitor) {
        const auto content =
            std::make_shared<CurveContent>(request, std::initializer_list<std::string_view>{});
        return fill(content, request,
                    [&](const auto& progress) { return learningCurve(content->scene(), monitor, progress); });
    }

    void paint(ViewPainter& out) const override {
        const Settings& settings = out.state().settings;
        const auto part = settings.has("show") ? settings.word<SweepPart>("show") : SweepPart::Errors;
        const bool hasCapacity = std::ranges::any_of(
            result, [](const CurvePoint& point) { return point.radiusMargin.has_value(); });
        if (settings.has("show") && part != SweepPart::All) {
            out.keepBrief();
        }
        if (part == SweepPart::Bound) {
            paintBound(out);
        } else if (part == SweepPart::Errors || !hasCapacity) {
            paintErrors(out, 1);
        } else if (out.inHall()) {
            out.rows(
                0.62, [this](ViewPainter& on) { paintErrors(on, 1); },
                [this](ViewPainter& on) { paintCapacity(on); });
        } else {
            out.splitIfWide();
            paintErrors(out, 2);
            out.nextColumn();
            paintCapacity(out);
        }
    }

    std::size_t folds = curveFolds;
    Curve result;

private:
    std::pair<Series, Formula> heldOut(const Theme& theme) const {
        return {seriesOf(Series::Style::Line, theme.alarm, &CurvePoint::heldOut),
                say(scene().data.testPoints().empty()
                        ? tr("held out, in %1 folds").arg(std::min(curveFolds, scene().data.size()))
                        : tr("test"))};
    }

    static std::vector<Series> paintKey(ViewPainter& out, std::vector<std::pair<Series, Formula>> key) {
        out.key(key);
        std::vector<Series> series(key.size());
        std::ranges::transform(key, series.begin(), [](auto& entry) { return std::move(entry.first); });
        return series;
    }

    /// `charts` share the column.
    void paintErrors(ViewPainter& out, double charts) const {
        out.caption(tunables().empty() ? tr("Learning curve, against n")
                                       : tr("Error against %1").arg(variedName(tunables()[0])),
                    isFinished() ? lossName() : tr("unfinished"));
        if (const qsizetype known = heldOut(out.theme()).first.points.size(); isFinished() && known < 2) {
            out.prose(result.size() < 2 ? tr("There are too few points for a curve. Add more.")
                                        : tr("There is no curve, since training on a part of the points "
                                             "gives no model. The canvas may say why."),
                      out.theme().ink);
        }
        std::vector key{std::pair(seriesOf(Series::Style::Line, out.theme().ink, &CurvePoint::training),
                                  say(tr("training"))),
                        heldOut(out.theme())};
        if (const Series bound =
                seriesOf(Series::Style::Dashed, out.theme().green, &CurvePoint::supportShare);
            !bound.points.isEmpty()) {
            key.emplace_back(bound, say(tr("support vectors / n ≥ leave-one-out")));
        }
        const std::vector<Series> series = paintKey(out, std::move(key));
        paintChart(out, series, ChartAxis::fitting(series, ChartAxis::Scale::Real),
                   out.isWide() || out.isBrief() ? out.room()
                                                 : std::clamp((out.room() - 90) / charts, 110.0, 340.0));
    }

    void paintCapacity(ViewPainter& out) const {
        const std::vector series{
            seriesOf(Series::Style::Line, out.theme().accent, &CurvePoint::radiusMargin)};
        out.caption(tr("Capacity R²‖w‖²"), tr("log scale"));
        out.prose(tr("R is the radius of the smallest ball around the points in feature space. The margin "
                     "bound grows with the root of this over n. A right click shows it."));
        paintChart(out, series, ChartAxis::fitting(series, ChartAxis::Scale::Logarithmic),
                   out.isWide() || out.isBrief() ? out.room() : std::clamp(out.room(), 90.0, 320.0));
    }

    void paintBound(ViewPainter& out) const {
        using namespace math;
        const Series bound = seriesOf(Series::Style::Line, out.theme().green, &CurvePoint::marginBound);
        if (bound.points.isEmpty()) {
            out.heading(isFinished() ? tr("This learner has no margin bound.") : tr("Working it out…"));
            out.prose(tr("It takes an SVM of two classes, with a valid kernel."), out.theme().muted);
            return;
        }
        out.caption(tr("Rademacher's margin bound"),
                    isFinished() ? tr("against %1, for δ = %2")
                                       .arg(variedName(tunables()[0]), toQString(decimalText(boundFailure)))
                                 : tr("unfinished"));
        const Formula logarithm = text("ln") + brackets(text("2/") + var("δ"));
        const Formula rule =
            text(tr("share").toStdString()) + op("+") +
            fraction(text("2") + var("R") + text("‖") + vec("w") + text("‖"), root(var("n"))) + op("+") +
            text("3") + root(fraction(logarithm, text("2") + var("n")));
        std::vector<Series> series =
            paintKey(out, {{bound, rule},
                           {seriesOf(Series::Style::Line, out.theme().ink, &CurvePoint::marginErrors),
                            say(tr("share with ")) + var("y") + var("f") + op("<") + text("1")},
                           heldOut(out.theme())});
        // Far above its least the bound leaves the chart, or the shares would lie flat on the floor.
        const auto [least, most] = std::ranges::minmax(bound.points, {}, &QPointF::y);
        const ChartAxis y = ChartAxis::spanning(0, std::max(std::min(most.y(), 2.5 * least.y()), 1.0));
        series.push_back({Series::Style::Dashed,
                          out.theme().ghost,
                          {{bound.points.front().x(), 1}, {bound.points.back().x(), 1}}});
        paintChart(out, series, y, out.room());
    }

    template <class Value>
    Series seriesOf(Series::Style style, const QColor& colour, Value CurvePoint::* member) const {
        Series series{style, colour};
        for (const CurvePoint& point : result) {
            if (const double value = std::optional<double>(point.*member).value_or(std::nan(""));
                std::isfinite(value)) {
                series.points << QPointF(point.at, value);
            }
        }
        return series;
    }

    void paintChart(ViewPainter& out, const std::vector<Series>& series, const ChartAxis& y,
                    double height) const {
        ChartDrawing chart{.x = {{0, static_cast<double>(scene().data.size())}, ChartAxis::Scale::Whole},
                           .y = y,
                           .series = series};
        // A curve at 0 must not hide under the frame.
        if (y.scale != ChartAxis::Scale::Logarithmic && y.range.low == 0) {
            chart.y.range.low = -0.02 * y.range.high;
        }
        if (!tunables().empty()) {
            const Parameter parameter = tunables()[0].scaledIn(scene());
            chart.x = {parameter.slider, parameter.scale == Parameter::Scale::Logarithmic
                                             ? ChartAxis::Scale::Logarithmic
                                             : ChartAxis::Scale::Real};
            chart.cursor =
                std::clamp(tunables()[0].valueIn(scene()), parameter.slider.low, parameter.slider.high);
        }
        out.chart(chart, height);
        for (const SceneParameter& tunable : tunables()) {
            out.addHotspot(chart.plot(), [tunable, parameter = tunable.scaledIn(scene()),
                                          plot = chart.plot()](QPointF at) {
                return Pointed{
                    .assignments = {{tunable, parameter.sliderValue((at.x() - plot.left()) / plot.width())}}};
            });
        }
    }
};

Parameter variedParameter(std::string_view key, std::string_view title) {
    return {.key = key,
            .title = title,
            .help = translated("Which number to vary: the learner's are counted first, then the kernel's."),
            .kind = Parameter::Kind::Whole,
            .allowed = {1, 1000},
            .optional = true};
}

ViewType searchView(CatalogEntry entry, ContentPointer (*make)(const ContentRequest&, Monitor&)) {
    ViewType type{std::move(entry), make};
    type.isSearch = true;
    return type;
}

} // namespace

// By default a map has the learner's first number across and the kernel's first up, and a sweep the kernel's
// first.
std::size_t variedNumber(const Settings& settings, std::string_view key, const Scene& scene) {
    const std::vector<SceneParameter> tunables = tunableParameters(scene);
    if (const std::size_t given = settings.whole(key); given > 0 && given <= tunables.size()) {
        return given;
    }
    const bool isMap = std::ranges::count(settings.entry().parameters, "up", &Parameter::key) > 0;
    const auto ofKernel = static_cast<std::size_t>(
        std::ranges::find_if(tunables,
                             [](const SceneParameter& tunable) { return tunable.leaf.has_value(); }) -
        tunables.begin());
    if (isMap && key == "across") {
        return std::min<std::size_t>(1, tunables.size());
    }
    return std::min(std::max<std::size_t>(ofKernel + 1, isMap ? 2 : 1), tunables.size());
}

ViewType mapViewType() {
    return searchView(
        {"map",
         "",
         translated("Error map"),
         translated("Cross-validation error over two parameters. Click a cell to take its values."),
         false,
         {variedParameter("across", translated("Across")), variedParameter("up", translated("Up")),
          foldsParameter()}},
        MapContent::make);
}

ViewType sweepViewType() {
    return searchView(
        {"sweep",
         "",
         translated("Error against a parameter"),
         translated("Training and test error beside their bounds: structural risk minimisation."),
         false,
         {variedParameter("across", translated("Against")),
          partParameter(
              {{"errors", translated("The Errors"), ""}, {"bound", translated("The Margin Bound"), ""}})}},
        CurveContent::makeSweep);
}

ViewType learningViewType() {
    return searchView({"learning-curve",
                       "learning_curve",
                       translated("Learning curve"),
                       translated("Training and test error against the number of points."),
                       false,
                       {}},
                      CurveContent::makeLearning);
}

} // namespace kernelscope
