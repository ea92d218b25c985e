#include "core/analysis/cover.h"
#include "core/analysis/labellings.h"
#include "core/base/random.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/capacity/plane_panel.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// A gallery of the ways to label the points, with those lit that the kernel separates.
class LabellingsContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(LabellingsContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Run& run = *request.frame->request.run;
        if (run.scene.data.size() > mostCountedPoints) {
            return tooManyPoints(mostCountedPoints);
        }
        if (run.scene.data.size() == 0) {
            return whyUnavailable(tr("This view labels the points in every way."), tr("Add a few."));
        }
        if (run.set->definiteness() == Definiteness::Unknown) {
            return whyUnavailable(tr("This view needs a valid kernel."),
                                  tr("With an indefinite one there is no margin."));
        }
        auto content = std::make_shared<LabellingsContent>();
        content->run_ = request.frame->request.run;
        content->margin_ = request.settings.number("margin");
        content->reveals_ = request.settings.isOn("reveal");
        const auto* previous = dynamic_cast<const LabellingsContent*>(request.previous.get());
        content->all_ = previous != nullptr && previous->run_ == content->run_
                            ? previous->all_
                            : allLabellings(run.scene, monitor);
        return content;
    }

    void paint(ViewPainter& out) const override {
        Captions captions{heading(),
                          {},
                          {},
                          tr("The points are shattered if the kernel separates every labelling. Asking for a "
                             "margin leaves fewer, and so lowers the capacity.")};
        if (reveals_) {
            captions.key = {{KeyEntry::Mark::Patch, litGround(out.theme()),
                             say(margin_ > 0 ? tr("separable with that margin") : tr("separable"))},
                            {KeyEntry::Mark::Patch, unlitGround(out.theme()), say(tr("not"))}};
        }
        if (all_.size() > mostShown) {
            captions.formula = say(tr("A sample of %1 is shown.").arg(mostShown));
        }
        paintSolePicture(out, captions, [&](const QRectF& area) { paintGallery(out, area); }, 1.2);
    }

private:
    static constexpr std::size_t mostShown = 32;

    static QColor litGround(const Theme& theme) {
        return theme::mixed(theme.paper, theme.green, theme.isDark() ? 0.28 : 0.2);
    }

    static QColor unlitGround(const Theme& theme) {
        return theme::mixed(theme.paper, theme.ink, theme.isDark() ? 0.07 : 0.14);
    }

    QString heading() const {
        const QString total = toQString(countText(all_.size()));
        if (!reveals_) {
            return tr("Labellings of %1")
                .arg(
                    toQString(countText(run_->scene.data.size(), translated("point"), translated("points"))));
        }
        const QString count = toQString(countText(static_cast<std::size_t>(
            std::ranges::count_if(all_, [this](const Labelling& one) { return one.survives(margin_); }))));
        return margin_ > 0 ? tr("%1 of %2 labellings have a margin of %3 or more")
                                 .arg(count, total, toQString(decimalText(margin_)))
                           : tr("%1 of %2 labellings are separable").arg(count, total);
    }

    void paintGallery(ViewPainter& out, const QRectF& area) const {
        const std::vector<std::size_t> shown = fixedSample(all_.size(), mostShown);
        const auto count = static_cast<double>(shown.size());
        const auto cellFor = [&](double columns) {
            return QSizeF(area.width() / columns, area.height() / std::ceil(count / columns));
        };
        const auto shorterSide = [&](double columns) {
            return std::min(cellFor(columns).width(), cellFor(columns).height());
        };
        const double columns =
            std::ranges::max({1.0, 2.0, 4.0, 8.0, count > 16 ? 6.0 : 4.0}, {}, shorterSide);
        const QSizeF cell = cellFor(columns);
        for (std::size_t k = 0; k < shown.size(); ++k) {
            const double row = std::floor(static_cast<double>(k) / columns);
            const QPointF corner((static_cast<double>(k) - row * columns) * cell.width(),
                                 row * cell.height());
            paintLabelling(out, QRectF(area.topLeft() + corner, cell).adjusted(3, 3, -3, -3), shown[k]);
        }
    }

    void paintLabelling(ViewPainter& out, const QRectF& area, std::size_t index) const {
        const Theme& theme = out.theme();
        const std::vector<Vec2> points = run_->scene.data.positions();
        const Labelling& labelling = all_[index];
        const bool isLit = reveals_ && labelling.survives(margin_);
        const PlanePanel panel(area, paddedBox(points, 1.5));
        if (isLit) {
            panel.paintGround(out, litGround(theme), QPen(theme.green, 2));
        } else {
            panel.paintGround(out, reveals_ ? unlitGround(theme) : theme.paper, QPen(theme.track, 1));
        }
        if (isLit && labelling.line) {
            if (margin_ > 0) {
                panel.paintStreet(out, *labelling.line, margin_, theme::translucent(theme.green, 70));
            }
            panel.paintLine(out, *labelling.line, QPen(theme.ink, 1.8, Qt::SolidLine, Qt::FlatCap));
        }
        const double radius =
            std::clamp(std::min(area.width(), area.height()) / (points.size() > 5 ? 16 : 12), 2.5, 8.0);
        for (std::size_t i = 0; i < points.size(); ++i) {
            paintShape(out.painter(), theme, panel.place(points[i]), isPositiveIn(index, i) ? 1 : 0, radius);
        }
    }

    RunPointer run_;
    std::vector<Labelling> all_;
    double margin_ = 0;
    bool reveals_ = true;
};

} // namespace

ViewType labellingsViewType() {
    ViewType type{
        {"labellings",
         "",
         translated("All labellings"),
         translated("Which labellings of a few points the kernel separates, and with what margin."),
         false,
         {{.key = "margin",
           .symbol = "γ",
           .title = translated("least margin"),
           .help = translated("A labelling is lit if its widest margin, 1/‖w‖, is at least this."),
           .allowed = {0, greatestMagnitude},
           .scale = Parameter::Scale::Linear,
           .slider = {0, 2}},
          {.key = "reveal",
           .title = translated("Answer"),
           .help = translated("Light the separable labellings and count them, or leave that to the room."),
           .kind = Parameter::Kind::Word,
           .initial = 1,
           .options = {{"off", translated("Ask"), "off"}, {"on", translated("Reveal"), "on"}}}}},
        LabellingsContent::make};
    type.isTheory = true;
    type.needsKernel = true;
    return type;
}

} // namespace kernelscope
