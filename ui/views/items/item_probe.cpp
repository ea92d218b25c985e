#include "core/analysis/probe.h"
#include "core/model/item_models.h"
#include "core/text/number_text.h"
#include "ui/paint/strokes.h"
#include "ui/views/common/item_painting.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

#include <QCoreApplication>
#include <QPainter>

namespace kernelscope {

namespace {

using namespace math;

/// f at one item, taken apart by its letters or nodes, by features, and by support vectors.
class ItemProbeContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(ItemProbeContent)

public:
    ItemProbeContent(const ContentRequest& request, const Monitor& monitor)
        : frame_(request.frame), probe_{.item = request.probeItem} {
        const Snapshot& now = *frame_->now;
        const Dataset& data = run().scene.data;
        reading_ = now.weights ? probeAt(now, probe_.item) : ProbeReading{.f = now.of(probe_)};
        std::ranges::stable_sort(reading_.parts, std::greater(),
                                 [](const ProbeReading::Part& part) { return std::abs(part.value()); });
        const auto own = std::ranges::find(data.points(), probe_.item, &Point::item);
        name_ = own == data.points().end()
                    ? vec("x")
                    : vec("x").sub(pointNumber(static_cast<std::size_t>(own - data.points().begin())));
        probe_.classIndex = own == data.points().end() ? data.classOfSign(reading_.f) : own->classIndex;
        if (now.weights && (data.kind() == ItemKind::String || data.kind() == ItemKind::Graph)) {
            findFeatures(dynamic_cast<const ItemProbeContent*>(request.previous.get()), monitor);
        }
        const std::vector<double> w = weightVector(now);
        for (std::size_t k = 0; k < w.size(); ++k) {
            heaviest_.push_back({data.form().features[k], w[k]});
        }
        keepHeaviest();
    }

    void paint(ViewPainter& out) const override {
        const auto part = out.state().settings.word<ProbePart>("show");
        if (part == ProbePart::All && !out.inHall()) {
            paintAll(out);
            return;
        }
        out.keepBrief();
        const Dataset& data = run().scene.data;
        const auto item = [&](ViewPainter& on) {
            const double height = on.roomAbove([this](ViewPainter& under) { under.formula(sum()); });
            paintItem(on, name_, probe_, data.form(), {shares_, colourOf(on, 1), colourOf(on, -1)}, height);
            on.formula(sum());
        };
        const auto bars = [&](ViewPainter& on) {
            if (part == ProbePart::Network || heaviest_.empty()) {
                paintTerms(on);
            } else {
                on.caption(tr("The heaviest features"), "w");
                paintBars(on, heaviest_, {});
            }
        };
        if (isDrawn(data.form()) && out.width() > 1.3 * out.room()) {
            out.columns(0.45, out.room(), item, bars);
        } else {
            out.rows(0.5, item, bars);
        }
    }

private:
    static constexpr std::size_t mostBars = 8;
    static constexpr double leastPitch = 21;

    Formula sum() const {
        Formula start = var("f") + brackets(name_) + op("=");
        if (frame_->now->weights) {
            start += number(snapToZero(reading_.f - reading_.bias, std::abs(reading_.bias))) + op("+") +
                     var("b") + op("=");
        }
        return start + number(reading_.f);
    }

    void paintAll(ViewPainter& out) const {
        const Dataset& data = run().scene.data;
        out.splitIfWide();
        out.heading(tr("f at the probe"),
                    data.kind() == ItemKind::String ? QString() : tr("select an item to probe it"));
        paintItem(out, name_, probe_, data.form(), {shares_, colourOf(out, 1), colourOf(out, -1)});
        out.formula(sum());
        if (!shares_.empty()) {
            out.prose(data.kind() == ItemKind::String ? tr("Each letter is coloured by its share of f − b, "
                                                           "in the colour of the class that it speaks for.")
                                                      : tr("Each node is coloured by its share of f − b, in "
                                                           "the colour of the class that it speaks for."));
        }
        out.prose(whyNoShares_);
        if (!heaviest_.empty()) {
            out.heading(tr("The features of largest weight"), "w");
            paintBars(out, heaviest_, {});
        }
        out.nextColumn();
        paintTerms(out);
    }

    const Run& run() const { return frame_->run(); }
    QColor colourOf(const ViewPainter& out, double sign) const {
        if (run().rules.classifies()) {
            return out.theme().classColour(run().scene.data.classOfSign(sign));
        }
        return sign > 0 ? out.theme().accent : out.theme().green;
    }

    // While the user types a probe, w stays the same.
    void findFeatures(const ItemProbeContent* previous, const Monitor& monitor) {
        const ItemFeatures features(run().scene.kernel, run().scene.data);
        if (previous != nullptr && previous->frame_->now == frame_->now) {
            w_ = previous->w_;
        } else if (auto w = features.weights(*frame_->weights(), monitor)) {
            w_ = std::make_shared<const ItemFeatures::Vector>(std::move(*w));
        }
        const auto occurrences = w_ ? features.of(*probe_.item) : std::nullopt;
        if (occurrences) {
            shares_ = ItemFeatures::product(*probe_.item, *occurrences, *w_).shares;
        } else {
            whyNoShares_ =
                tr("The features are not listed: they are too many, or not all their letters are known.");
        }
        if (w_) {
            std::ranges::transform(*w_, std::back_inserter(heaviest_), [](const auto& entry) {
                return ItemFeatures::Term{entry.second.name, entry.second.value};
            });
        }
    }

    // Weights that look the same are in the order of their names.
    void keepHeaviest() {
        std::erase_if(heaviest_, [](const ItemFeatures::Term& term) { return term.first == 0; });
        const auto last = heaviest_.begin() + std::min<std::ptrdiff_t>(std::ssize(heaviest_), mostBars);
        std::ranges::partial_sort(heaviest_, last, {}, [](const ItemFeatures::Term& term) {
            return std::pair(-static_cast<float>(std::abs(term.first)), std::string_view(term.name));
        });
        heaviest_.erase(last, heaviest_.end());
    }

    static std::size_t barsFitting(const ViewPainter& out, double height) {
        const auto fitting = static_cast<std::size_t>(std::max((height - 14) / leastPitch, 1.0));
        return out.isBrief() ? std::min(fitting, mostBars) : mostBars;
    }

    void paintTerms(ViewPainter& out) const {
        const Dataset& data = run().scene.data;
        std::vector<ItemFeatures::Term> bars;
        const std::size_t most = barsFitting(out, out.room() - 32);
        std::vector<PointId> ids;
        const auto add = [&](std::size_t point, double value) {
            const Point& own = data.points()[point];
            if (bars.size() < most) {
                const std::string text = data.kind() == ItemKind::String ? itemText(*own.item, 14) : "";
                bars.push_back(
                    {translated("x%1  %2", subscriptText(std::to_string(point + 1)), text), value});
                ids.push_back(own.id);
            }
        };
        if (const auto* nearest = dynamic_cast<const NearestItems*>(frame_->now->model.get())) {
            out.caption(tr("Its nearest items"), "y");
            for (const std::size_t point : nearest->neighboursOf(probe_.item)) {
                add(point, run().set->labels[point]);
            }
        } else {
            out.caption(reading_.parts.size() > most
                            ? tr("The %1 largest of %2 terms").arg(most).arg(reading_.parts.size())
                            : tr("The terms"),
                        "coef · k");
            for (const ProbeReading::Part& part : reading_.parts) {
                add(part.point, part.value());
            }
        }
        paintBars(out, bars, ids);
    }

    /// With `ids`, each bar stands for an item.
    void paintBars(ViewPainter& out, std::span<const ItemFeatures::Term> bars,
                   const std::vector<PointId>& ids) const {
        bars = bars.first(std::min(bars.size(), ids.empty() ? barsFitting(out, out.room()) : mostBars));
        const double pitch =
            out.isBrief()
                ? std::clamp((out.room() - 14) / std::max<double>(1, static_cast<double>(bars.size())),
                             leastPitch, 90.0)
                : leastPitch;
        const double thickness = std::min(pitch - 8, 36.0);
        const int size = pitch >= 26 && out.width() > 350 ? 16 : 13;
        const QRectF area = out.take(pitch * static_cast<double>(bars.size()) + 14).adjusted(1, 1, -1, -5);
        QPainter& painter = out.painter();
        paintPlate(painter, out.theme(), area, QPen(out.theme().rule));
        double largest = leastDivisor;
        for (const ItemFeatures::Term& bar : bars) {
            largest = std::max(largest, std::abs(bar.first));
        }
        const double names =
            (out.isBrief() && ids.empty() && run().scene.data.kind() == ItemKind::String ? 0.25 : 0.45) *
            area.width();
        const double reach = (area.width() - names - 80) / 2;
        for (std::size_t k = 0; k < bars.size(); ++k) {
            const QRectF line(area.left() + 8, area.top() + 4 + pitch * static_cast<double>(k),
                              area.width() - 16, pitch);
            const Formula name =
                featureName(bars[k].name, ids.empty() ? run().scene.data.kind() : ItemKind::Point);
            if (!ids.empty()) {
                painter.fillRect(line, theme::translucent(out.theme().highlight,
                                                          out.state().focus.lights(ids[k]) ? 60 : 0));
                out.addHotspot(line, [id = ids[k]](QPointF) { return Pointed{{id}}; });
            }
            painter.setPen(out.theme().ink);
            painter.setFont(theme::textFont(size));
            painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(toQString(plainText(name)), Qt::ElideRight,
                                                              qRound(names) - 8));
            painter.fillRect(QRectF(area.left() + names + reach, line.center().y() - thickness / 2,
                                    reach * bars[k].first / largest, thickness)
                                 .normalized(),
                             colourOf(out, bars[k].first));
            out.label(decimal(bars[k].first), {line.right() - 32, line.center().y()}, size > 13 ? 17 : 15);
            out.note(name + text(": ") + decimal(bars[k].first));
        }
    }

    FramePointer frame_;
    Point probe_;
    Formula name_;
    ProbeReading reading_;
    std::shared_ptr<const ItemFeatures::Vector> w_;
    std::vector<ItemFeatures::Term> heaviest_;
    std::vector<double> shares_;
    QString whyNoShares_;
};

} // namespace

ContentPointer makeItemProbe(const ContentRequest& request, Monitor& monitor) {
    if (!request.frame->now || !request.probeItem) {
        return noModel(request.frame->run());
    }
    return std::make_shared<ItemProbeContent>(request, monitor);
}

} // namespace kernelscope
