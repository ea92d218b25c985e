#include "core/analysis/svm_dual.h"
#include "core/analysis/taylor.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

enum class TaylorShow { Bumps, Profile, Boundary };

QString taylorTermsText(std::size_t terms) {
    return toQString(countText(terms, translated("term"), translated("terms")));
}

/// The first features of the Gaussian on a line, or the kernel that they add up to.
class TaylorCurvesContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(TaylorCurvesContent)

public:
    TaylorCurvesContent(double sigma, std::size_t terms, TaylorShow show)
        : sigma_(sigma), terms_(terms), show_(show) {}

    void paint(ViewPainter& out) const override {
        if (show_ == TaylorShow::Bumps) {
            paintBumps(out);
        } else {
            paintProfile(out);
        }
    }

private:
    void paintBumps(ViewPainter& out) const {
        using namespace math;
        const Theme& theme = out.theme();
        const std::array colours{theme.ink, theme.accent, theme.green, QColor(theme.pins[0]),
                                 QColor(theme.pins[1])};
        const Formula m = var("m");
        const Formula two = text("2");
        Captions captions{terms_ == 1 ? tr("The Gaussian's first feature")
                                      : tr("The Gaussian's first %1 features").arg(terms_),
                          {},
                          var("φ").sub(m) + brackets(var("x")) + op("=") + var("x").sup(m) + text(" exp") +
                              brackets(text("−") + var("x").sup(two) + text("/2") + var("σ").sup(two)) +
                              text(" / ") + brackets(var("σ").sup(m) + root(m + text("!"))),
                          tr("These are the features for a point x of a line. There is one for every m, and "
                             "each reaches further from the origin than the last.")};
        const double reach = sigma_ * std::max(5.0, 2.5 + std::sqrt(static_cast<double>(terms_)));
        ChartDrawing chart{.x = {{-reach, reach}}, .y = {{-0.72, 1.1}}};
        for (std::size_t power = 0; power < terms_; ++power) {
            const bool isNamed = power < colours.size();
            const QColor colour = isNamed ? colours[power] : theme.ghost;
            chart.series.insert(
                chart.series.begin(),
                seriesThrough(
                    graphOver(chart.x.range, [&](double x) { return taylorFeature(power, x, sigma_); }),
                    colour, Series::Style::Line, isNamed ? 2.6 : 1.4));
            if (power <= colours.size()) {
                captions.key.push_back({KeyEntry::Mark::Line, colour,
                                        var("φ").sub(text(std::to_string(power))) +
                                            text(isNamed || power + 1 == terms_ ? "" : ", …")});
            }
        }
        paintSolePicture(out, captions, [&](const QRectF& area) {
            chart.frame = paintAxisTitles(out, area, {var("x"), {}});
            out.chart(chart);
        });
    }

    void paintProfile(ViewPainter& out) const {
        using namespace math;
        const Theme& theme = out.theme();
        // About z = 0 the first term would be exact.
        const double z = 1.5 * sigma_;
        const KernelPointer truncated = truncatedGaussian(sigma_, terms_);
        ChartDrawing chart{.x = {{-3 * sigma_, 5 * sigma_}}, .y = {{-0.25, 1.1}}};
        const std::vector<Vec2> exact =
            graphOver(chart.x.range, [&](double x) { return taylorFeature(0, x - z, sigma_); });
        const std::vector<Vec2> partial =
            graphOver(chart.x.range, [&](double x) { return (*truncated)({x, 0}, {z, 0}); });
        chart.series = {seriesThrough(partial, theme.accent, Series::Style::Line, 3.2),
                        seriesThrough(exact, theme.ink, Series::Style::Dashed, 2)};
        const Formula m = var("m");
        const Captions captions{
            tr("The kernel from %1").arg(taylorTermsText(terms_)),
            {{KeyEntry::Mark::Dashed, theme.ink, say(tr("the Gaussian"))},
             {KeyEntry::Mark::Line, theme.accent,
              text("Σ ") + var("φ").sub(m) + brackets(var("x")) + var("φ").sub(m) + brackets(var("z")) +
                  say(tr(" over ")) + m + op("<") + text(std::to_string(terms_))}},
            var("z") + op("=") + decimal(z) + text(",   ") + var("σ") + op("=") + decimal(sigma_),
            tr("The series is taken about the origin, so a z further out needs more terms. This one lies "
               "1.5σ away.")};
        paintSolePicture(out, captions, [&](const QRectF& area) {
            chart.frame =
                paintAxisTitles(out, area, {var("x"), var("k") + brackets(var("x") + text(", ") + var("z"))});
            out.chart(chart);
        });
    }

    double sigma_;
    std::size_t terms_;
    TaylorShow show_;
};

/// The SVM under the truncated kernel, with the Gaussian's own boundary over it.
class TaylorBoundaryContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(TaylorBoundaryContent)

public:
    static ContentPointer make(const Frame& frame, double sigma, std::size_t terms, Monitor& monitor) {
        const Run& run = frame.run();
        if (!run.hasModel()) {
            return noModel(run);
        }
        const ProgramHistory* svm = programHistoryOf(run);
        if (svm == nullptr || !hasSvmDual(run)) {
            return whyUnavailable(tr("This view belongs to the SVM."),
                                  tr("Choose that learner, or show the bumps or the profile."));
        }
        if (run.set->size() > mostTaylorPoints) {
            return tooManyPoints(mostTaylorPoints);
        }
        const std::optional<KernelExpansion> truncated =
            svmUnder(truncatedGaussian(sigma, terms), *svm, monitor);
        if (!truncated) {
            return whyUnavailable(
                tr("With %1, no optimum is found.").arg(taylorTermsText(terms)),
                tr("So few features may not separate the points. Take more terms, or lower C."));
        }
        const Snapshot exact = lastSnapshot(run, monitor);
        auto content = std::make_shared<TaylorBoundaryContent>();
        content->run_ = frame.shown;
        content->terms_ = terms;
        content->viewport_ = Camera::fitting(run.set->places).viewport(880, 704);
        FieldRequest field{.viewport = content->viewport_, .pixelRatio = 2, .theme = frame.request.theme};
        describeModel(field, run, exact);
        field.model = &*truncated;
        field.margins = false;
        field.pins = {{exact.model}};
        content->image_ = drawField(field, monitor).image;
        return content;
    }

    void paint(ViewPainter& out) const override {
        const Captions captions{
            tr("The SVM's boundary from %1").arg(taylorTermsText(terms_)),
            {{KeyEntry::Mark::Line, out.theme().ink, say(tr("truncated kernel"))},
             {KeyEntry::Mark::Dashed, pinPen(out.theme(), 0).color(), say(tr("the Gaussian"))}},
            {},
            tr("In the plane, term m brings the m + 1 monomials of that degree. The boundaries agree first "
               "near the origin.")};
        paintSolePicture(out, captions, [&](const QRectF& area) { paintField(out, area); }, 0.8);
    }

private:
    void paintField(ViewPainter& out, const QRectF& room) const {
        QRectF area({}, QSizeF(image_.size()).scaled(room.size(), Qt::KeepAspectRatio));
        area.moveCenter(room.center());
        out.painter().setRenderHint(QPainter::SmoothPixmapTransform);
        out.painter().drawImage(area, image_);
        std::vector<Marker> markers;
        markers.reserve(run_->scene.data.size());
        for (const Point& point : run_->scene.data.points()) {
            markers.push_back(
                {area.topLeft() + area.width() / viewport_.width * toPoint(viewport_.toPixel(point.position)),
                 point.classIndex});
        }
        const double radius = 0.75 * markerRadius(markers.size());
        paintManyMarkers(out.page(), markers, radius, markers.size());
        out.linkMarkers(area, run_, std::move(markers), radius);
    }

    RunPointer run_;
    std::size_t terms_ = 0;
    Viewport viewport_;
    QImage image_;
};

ContentPointer makeTaylorContent(const ContentRequest& request, Monitor& monitor) {
    const std::optional<BaseKernel>& base = request.frame->request.run->scene.kernel.base;
    if (!base || !base->entry().isCalled("gaussian")) {
        return whyUnavailable(TaylorCurvesContent::tr("This view is for the Gaussian kernel."),
                              TaylorCurvesContent::tr("Choose Gauss."));
    }
    const double sigma = base->number("sigma");
    const std::size_t terms = request.settings.whole("terms");
    const auto show = request.settings.word<TaylorShow>("show");
    if (show == TaylorShow::Boundary) {
        return TaylorBoundaryContent::make(*request.frame, sigma, terms, monitor);
    }
    return std::make_shared<TaylorCurvesContent>(sigma, terms, show);
}

} // namespace

ViewType taylorViewType() {
    ViewType type{
        {"taylor",
         "",
         translated("The Gaussian's features"),
         translated("Add terms of its Taylor series, and watch the kernel and the boundary converge."),
         false,
         {{.key = "terms",
           .title = translated("terms"),
           .help = translated("How many terms of the series are kept, from the power 0 on."),
           .kind = Parameter::Kind::Whole,
           .initial = 3,
           .allowed = {1, mostTaylorTerms},
           .scale = Parameter::Scale::Linear,
           .slider = {1, 20}},
          {.key = "show",
           .title = translated("Show"),
           .help =
               translated("The features, the kernel that they add up to, or the SVM's boundary under it."),
           .kind = Parameter::Kind::Word,
           .options = {{"bumps", translated("Bumps"), "bumps"},
                       {"profile", translated("Profile"), "profile"},
                       {"boundary", translated("Boundary"), "boundary"}}}}},
        makeTaylorContent};
    type.isTheory = true;
    type.needsKernel = true;
    return type;
}

} // namespace kernelscope
