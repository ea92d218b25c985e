#include "core/analysis/data_span.h"
#include "core/model/model_formula.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

class RepresenterContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(RepresenterContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Run& run = request.frame->run();
        if (!request.frame->now) {
            return noModel(run);
        }

        if (!run.rules.classifies()) {
            return whyUnavailable(tr("This view is for classifiers."),
                                  tr("Choose the perceptron, the SVM or the ridge classifier."));
        }
        if (request.frame->weights() == nullptr) {
            return noWeights();
        }
        auto content = std::make_shared<RepresenterContent>();
        content->amount_ = request.settings.number("amount");
        std::optional<Perturbed> perturbed = perturb(run, *request.frame->now, content->amount_);
        if (!perturbed) {
            return whyUnavailable(
                tr("The points leave nothing to add."),
                tr("Their images span this kernel's feature space, or as good as. Take fewer "
                   "points, or a richer kernel."));
        }
        // Alone, the picture fills a room of any shape, so it is drawn beyond its square.
        content->reach_ = request.settings.isOn("show") ? 1.75 : 1;
        const int side = qRound(squareSide * content->reach_);
        const Box square = Camera::fitting(run.scene.data.positions()).viewport(1, 1).box;
        content->frame_ = request.frame;
        content->perturbed_ = std::move(*perturbed);
        content->viewport_ = Camera{{square.centre, content->reach_ * square.half}}.viewport(side, side);
        const Theme& theme = *request.frame->request.theme;
        content->image_ = drawField({.model = &content->perturbed_.sum,
                                     .ghost = request.frame->now->model.get(),
                                     .viewport = content->viewport_,
                                     .pixelRatio = 1.8,
                                     .colours = {theme.classColour(run.scene.data.classOfSign(-1)),
                                                 theme.classColour(run.scene.data.classOfSign(1))},
                                     .theme = &theme},
                                    monitor)
                              .image;
        // Bumps this narrow vanish between the pixels, even where the rest of f can be drawn.
        content->isTooFine_ = content->perturbed_.sum.detail().width < content->viewport_.unitsPerPixel().x1;
        return content;
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        const auto key = [](ViewPainter& on) {
            on.key({{{Series::Style::Line, on.theme().ink},
                     var("f") + op("+") + var("t") + var("g") + op("=") + text("0")},
                    {{Series::Style::Line, on.theme().ghost}, var("f") + op("=") + text("0")}});
        };
        const auto norms = [this](ViewPainter& on) { paintNorms(on); };
        const auto picture = [&](ViewPainter& on) {
            paintPicture(on, on.roomAbove(key) - 8);
            key(on);
        };
        if (out.state().settings.isOn("show")) {
            out.keepBrief();
        } else if (!out.inHall()) {
            out.splitIfWide(0.52);
        }
        out.heading(tr("With a part orthogonal to the data"));
        if (out.state().settings.isOn("show")) {
            picture(out);
        } else if (out.inHall() && out.width() > 1.3 * out.room()) {
            out.columns(0.55, out.room(), picture, norms);
        } else if (out.inHall()) {
            out.rows(out.roomAbove(norms) / out.room(), picture, norms);
        } else {
            paintPicture(out, std::max(120.0, out.room() - (out.isWide() ? 8 : 190)));
            out.nextColumn();
            norms(out);
        }
    }

private:
    static constexpr double squareSide = 640;

    void paintNorms(ViewPainter& out) const {
        using namespace math;
        const Run& run = frame_->run();
        const Formula changed = var("f") + op("+") + var("t") + var("g");
        double moved = 0;
        for (const Point& point : run.scene.data.points()) {
            moved =
                std::max(moved, std::abs(perturbed_.sum(point.position) - frame_->now->at(point.position)));
        }
        // The part comes from solving with the Gram matrix, whose round-off can be this large.
        constexpr double solveNoise = 1e-9;
        const Formula polynomial = multipliedOut(*run.set, perturbed_.part, solveNoise);
        const Formula squared = text("‖").sup(text("2"));
        out.card({polynomial.empty() ? var("g") + say(tr(" is 0 at the points"))
                                     : var("g") + brackets(vec("x")) + op("=") + polynomial,
                  var("t") + op("=") + decimal(amount_) + text(",  ‖") + vec("g") + squared + op("=") +
                      number(perturbed_.partNorm),
                  text("‖") + vec("w") + squared + op("=") + number(frame_->weights()->squaredNorm),
                  text("‖") + vec("w") + op("+") + var("t") + vec("g") + squared + op("=") +
                      number(perturbed_.sumNorm),
                  changed + (moved < solveNoise
                                 ? op("=") + var("f") + say(tr(" at the points"))
                                 : say(tr(" is within %1 of f at the points")
                                           .arg(toQString(decimalText(roundedToDigits(moved, 1))))))});
        out.take(6);
        if (isTooFine_) {
            out.prose(tr("f has detail finer than a pixel, which cannot be drawn. Widen the kernel."),
                      out.theme().ink);
        } else {
            out.prose(tr("The strong line is the boundary of f + t·g, and the grey one that of f."));
        }
    }

    void paintPicture(ViewPainter& out, double height) const {
        const double side = std::min(out.width(), height);
        QRectF area({}, QSizeF(out.width(), height).boundedTo(reach_ * QSizeF(side, side)));
        area.moveCenter(out.take(area.height() + 8).center() - QPointF(0, 4));
        const double scale = side / squareSide;
        QRectF source({}, area.size() / scale);
        source.moveCenter(QRectF(image_.rect()).center());
        out.painter().setRenderHint(QPainter::SmoothPixmapTransform);
        out.painter().drawImage(area, image_, source);
        std::vector<Marker> markers;
        for (const Point& point : frame_->run().scene.data.points()) {
            markers.push_back(
                {area.topLeft() + scale * (toPoint(viewport_.toPixel(point.position)) - source.topLeft()),
                 point.classIndex});
        }
        const double radius = 0.8 * markerRadius(markers.size());
        paintManyMarkers(out.page(), markers, radius, markers.size());
        out.linkMarkers(area, frame_->shown, std::move(markers), radius);
    }

    FramePointer frame_;
    double amount_ = 0;
    double reach_ = 1; ///< of the image, in sides of the square that holds the points
    Perturbed perturbed_;
    Viewport viewport_;
    QImage image_;
    bool isTooFine_ = false;
};

} // namespace

ViewType representerViewType() {
    return {{"representer",
             "",
             translated("Representer theorem"),
             translated("Add a part that is orthogonal to the data: the fit stays, and the norm grows."),
             false,
             {{.key = "amount",
               .symbol = "t",
               .title = translated("how much to add"),
               .help = translated("The multiple of the orthogonal part g that is added to f."),
               .initial = 1,
               .allowed = {-1000, 1000},
               .scale = Parameter::Scale::Linear,
               .slider = {-3, 3}},
              partParameter({{"picture", translated("The Picture"), ""}})}},
            RepresenterContent::make};
}

} // namespace kernelscope
