#include "core/kernels/item_functions.h"
#include "core/text/number_text.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/strokes.h"
#include "ui/views/common/item_painting.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

#include <QCoreApplication>
#include <QPainter>
#include <map>

namespace kernelscope {

namespace {

using namespace math;

/// Weisfeiler and Lehman's recolouring of two graphs, with the colours numbered in the order of their first
/// use.
struct Recolouring {
    /// For each of the two graphs, a number for each node.
    using Round = std::array<std::vector<std::size_t>, 2>;

    Recolouring(const std::array<const Graph*, 2>& graphs, std::size_t last) : rounds(last + 1) {
        const std::array hashes{weisfeilerLehmanColours(*graphs[0], last),
                                weisfeilerLehmanColours(*graphs[1], last)};
        std::map<std::uint64_t, std::size_t> numbers;
        for (std::size_t round = 0; round <= last; ++round) {
            std::map<std::size_t, std::array<std::size_t, 2>>& tally = counts.emplace_back();
            for (std::size_t k = 0; k < 2; ++k) {
                for (const std::uint64_t hash : hashes[k][round]) {
                    rounds[round][k].push_back(numbers.try_emplace(hash, numbers.size() + 1).first->second);
                    ++tally[rounds[round][k].back()][k];
                }
            }
        }
    }

    /// What one round adds to the kernel.
    std::size_t product(std::size_t round) const {
        std::size_t sum = 0;
        for (const auto& [colour, count] : counts[round]) {
            sum += count[0] * count[1];
        }
        return sum;
    }

    std::vector<Round> rounds;
    std::vector<std::map<std::size_t, std::array<std::size_t, 2>>> counts; ///< of each colour, in each round
};

class RecolouringContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(RecolouringContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& /*monitor*/) {
        const Dataset& data = request.frame->run().scene.data;
        if (data.kind() != ItemKind::Graph || data.size() == 0) {
            return whyUnavailable(tr("This view is for graphs."),
                                  tr("Data › More… has some among the examples beyond the plane."));
        }
        return std::make_shared<RecolouringContent>(request.frame->shown);
    }

    explicit RecolouringContent(RunPointer run) : run_(std::move(run)) {}

    void paint(ViewPainter& out) const override {
        const Dataset& data = run_->scene.data;
        const std::array<std::size_t, 2> pair = pairInFocus(data, out.state().focus);
        const std::array graphs{&data.points()[pair[0]].item->graph(), &data.points()[pair[1]].item->graph()};
        const std::size_t round = out.state().settings.whole("round");
        const Recolouring colours(graphs, round);
        const auto below = [&](ViewPainter& on) {
            paintColours(on, colours, graphs, round);
            paintSum(on, colours, pair, round);
        };
        if (!out.inHall()) {
            out.splitIfWide(0.6);
        }
        out.heading(round == 0 ? tr("Round 0: the labels") : tr("Round %1").arg(round),
                    tr("select a graph, or a Gram cell"));
        const QRectF both =
            out.take(out.inHall() ? out.roomAbove(below) : std::min(out.width() / 2, out.room()) + 6)
                .adjusted(1, 1, -1, -6);
        for (std::size_t k = 0; k < 2; ++k) {
            const QRectF half(k == 0 ? both.left() : both.center().x() + 2, both.top(), both.width() / 2 - 2,
                              both.height());
            paintPlate(out.painter(), out.theme(), half, QPen(out.theme().rule));
            GraphDrawing drawing(*graphs[k], half.adjusted(8, 8, -8, -8));
            for (const std::size_t colour : colours.rounds[round][k]) {
                drawing.fills.push_back(numberedColour(out.theme(), colour));
                drawing.titles.push_back(QString::number(colour));
            }
            paintGraph(out, std::move(drawing), out.theme().ink);
            out.label(vec("x").sub(pointNumber(pair[k])), half.topLeft() + QPointF(17, 13), 16);
        }
        out.nextColumn();
        below(out);
    }

private:
    static void paintSum(ViewPainter& out, const Recolouring& colours, std::array<std::size_t, 2> pair,
                         std::size_t round) {
        Formula sum = text("wl") + brackets(vec("x").sub(pointNumber(pair[0])) + text(", ") +
                                            vec("x").sub(pointNumber(pair[1])));
        std::size_t total = 0;
        for (std::size_t earlier = 0; earlier <= round; ++earlier) {
            sum += op(earlier == 0 ? "=" : "+") + text(countText(colours.product(earlier)));
            total += colours.product(earlier);
        }
        std::vector<Formula> lines{round == 0 ? sum : sum + op("=") + text(countText(total))};
        if (!out.inHall()) {
            lines.insert(lines.begin(), say(tr("With rounds=%1, a term for each round:").arg(round)));
        }
        out.card(lines);
    }

    /// The colour before this round of a node that has `colour` now, and those of its neighbours.
    static QString meaningOf(std::size_t colour, const Recolouring& colours,
                             const std::array<const Graph*, 2>& graphs, std::size_t round) {
        const std::size_t k = colours.counts[round].at(colour)[0] > 0 ? 0 : 1;
        const std::vector<std::size_t>& now = colours.rounds[round][k];
        const auto node = static_cast<std::size_t>(std::ranges::find(now, colour) - now.begin());
        if (round == 0) {
            return graphs[k]->labels[node].empty() ? tr("no label")
                                                   : toQString(graphs[k]->labels[node]).left(12);
        }
        const std::vector<std::size_t>& before = colours.rounds[round - 1][k];
        const std::vector<std::vector<Node>> neighbours = graphs[k]->neighbours();
        std::vector<std::size_t> around(neighbours[node].size());
        std::ranges::transform(neighbours[node], around.begin(),
                               [&before](Node next) { return before[next]; });
        std::ranges::sort(around);
        QStringList names;
        std::ranges::transform(around, std::back_inserter(names),
                               [](std::size_t number) { return QString::number(number); });
        return around.empty() ? tr("%1 alone").arg(before[node])
                              : tr("%1 beside %2").arg(before[node]).arg(names.join(", "));
    }

    static void paintColours(ViewPainter& out, const Recolouring& colours,
                             const std::array<const Graph*, 2>& graphs, std::size_t round) {
        const std::size_t mostListed = out.inHall() ? 6 : 10;
        std::vector<std::pair<std::size_t, std::array<std::size_t, 2>>> listed(colours.counts[round].begin(),
                                                                               colours.counts[round].end());
        const std::size_t unlisted = listed.size() - std::min(listed.size(), mostListed);
        if (out.inHall()) {
            // Only the colours that both graphs have add to the kernel.
            std::ranges::stable_partition(
                listed, [](const auto& entry) { return entry.second[0] * entry.second[1] > 0; });
            out.caption(tr("Colour counts, multiplied"),
                        unlisted > 0 ? tr("and %1 more").arg(unlisted) : QString());
        } else {
            out.heading(tr("Its colours"), tr("counts, multiplied"));
        }
        listed.resize(listed.size() - unlisted);
        QRectF line;
        bool isSecond = true;
        for (const auto& [colour, count] : listed) {
            isSecond = out.inHall() && !isSecond;
            line = isSecond ? line.translated(line.width() + 18, 0) : out.take(24);
            line.setWidth(out.inHall() ? out.width() / 2 - 9 : out.width());
            QPainter& painter = out.painter();
            painter.setPen(Qt::NoPen);
            painter.setBrush(numberedColour(out.theme(), colour));
            painter.drawEllipse(QPointF(line.left() + 12, line.center().y()), 11, 11);
            painter.setPen(out.theme().ink);
            painter.setFont(theme::textFont(13));
            const QString meaning = meaningOf(colour, colours, graphs, round);
            const QString product =
                QString("%1 · %2 = %3").arg(count[0]).arg(count[1]).arg(count[0] * count[1]);
            painter.drawText(QRectF(line.left(), line.top(), 24, line.height()),
                             Qt::AlignCenter | Qt::TextDontClip, QString::number(colour));
            painter.drawText(
                line.adjusted(32, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                painter.fontMetrics().elidedText(meaning, Qt::ElideRight,
                                                 qRound(line.width()) - 38 -
                                                     painter.fontMetrics().horizontalAdvance(product)));
            painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, product);
            out.note(say(QString::number(colour) + ": " + meaning + ": " + product));
        }
        out.prose(unlisted > 0 ? tr("and %1 more").arg(unlisted) : QString());
        out.take(6);
    }

    RunPointer run_;
};

} // namespace

ViewType recolouringViewType() {
    return {{"recolouring",
             "recoloring",
             translated("Recolouring"),
             translated("Weisfeiler and Lehman's colours of two graphs, round by round."),
             false,
             {{.key = "round",
               .title = translated("round"),
               .help = translated(
                   "In each round, a node's new colour stands for its old one and those of its neighbours."),
               .kind = Parameter::Kind::Whole,
               .initial = 0,
               .allowed = {0, 20},
               .scale = Parameter::Scale::Linear,
               .slider = {0, 5}}}},
            RecolouringContent::make};
}

} // namespace kernelscope
