#include "core/learners/components.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/style/theme.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

// The views of kernel PCA: the projected points with the spectrum, and the pre-image of a denoised probe.

namespace {

using Components = std::shared_ptr<const std::vector<Component>>;

/// The leading components of a frame's points, kept for as long as its run lasts.
class ComponentContent : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(ComponentContent)

protected:
    ComponentContent(const ContentRequest& request, std::size_t count, const Monitor& monitor)
        : frame_(request.frame), count_(count) {
        const auto* previous = dynamic_cast<const ComponentContent*>(request.previous.get());
        const bool known =
            previous != nullptr && previous->frame_->shown == frame_->shown && previous->count_ == count;
        components_ = known ? previous->components_
                            : std::make_shared<const std::vector<Component>>(
                                  principalComponents(*run().set, count, monitor));
    }

    template <class Derived>
    static ContentPointer makeIfPca(const ContentRequest& request, Monitor& monitor) {
        if (request.frame->run().scene.learner.type().ownView != "components") {
            return whyUnavailable(tr("This view belongs to kernel PCA."),
                                  tr("Choose it under Learner › More…"));
        }
        return request.frame->now ? std::make_shared<Derived>(request, monitor)
                                  : noModel(request.frame->run());
    }

    const Frame& frame() const { return *frame_; }
    const Run& run() const { return frame_->run(); }
    const std::vector<Component>& components() const { return *components_; }

    void noteConvergence(ViewPainter& out) const {
        const auto first = std::ranges::find(components(), false, &Component::converged);
        if (first != components().end()) {
            out.prose(tr("Component %1 did not converge, so this picture is only approximate.")
                          .arg(first - components().begin() + 1),
                      out.theme().muted);
        }
    }

private:
    FramePointer frame_;
    std::size_t count_;
    Components components_;
};

enum class ComponentsPart { All, Points, Spectrum };

class ProjectionContent final : public ComponentContent {
    Q_DECLARE_TR_FUNCTIONS(ProjectionContent)

public:
    ProjectionContent(const ContentRequest& request, const Monitor& monitor)
        : ComponentContent(request,
                           std::max<std::size_t>(request.frame->run().scene.learner.whole("component"), 2),
                           monitor) {}

    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        return makeIfPca<ProjectionContent>(request, monitor);
    }

    void paint(ViewPainter& out) const override {
        const std::size_t chosen = std::min(run().scene.learner.whole("component"), components().size()) - 1;
        const auto part = out.state().settings.word<ComponentsPart>("show");
        const auto points = [&](ViewPainter& on) { paintPoints(on, chosen); };
        const auto spectrum = [&](ViewPainter& on) { paintSpectrum(on, chosen); };
        if (part != ComponentsPart::All) {
            out.keepBrief();
        }
        if (part == ComponentsPart::Points) {
            points(out);
        } else if (part == ComponentsPart::Spectrum) {
            spectrum(out);
        } else if (out.inHall()) {
            out.rows(0.64, points, spectrum);
        } else {
            out.splitIfWide();
            points(out);
            out.nextColumn();
            spectrum(out);
        }
    }

private:
    void paintPoints(ViewPainter& out, std::size_t chosen) const {
        const std::size_t other = chosen == 0 ? 1 : 0;
        std::vector<Vec2> projected;
        projected.reserve(run().set->size());

        for (std::size_t i = 0; i < run().set->size(); ++i) {
            projected.push_back({components()[chosen].projections[i],
                                 other < components().size() ? components()[other].projections[i] : 0});
        }
        out.caption(tr("The projected points"), tr("%1 across, %2 up").arg(chosen + 1).arg(other + 1));
        noteConvergence(out);
        const Box box = boundingBox(projected);
        const ChartDrawing chart = squareChart(
            out.take(out.isWide() || out.isBrief() ? out.room() : std::min(out.width(), out.room() - 240)),
            {box.centre, 1.12 * box.half});
        out.chart(chart);
        paintOnChart(out, chart, frame(), projected);
    }

    void paintSpectrum(ViewPainter& out, std::size_t chosen) const {
        const SpectrumPointer& latest = out.state().spectrum;
        if (!latest || latest->spectrum.values.empty()) {
            out.caption(tr("Spectrum"), tr("computing…"));
            return;
        }
        const std::vector<double>& values = latest->spectrum.values;
        const std::size_t shown = std::min(values.size(), std::max<std::size_t>(12, chosen + 1));
        out.caption(tr("Spectrum"), shown < values.size()
                                        ? tr("of the centred Gram matrix: %1 of %2")
                                              .arg(shown)
                                              .arg(toQString(countText(latest->spectrum.size())))
                                        : tr("of the centred Gram matrix"));
        ChartDrawing chart{
            .x = {{0.4, static_cast<double>(shown) + 0.6}, ChartAxis::Scale::Whole},
            .series = {{Series::Style::Bars, out.theme().track}, {Series::Style::Bars, out.theme().accent}}};
        for (std::size_t k = 0; k < shown; ++k) {
            chart.series[k == chosen ? 1 : 0].points << QPointF(static_cast<double>(k + 1), values[k]);
        }
        chart.y = ChartAxis::fitting(chart.series, ChartAxis::Scale::Real);
        out.chart(chart, out.isBrief() ? out.room()
                                       : std::clamp(out.room() - 44, 90.0, out.isWide() ? 600.0 : 200.0));
        out.addHotspot(chart.plot(),
                       [chart, shown, tunable = tunableParameters(run().scene).front()](QPointF at) {
                           return Pointed{.assignments = {{tunable, std::clamp(std::round(chart.xAt(at)), 1.0,
                                                                               static_cast<double>(shown))}}};
                       });
        out.prose(tr("Each bar is n times the variance along its component. Click one to show it."));
    }
};

class PreImageContent final : public ComponentContent {
    Q_DECLARE_TR_FUNCTIONS(PreImageContent)

public:
    PreImageContent(const ContentRequest& request, const Monitor& monitor)
        : ComponentContent(request, request.settings.whole("keep"), monitor) {
        const Vec2 probe = request.probe.value_or(Vec2{});
        const PreImageProblem problem = PreImageProblem::denoising(*run().set, components(), probe);
        path_ = problem.descend(probe, monitor);
        distances_ = {std::sqrt(std::max(0.0, problem.squaredDistance(probe))),
                      std::sqrt(std::max(0.0, problem.squaredDistance(path_.back())))};
        std::vector<Vec2> all = run().scene.data.positions();
        all.insert(all.end(), path_.begin(), path_.end());
        const Box box = boundingBox(all);
        const double reach = 1.2 * std::max(box.half.x1, box.half.x2);
        box_ = {box.centre, {reach, reach}};
        shadeDistances(problem, *request.frame->request.theme, monitor);
    }

    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        return makeIfPca<PreImageContent>(request, monitor);
    }

    void paint(ViewPainter& out) const override {

        if (!out.inHall()) {
            out.splitIfWide(0.6);
        }
        out.caption(
            tr("The pre-image of the probe"),
            toQString(countText(components().size(), translated("component"), translated("components"))));
        noteConvergence(out);
        double side = out.isWide() ? std::min(out.room(), out.width())
                                   : std::clamp(out.room() - 190, 200.0, out.width());
        if (out.inHall()) {
            side = std::min(out.roomAbove([this](ViewPainter& on) { describe(on); }) + 16, out.width());
        }
        const QRectF area = out.take(side - 16);
        const ChartDrawing chart{{area.center().x() - side / 2, area.top(), side, side - 16},
                                 {{box_.centre.x1 - box_.half.x1, box_.centre.x1 + box_.half.x1}},
                                 {{box_.centre.x2 - box_.half.x2, box_.centre.x2 + box_.half.x2}}};
        out.chart(chart);
        QPainter& painter = out.painter();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(chart.plot(), map_);
        paintOnChart(out, chart, frame(), run().scene.data.positions());
        const auto onPage = [&chart](Vec2 x) { return chart.toPage({x.x1, x.x2}); };
        for (std::size_t k = 1; k < path_.size(); ++k) {
            paintArrow(painter, {onPage(path_[k - 1]), onPage(path_[k])}, out.theme().ink, 1.6);
        }
        painter.setPen(QPen(out.theme().highlight, 2.2));
        for (const bool end : {false, true}) {
            painter.setBrush(end ? out.theme().highlight : out.theme().paper);
            painter.drawEllipse(onPage(end ? path_.back() : path_.front()), 4.5, 4.5);
        }
        out.nextColumn();
        describe(out);
    }

private:
    void describe(ViewPainter& out) const {
        using namespace math;
        // The descent finds a place to about seven digits of the picture's size.
        constexpr double placeNoise = 1e-7;
        const auto found = [this](double value) {
            return decimal(std::abs(value) < placeNoise * box_.half.x1 ? 0 : value);
        };
        const auto written = [&found](Vec2 x) { return brackets(found(x.x1) + text(", ") + found(x.x2)); };
        const Formula way = written(path_.front()) + op("→") + written(path_.back());
        if (out.inHall()) {
            out.key({{{Series::Style::Bars, theme::mixed(out.theme().paper, out.theme().accent, 0.75)},
                      say(tr("a near image"))},
                     {{Series::Style::Line, out.theme().ink}, way}});
            return;
        }
        out.card({way, say(tr("distance ")) + decimal(distances_[0]) + op("→") + decimal(distances_[1]) +
                           say(tr(" in %1").arg(toQString(
                               countText(path_.size() - 1, translated("step"), translated("steps")))))});
        out.take(6);
        out.prose(
            tr("The probe's image is projected on the leading components. Usually no x has that "
               "image, so the arrows descend to a nearest one. The more violet the map, the nearer φ(x) "
               "is. Drag the probe on the canvas."));
    }

    void shadeDistances(const PreImageProblem& problem, const Theme& theme, const Monitor& monitor) {
        constexpr int side = 96;
        const double step = 2 * box_.half.x1 / side;
        const Grid grid{
            box_.centre + Vec2{step / 2 - box_.half.x1, box_.half.x2 - step / 2}, {step, -step}, side, side};
        const std::vector<double> squares = problem.onGrid(grid, monitor);
        const auto [least, most] = std::ranges::minmax(squares);
        map_ = QImage(side, side, QImage::Format_RGB32);
        std::ranges::transform(
            squares, reinterpret_cast<QRgb*>(map_.bits()), [&theme, low = least, high = most](double square) {
                const double share = std::sqrt((square - low) / (high - low));
                return theme::mixed(theme.paper, theme.accent, std::isfinite(share) ? 0.75 * (1 - share) : 0)
                    .rgb();
            });
    }

    std::vector<Vec2> path_;
    std::array<double, 2> distances_{};
    Box box_;
    QImage map_;
};

} // namespace

ViewType componentsViewType() {
    ViewType type{{"components",
                   "",
                   translated("Principal components"),
                   translated("Kernel PCA's projected points and its spectrum."),
                   false,
                   {partParameter({{"points", translated("The Points"), ""},
                                   {"spectrum", translated("The Spectrum"), ""}})}},
                  ProjectionContent::make};
    type.needsSpectrum = true;
    return type;
}

ViewType preImageViewType() {
    ViewType type{
        {"pre-image",
         "pre_image",
         "Pre-image",
         translated("Denoises the probe with kernel PCA, and finds the place whose image is nearest."),
         false,
         {{.key = "keep",
           .title = translated("components to keep"),
           .help = translated("The probe's image is projected on this many leading components."),
           .kind = Parameter::Kind::Whole,
           .initial = 4,
           .allowed = {0, 50},
           .scale = Parameter::Scale::Linear,
           .slider = {0, 16}}}},
        PreImageContent::make};
    type.needsProbe = true;
    return type;
}

} // namespace kernelscope
