#include "core/analysis/resampling.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/capacity/plane_panel.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// The perceptron's lines and the SVM's, on the same resamples.
class ResampleContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(ResampleContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const RunPointer& run = request.frame->request.run;
        if (ContentPointer refusal = whyNoTwoClasses(*run)) {
            return refusal;
        }
        if (run->scene.data.size() > mostResampledPoints) {
            return tooManyPoints(mostResampledPoints);
        }
        if (run->scene.data.isOnLine()) {
            return whyUnavailable(tr("On a line, a boundary has no angle."), tr("Take points of the plane."));
        }
        const auto* previous = dynamic_cast<const ResampleContent*>(request.previous.get());
        if (previous != nullptr && previous->run_ == run) {
            return request.previous;
        }
        return std::make_shared<ResampleContent>(run, resampledLines(run->scene, monitor));
    }

    ResampleContent(RunPointer run, Resampled result) : run_(std::move(run)), result_(std::move(result)) {}

    void paint(ViewPainter& out) const override {
        using namespace math;
        Captions captions{
            tr("The boundary on %1 resamples of the points").arg(resampleCount),
            {{KeyEntry::Mark::Line, out.theme().accent, say(tr("perceptron"))},
             {KeyEntry::Mark::Line, out.theme().green,
              say(tr("linear SVM, ")) + var("C") + op("=") + decimal(result_.cost)}},
            {},
            tr("Each resample draws n of the points with replacement, in a new order. The "
               "spread is the root mean square of the angles between each w and their mean direction.")};
        if (result_.perceptron.unfinished + result_.svm.unfinished > 0) {
            captions.formula = say(tr("Not converged: %1 of the perceptron's runs, and %2 of the SVM's.")
                                       .arg(result_.perceptron.unfinished)
                                       .arg(result_.svm.unfinished));
        }
        paintSolePicture(
            out, captions,
            [&](const QRectF& area) {
                const QRectF left(area.left() + 1, area.top() + 2, area.width() / 2 - 6, area.height() - 2);
                paintBundle(out, left, result_.perceptron, out.theme().accent);
                paintBundle(out, left.translated(area.width() / 2 + 4, 0), result_.svm, out.theme().green);
            },
            0.75);
    }

private:
    void paintBundle(ViewPainter& out, const QRectF& area, const LineBundle& bundle,
                     const QColor& colour) const {
        const Dataset& data = run_->scene.data;
        const QRectF plane = area.adjusted(0, 0, 0, -27);
        const PlanePanel panel(plane, paddedBox(data.positions(), 1.15));
        panel.paintGround(out, out.theme().paper, QPen(out.theme().track, 1));
        for (const LinearRule& line : bundle.lines) {
            panel.paintLine(out, line,
                            QPen(theme::translucent(colour, 150), 1.6, Qt::SolidLine, Qt::FlatCap));
        }
        std::vector<Marker> markers;
        markers.reserve(data.size());
        for (const Point& point : data.points()) {
            markers.push_back({panel.place(point.position), point.classIndex});
        }
        const double radius = std::min(0.7 * markerRadius(data.size()), 5.5);
        paintManyMarkers(out.page(), markers, radius, markers.size());
        out.linkMarkers(plane, run_, std::move(markers), radius);
        const Formula spread = bundle.lines.empty()
                                   ? say(tr("no boundary"))
                                   : say(tr("spread %1°").arg(angleSpread(bundle.lines), 0, 'f', 1));
        out.label(spread, {area.center().x(), plane.bottom() + 14}, 20, colour);
        out.note(spread);
    }

    RunPointer run_;
    Resampled result_;
};

} // namespace

ViewType resampleViewType() {
    ViewType type{
        {"resample",
         "",
         translated("Resampled lines"),
         translated("How far the perceptron's line and the SVM's move when the points are drawn again."),
         false,
         {}},
        ResampleContent::make};
    type.isTheory = true;
    return type;
}

} // namespace kernelscope
