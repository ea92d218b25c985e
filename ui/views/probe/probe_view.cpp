#include "core/analysis/probe.h"
#include "core/io/text_files.h"
#include "core/model/model_formula.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/session/session.h"
#include "ui/style/theme.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/common/view_tab.h"
#include "ui/widgets/controls.h"

#include <QVBoxLayout>

#include <QLineEdit>
#include <numeric>

namespace kernelscope {

namespace {

constexpr std::size_t mostLabelled = 10;
constexpr std::size_t mostUnits = 60;

/// What the story of a learner without weights says of the probe.
class ToldProbeContent final : public ViewContent {
public:
    explicit ToldProbeContent(Card card) : card_(std::move(card)) {}

    void paint(ViewPainter& out) const override {
        out.heading(toQString(card_.title));
        out.card(card_.lines);
    }

private:
    Card card_;
};

class ProbeContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(ProbeContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& /*monitor*/) {
        if (!request.frame->now) {
            return noModel(request.frame->run());
        }
        if (request.frame->weights() == nullptr) {
            Card card =
                request.frame->run().story->atProbe(*request.frame->now, request.probe.value_or(Vec2{})).card;
            return card.lines.empty() ? noWeights() : std::make_shared<ToldProbeContent>(std::move(card));
        }
        auto content = std::make_shared<ProbeContent>();
        content->frame_ = request.frame;
        content->x_ = request.probe.value_or(Vec2{});
        content->reading_ = probeAt(*request.frame->weights(), content->x_);
        if (!std::isfinite(content->reading_.f)) {
            return whyUnavailable(tr("f overflows at the probe."),
                                  tr("Move the probe nearer to the points."));
        }
        return content;
    }

    static QWidget* widget(Session& session, const ViewType& type) {
        QPushButton* bump = makeButton(
            ButtonRole::Toggle, tr("Show the selected point's bump"),
            tr("Shade the canvas by k(xᵢ, ·) for the selected point: what its hidden unit responds to."));
        ViewState* views = &session.views();
        QObject::connect(bump, &QPushButton::clicked, views,
                         [views](bool on) { views->set(views->canvas(), "bump", on ? 1 : 0); });
        QObject::connect(views, &ViewState::changed, bump, [views, bump] {
            bump->setChecked(views->settingsOf(views->canvas()).isOn("bump"));
        });
        QLineEdit* field = makeProbeField(session);
        QWidget* row = makeRow();
        row->layout()->addWidget(bump);
        row->layout()->addWidget(field);
        const auto showControls = [&session, bump, field] {
            bump->setVisible(!session.document().scene().data.hasItems());
            field->setVisible(session.document().scene().data.kind() == ItemKind::String);
        };
        QObject::connect(&session.document(), &Document::changed, row, showControls);
        showControls();
        return controlsOver(row, new ContentView(session, type));
    }

    void paint(ViewPainter& out) const override {
        const auto part = out.state().settings.word<ProbePart>("show");
        if (part == ProbePart::All && !out.inHall()) {
            paintAll(out);
            return;
        }
        out.keepBrief();
        const auto bars = [this](ViewPainter& on) {
            paintSum(on);
            paintBars(on, on.room() - 8);
        };
        const auto network = [this](ViewPainter& on) {
            on.caption(tr("f as a network"), unitCount());
            paintNetwork(on, on.room());
        };
        // Each labelled term needs a line in both parts.
        const double rows = isLabelled() ? static_cast<double>(reading_.parts.size()) : 0;
        if (part == ProbePart::Network) {
            network(out);
        } else if (part == ProbePart::All && out.width() >= 470) {
            out.columns(0.48, out.room(), bars, network);
        } else if (part == ProbePart::All && out.room() >= std::max(370.0, 200 + 44 * rows)) {
            out.rows(0.53, bars, network);
        } else {
            bars(out);
        }
    }

private:
    using Part = ProbeReading::Part;

    void paintSum(ViewPainter& out) const {
        using namespace math;
        out.heading(tr("f at the probe, term by term"));
        out.formula(var("f") +
                    brackets(decimal(x_.x1) + (isRegression() ? Formula() : text(", ") + decimal(x_.x2))) +
                    op("=") + text("Σ") + term(var("i")) + op("+") + var("b") + op("=") + number(reading_.f));
    }

    QString unitCount() const {
        return reading_.parts.size() > mostUnits
                   ? tr("the %1 largest of %2 units")
                         .arg(mostUnits)
                         .arg(toQString(countText(reading_.parts.size())))
                   : toQString(countText(reading_.parts.size(), translated("hidden unit"),
                                         translated("hidden units")));
    }

    void paintAll(ViewPainter& out) const {
        out.splitIfWide();
        paintSum(out);
        const double rows = static_cast<double>(reading_.parts.size()) + 2;
        const double room = out.isWide() ? out.room() - 60 : (out.room() - 130) * 0.5;
        paintBars(out, isLabelled() ? std::clamp(room, 19 * rows, 30 * rows) : std::max(room, 160.0));
        out.card({detail(out.state().focus)}, 56);
        out.nextColumn();
        out.heading(tr("The same as a network"), unitCount());
        paintNetwork(out, std::clamp(out.room() - 2, isLabelled() ? 26 * rows : 200,
                                     std::max(out.isWide() ? 600.0 : 420.0, 26 * rows)));
    }

    static QLineEdit* makeProbeField(Session& session) {
        auto* field = new QLineEdit;
        field->setAccessibleName(tr("Probe string"));
        field->setPlaceholderText(tr("Type a string, or select one"));
        field->setMaxLength(static_cast<int>(limits::letters) / 2);
        ViewState* views = &session.views();
        QObject::connect(field, &QLineEdit::textEdited, views, [views](const QString& text) {
            views->setProbeItem(text.isEmpty() ? nullptr : makeItem(composedText(text)));
        });
        QObject::connect(views, &ViewState::changed, field, [views, field] {
            const ItemPointer& item = views->probeItem();
            const std::string text = item && item->kind() == ItemKind::String ? item->string() : "";
            if (text != composedText(field->text())) {
                field->setText(toQString(text));
            }
        });
        return field;
    }

    bool isRegression() const { return frame_->run().rules.task == Task::Regression; }
    bool isLabelled() const { return reading_.parts.size() <= mostLabelled; }
    const Point& pointOf(const Part& part) const { return frame_->run().scene.data.points()[part.point]; }

    QColor colourOf(const Part& part, const Theme& theme) const {
        if (frame_->run().rules.classifies()) {
            return theme.classColour(pointOf(part).classIndex);
        }
        return part.coef > 0 ? theme.accent : theme.green;
    }

    Formula term(const Formula& index) const {
        using namespace math;
        return weightSymbol(frame_->run().rules, index) + text(" ") + var("k") +
               brackets(vec("x").sub(index) + text(", ") + vec("x"));
    }

    Formula detail(const Focus& focus) const {
        using namespace math;
        const auto index = focus.indexIn(frame_->run().scene.data);
        const auto found = std::ranges::find(reading_.parts, index,
                                             [](const Part& part) { return std::optional(part.point); });
        if (found != reading_.parts.end()) {
            return term(pointNumber(found->point)) + op("=") + factor(found->coef) + text("·") +
                   factor(found->kernel) + op("=") + number(found->value());
        }
        return say(index
                       ? tr("Point %1 has α = 0, so it adds nothing.").arg(*index + 1)
                       : tr("Each bar starts where the one above it ends. Point at one for its arithmetic."));
    }

    // A waterfall: the terms tip to tail, then b, then their sum from 0.
    void paintBars(ViewPainter& out, double height) const {
        using namespace math;
        const QRectF area = out.take(height + 8).adjusted(1, 1, -1, -7);
        QPainter& painter = out.painter();
        paintPlate(painter, out.theme(), area, QPen(out.theme().rule));
        const auto count = static_cast<double>(reading_.parts.size());
        const double wide = isLabelled() ? (area.height() - 8) / (count + 2) : 22;
        const double thin = isLabelled() ? wide : (area.height() - 8 - 2 * wide) / count;
        Interval range{std::min(0.0, reading_.f), std::max(0.0, reading_.f)};
        double sum = 0;
        for (const Part& part : reading_.parts) {
            sum += part.value();
            range = {std::min(range.low, sum), std::max(range.high, sum)};
        }
        const auto along = [&](double value) {
            return area.left() + 44 +
                   (area.width() - 122) *
                       (range.high > range.low ? (value - range.low) / (range.high - range.low) : 0.5);
        };
        painter.fillRect(QRectF(along(0) - 0.5, area.top() + 3, 1, area.height() - 6), out.theme().ghost);
        double y = area.top() + 4;
        const auto bar = [&](double from, double change, double pitch, const QColor& colour,
                             const Formula& name) {
            const double gap = pitch > 4 ? 0.15 * pitch : 0;
            painter.fillRect(QRectF(std::min(along(from), along(from + change)), y + gap,
                                    std::max(1.0, std::abs(along(from + change) - along(from))),
                                    std::max(pitch - 2 * gap, 0.6)),
                             colour);
            if (!name.empty()) {
                out.label(name, {area.left() + 24, y + pitch / 2}, 16);
                out.label(number(change), {area.right() - 38, y + pitch / 2}, 15);
                out.note(name + text(": ") + number(change));
            }
            y += pitch;
        };
        sum = 0;
        for (const Part& part : reading_.parts) {
            if (out.state().focus.lights(pointOf(part).id)) {
                painter.fillRect(
                    QRectF(area.left() + 2, y - (thin < 4 ? 1.5 : 0), area.width() - 4, std::max(thin, 4.0)),
                    theme::translucent(out.theme().highlight, 70));
            }
            bar(std::exchange(sum, sum + part.value()), part.value(), thin, colourOf(part, out.theme()),
                isLabelled() ? vec("x").sub(pointNumber(part.point)) : Formula());
        }
        bar(sum, reading_.bias, wide, out.theme().ghost, var("b"));
        bar(0, reading_.f, wide, out.theme().ink, var("f"));
        std::vector<std::size_t> all(reading_.parts.size());
        std::iota(all.begin(), all.end(), 0);
        link(out, {area.left(), area.top() + 4, area.width(), thin * count}, all);
    }

    std::vector<std::size_t> shownUnits() const {
        std::vector<std::size_t> units(reading_.parts.size());
        std::iota(units.begin(), units.end(), 0);
        std::ranges::stable_sort(units, std::greater(),
                                 [this](std::size_t k) { return std::abs(reading_.parts[k].value()); });
        units.resize(std::min(units.size(), mostUnits));
        std::ranges::sort(units);
        return units;
    }

    // A unit's shade is its response k(xᵢ, x), and the line that leaves it is its weight αᵢyᵢ.
    void paintNetwork(ViewPainter& out, double height) const {
        using namespace math;
        const QRectF area = out.take(height).adjusted(1, 1, -1, -1);
        QPainter& painter = out.painter();
        paintPlate(painter, out.theme(), area, QPen(out.theme().rule));
        const std::vector<std::size_t> units = shownUnits();
        const QRectF layer(area.left() + 0.3 * area.width(), area.top() + 28, 0.25 * area.width(),
                           area.height() - 36);
        const double pitch = layer.height() / std::max<double>(1, static_cast<double>(units.size()));
        const std::array inputs{QPointF(area.left() + 24, layer.center().y() - 30),
                                QPointF(area.left() + 24, layer.center().y() + 30)};
        const QPointF output(area.right() - 28, layer.center().y());
        const QSizeF unitSize = isLabelled() ? QSizeF(62, std::min(out.isBrief() ? 30.0 : 26.0, pitch - 3))
                                             : QSizeF(22, std::min(14.0, pitch - 1));
        double strongest = leastDivisor;
        double heaviest = leastDivisor;
        for (const std::size_t k : units) {
            strongest = std::max(strongest, std::abs(reading_.parts[k].kernel));
            heaviest = std::max(heaviest, std::abs(reading_.parts[k].coef));
        }
        double y = layer.top() - pitch / 2;
        for (const std::size_t k : units) {
            const Part& part = reading_.parts[k];
            QRectF unit({}, unitSize);
            unit.moveCenter({layer.center().x() - 10, y += pitch});
            const bool lit = out.state().focus.lights(pointOf(part).id);
            painter.setPen(QPen(out.theme().track, 1));
            painter.drawLines({QLineF(inputs[0], {unit.left(), y}),
                               QLineF(inputs[isRegression() ? 0 : 1], {unit.left(), y})});
            const double weight = std::abs(part.coef) / heaviest;
            const QColor colour = colourOf(part, out.theme());
            painter.setPen(isLabelled() ? QPen(colour, 1 + 2 * weight)
                                        : QPen(theme::translucent(colour, qRound(40 + 215 * weight)), 1));
            const QPointF bend(
                unit.right() + (isLabelled() ? std::min(62.0, output.x() - unit.right() - 30) : 0), y);
            painter.drawLines({QLineF({unit.right(), y}, bend), QLineF(bend, output)});
            const QColor shade = theme::mixed(out.theme().paper, out.theme().accent,
                                              (isLabelled() ? 0.4 : 1) * std::abs(part.kernel) / strongest);
            painter.fillRect(lit ? unit.adjusted(-2, -2, 2, 2) : unit,
                             lit ? out.theme().highlight : out.theme().ghost);
            painter.fillRect(unit.adjusted(1, 0.6, -1, -0.6), shade);
            if (isLabelled()) {
                out.label(number(part.kernel), unit.center(), handText(part.kernel).size() > 8 ? 12 : 15);
                out.label(number(part.coef), {(unit.right() + bend.x()) / 2 + 2, y - 10}, 14);
            }
        }
        out.label(var("k") + brackets(vec("x").sub(var("i")) + text(", ") + vec("x")),
                  {layer.center().x() - 10, area.top() + 15}, 16, out.theme().muted);
        out.label(weightSymbol(frame_->run().rules, var("i")), {layer.center().x() + 54, area.top() + 15}, 16,
                  out.theme().muted);
        paintEnds(out, inputs, output);
        link(out, {area.left() + 44, layer.top(), area.width() - 96, layer.height()}, units);
    }

    void paintEnds(ViewPainter& out, const std::array<QPointF, 2>& inputs, QPointF output) const {
        using namespace math;
        const QPointF bias = output + QPointF(0, out.isBrief() ? 44 : 62);
        out.painter().setPen(QPen(out.theme().ghost, 1.5));
        out.painter().drawLine(bias, output);
        for (const auto& [at, name] : {std::pair(inputs[0], var("x").sub(text("1"))),
                                       {inputs[1], var("x").sub(text("2"))},
                                       {bias, var("b")},
                                       {output, var("f")}}) {
            out.painter().setPen(QPen(out.theme().ink, 1.4));
            out.painter().setBrush(out.theme().paper);
            out.painter().drawEllipse(at, 15, 15);
            out.label(name, at, 17);
        }
    }

    void link(ViewPainter& out, const QRectF& rows, const std::vector<std::size_t>& parts) const {
        std::vector<PointId> ids(parts.size());
        std::ranges::transform(parts, ids.begin(),
                               [this](std::size_t k) { return pointOf(reading_.parts[k]).id; });
        if (!ids.empty()) {
            out.addHotspot(rows, [ids, rows](QPointF at) {
                const double row = (at.y() - rows.top()) / rows.height() * static_cast<double>(ids.size());
                return Pointed{{ids[std::min(static_cast<std::size_t>(row), ids.size() - 1)]}};
            });
        }
    }

    FramePointer frame_;
    Vec2 x_;
    ProbeReading reading_;
};

} // namespace

ViewType probeViewType() {
    ViewType type{
        {"probe",
         "",
         translated("Probe"),
         translated("f at one place, as a sum of bars and as a network."),
         true,
         {partParameter({{"bars", translated("The Bars"), ""}, {"network", translated("The Network"), ""}})}},
        ProbeContent::make,
        ProbeContent::widget};
    type.needsProbe = true;
    return type;
}

} // namespace kernelscope
