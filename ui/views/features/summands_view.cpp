#include "core/analysis/summands.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/thumbnail.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// The part of f that each kernel of a sum gives, and f itself.
class SummandsContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SummandsContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Frame& frame = *request.frame;
        const std::vector<Kernel> terms = frame.request.run->scene.kernel.terms();
        if (terms.size() < 2 || terms.size() > mostSummands) {
            return whyUnavailable(tr("This view is for a sum of 2 to %1 kernels.").arg(mostSummands),
                                  tr("Combine… builds one."));
        }
        if (!frame.now) {
            return noModel(frame.run());
        }
        if (frame.weights() == nullptr || frame.now->correlates) {
            return noWeights();
        }
        frame.weights()->requireSum();
        constexpr int side = 440;
        auto content = std::make_shared<SummandsContent>();
        content->bias_ = frame.weights()->expansion.bias();
        content->names_.reserve(terms.size());
        for (const Kernel& term : terms) {
            content->names_.push_back(toQString(term.base ? term.base->briefText() : term.text()));
        }
        // Each part keeps the whole model's values at the points, and so its scale of shades.
        Snapshot part = *frame.now;
        part.dual = nullptr;
        content->pictures_.reserve(terms.size() + 1);
        for (const ModelPointer& model : summandsOf(frame.run(), *frame.weights())) {
            part.model = model;
            content->pictures_.emplace_back(frame.run(), part, *frame.request.theme, side, monitor);
        }
        content->pictures_.emplace_back(frame.run(), *frame.now, *frame.request.theme, side, monitor);
        return content;
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        Formula sum = var("f") + op("=");
        for (std::size_t m = 0; m < names_.size(); ++m) {
            sum += partName(m) + op("+");
        }
        paintSolePicture(
            out,
            {tr("Each kernel's part of f"),
             {},
             sum + var("b") + text(",   ") + var("b") + op("=") + roundedNumber(bias_),
             tr("All parts have the same coefficients, each with its own kernel, and the same scale of "
                "shades. A line shows where a part is 0.")},
            [&](const QRectF& area) { paintGallery(out, area); }, 1.2);
    }

private:
    static Formula partName(std::size_t m) { return math::var("f").sub(math::pointNumber(m)); }

    void paintGallery(ViewPainter& out, const QRectF& area) const {
        constexpr double captionHeight = 32;
        constexpr double between = 8;
        const auto count = static_cast<double>(pictures_.size());
        const auto sideFor = [&](double columns) {
            return std::min(area.width() / columns - between,
                            area.height() / std::ceil(count / columns) - captionHeight);
        };
        const double columns = std::ranges::max({count, 3.0, 2.0}, {}, sideFor);
        const double side = sideFor(columns);
        const double rows = std::ceil(count / columns);
        const double pitch = std::min(area.width() / columns, side + 60);
        for (std::size_t k = 0; k < pictures_.size(); ++k) {
            const double row = std::floor(static_cast<double>(k) / columns);
            const double column = static_cast<double>(k) - row * columns;
            const double inRow = std::min(columns, count - row * columns);
            const QPointF top = area.center() + QPointF((column - (inRow - 1) / 2) * pitch,
                                                        (row - rows / 2) * (side + captionHeight));
            pictures_[k].paint(out, QRectF(top.x() - side / 2, top.y() + 1, side, side));
            Formula caption = math::var("f");
            if (k < names_.size()) {
                const QString name =
                    QFontMetricsF(theme::textFont(13)).elidedText(names_[k], Qt::ElideRight, pitch - 30);
                caption = partName(k) + say(": " + name);
            }
            out.label(caption, top + QPointF(0, side + 13), 16);
            out.note(caption);
        }
    }

    std::vector<QString> names_;
    std::vector<Thumbnail> pictures_; ///< of each part, and last of f
    double bias_ = 0;
};

} // namespace

ViewType summandsViewType() {
    ViewType type{{"summands",
                   "",
                   translated("Parts of a sum"),
                   translated("What each kernel of a sum adds to f."),
                   false,
                   {}},
                  SummandsContent::make};
    type.isTheory = true;
    type.needsKernel = true;
    return type;
}

} // namespace kernelscope
