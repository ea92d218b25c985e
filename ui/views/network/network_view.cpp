#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/strokes.h"
#include "ui/style/typeset.h"
#include "ui/views/common/thumbnail.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// The network as a diagram with a picture of each unit, and its weights as a table.
class NetworkContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(NetworkContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Frame& frame = *request.frame;
        if (frame.run().rules.hiddenUnits == 0) {
            return whyUnavailable(
                tr("This view belongs to the neural network."),
                tr("Choose it under Learner › More… The Probe tab draws a kernel machine as a network."));
        }
        return frame.now ? std::make_shared<NetworkContent>(frame, monitor) : noModel(frame.run());
    }

    NetworkContent(const Frame& frame, const Monitor& monitor)
        : network_(frame.now->network), output_(frame.run(), *frame.now, *frame.request.theme, 200, monitor) {
        for (std::size_t j = 0; j < network_->size(); ++j) {
            const HiddenUnit unit = network_->unit(j);
            // With no f at the points, every unit is shaded on the same scale.
            const Snapshot alone{
                .model = std::make_shared<Network>(std::vector{unit.u.x1, unit.u.x2, unit.c, 1.0, 0.0})};
            units_.emplace_back(frame.run(), alone, *frame.request.theme,
                                network_->size() <= mostLabelled ? 200 : 80, monitor);
        }
    }

    void paint(ViewPainter& out) const override {
        const auto count = static_cast<double>(network_->size());
        if (!out.inHall()) {
            out.splitIfWide(0.6);
        }
        out.caption(tr("The network"), toQString(countText(network_->size(), translated("hidden unit"),
                                                           translated("hidden units"))));
        if (out.inHall()) {
            const bool hasTable = network_->size() <= mostLabelled && out.room() >= 440;
            const auto below = [&](ViewPainter& on) {
                on.key({{{Series::Style::Line, on.theme().accent}, say(tr("positive weight"))},
                        {{Series::Style::Dashed, on.theme().muted}, say(tr("negative weight"))}});
                if (hasTable) {
                    paintTable(on);
                }
            };
            paintDiagram(out, out.take(out.roomAbove(below)).adjusted(1, 1, -1, -3));
            below(out);
            return;
        }
        const double room =
            out.isWide() ? out.room() - 4
                         : std::max(out.room() - 110 - std::min(count, 8.0) * rowHeight, 0.6 * out.room());
        paintDiagram(out,
                     out.take(std::max(14 * count, out.isWide() ? room : std::min(room, 60 + 110 * count)))
                         .adjusted(1, 1, -1, -1));
        out.nextColumn();
        out.take(6);
        paintTable(out);
        out.prose(tr("A unit is h = tanh(u₁x₁ + u₂x₂ + c). A thick line is a large weight, and a dashed one "
                     "a negative weight."));
    }

private:
    static constexpr std::size_t mostLabelled = 4;
    static constexpr double rowHeight = 20;

    void paintDiagram(ViewPainter& out, const QRectF& area) const {
        using namespace math;
        paintPlate(out.painter(), out.theme(), area, QPen(out.theme().rule));
        const double pitch = (area.height() - 12) / static_cast<double>(network_->size());
        const double outputSide = std::min(0.24 * area.width(), 0.5 * area.height());
        const double side = std::min(pitch > 30 ? 0.86 * pitch : pitch - 1.5, 0.22 * area.width());
        const QRectF output(area.right() - 8 - outputSide, area.center().y() - outputSide / 2, outputSide,
                            outputSide);
        const std::array inputs{QPointF(area.left() + 22, area.center().y() - area.height() / 5),
                                QPointF(area.left() + 22, area.center().y() + area.height() / 5)};
        const auto unitArea = [&](std::size_t j) {
            return QRectF(area.left() + 0.44 * area.width() - side / 2,
                          area.top() + 6 + (static_cast<double>(j) + 0.5) * pitch - side / 2, side, side);
        };
        const auto leftOf = [](const QRectF& rect) { return QPointF(rect.left(), rect.center().y()); };

        std::vector<std::pair<QLineF, double>> links;
        for (std::size_t j = 0; j < network_->size(); ++j) {
            const HiddenUnit unit = network_->unit(j);
            links.emplace_back(QLineF(inputs[0], leftOf(unitArea(j))), unit.u.x1);
            links.emplace_back(QLineF(inputs[1], leftOf(unitArea(j))), unit.u.x2);
            links.emplace_back(QLineF(leftOf(unitArea(j)) + QPointF(side, 0), leftOf(output)), unit.v);
        }
        paintLinks(out, links);
        for (std::size_t j = 0; j < network_->size(); ++j) {
            units_[j].paint(out, unitArea(j));
            if (network_->size() <= mostLabelled) {
                // The name keeps to the corner that the unit's line leads away from.
                const QRectF unit = unitArea(j);
                const double y =
                    unit.center().y() > area.center().y() + 1 ? unit.bottom() - 8 : unit.top() + 8;
                out.label(var("h").sub(pointNumber(j)), {unit.right() + 13, y}, 16, out.theme().green);
            }
        }
        output_.paint(out, output);
        out.label(var("f"), {output.center().x(), output.top() - 13}, 18);
        for (std::size_t axis = 0; axis < 2; ++axis) {
            out.painter().setPen(QPen(out.theme().ink, 1.4));
            out.painter().setBrush(out.theme().paper);
            out.painter().drawEllipse(inputs[axis], 15, 15);
            out.label(var("x").sub(pointNumber(axis)), inputs[axis], 17);
        }
    }

    // Widths are on a fixed scale until a weight outgrows it, so that the lines grow as the network trains.
    void paintLinks(ViewPainter& out, const std::vector<std::pair<QLineF, double>>& links) const {
        const double heaviest = std::max(2.0, largestAbsolute(network_->theta()));
        const double widest = network_->size() <= mostLabelled ? 5 : 3;
        for (const auto& [line, weight] : links) {
            QPen pen(weight < 0 ? out.theme().muted : out.theme().accent,
                     0.4 + widest * std::abs(weight) / heaviest, Qt::SolidLine, Qt::FlatCap);
            if (weight < 0) {
                pen.setDashPattern({7 / pen.widthF(), 3 / pen.widthF()});
            }
            out.painter().setPen(pen);
            out.painter().drawLine(line);
        }
    }

    void paintTable(ViewPainter& out) const {
        using namespace math;
        const auto row = [&out](const std::array<Formula, 5>& cells) {
            const QRectF line = out.take(rowHeight);
            const double width = (line.width() - 30) / 4;
            Formula spoken;
            for (std::size_t k = 0; k < cells.size(); ++k) {
                out.label(cells[k],
                          {line.left() + (k == 0 ? 15 : 30 + (static_cast<double>(k) - 0.5) * width),
                           line.center().y()},
                          width < 68 ? 12 : 15);
                spoken += text(k == 0 ? "" : " | ") + cells[k];
            }
            out.note(spoken);
        };
        row({Formula(), var("u").sub(text("1")), var("u").sub(text("2")), var("c"), var("v")});
        for (std::size_t j = 0; j < network_->size(); ++j) {
            const HiddenUnit unit = network_->unit(j);
            row({var("h").sub(pointNumber(j)), decimal(unit.u.x1), decimal(unit.u.x2), decimal(unit.c),
                 decimal(unit.v)});
        }
        out.take(4);
        out.formula(var("f") + op("=") + var("b") + op("+") + text("Σ") + var("v").sub(var("j")) +
                        var("h").sub(var("j")) + text(",   ") + var("b") + op("=") +
                        decimal(network_->bias()),
                    16);
    }

    std::shared_ptr<const Network> network_;
    Thumbnail output_;
    std::vector<Thumbnail> units_;
};

} // namespace

ViewType networkViewType() {
    return {{"network",
             "",
             translated("Network"),
             translated("The neural network's weights, with a picture of each hidden unit."),
             false,
             {}},
            NetworkContent::make};
}

} // namespace kernelscope
