#include "ui/views/steps/hall_cards.h"

#include "ui/views/steps/step_table_layout.h"

namespace kernelscope {

namespace {

constexpr double hallCardPadding = 9;

bool isExplanation(const Formula& line) {
    constexpr std::size_t mostLetters = 36;
    return line.atoms.size() == 1 && line.atoms.front().kind == Atom::Kind::Words &&
           line.atoms.front().text.size() > mostLetters;
}

/// A column of cards whose titles share a gutter.
class HallCards {
public:
    HallCards(const std::vector<Card>& cards, double width, int size, double leading = 0)
        : gap_(std::min(size - 12, 9)), leading_(leading) {
        constexpr double widestGutter = 104;
        for (const Card& card : cards) {
            gutter_ = std::max(gutter_,
                               std::min(laidOutText(toQString(card.title), titleFont()).size().width() + 16,
                                        card.title.empty() ? 0 : widestGutter));
        }
        plates_.reserve(cards.size());
        for (const Card& card : cards) {
            Plate plate{laidOutText(toQString(card.title), titleFont(), std::max(gutter_ - 12, 1.0)),
                        {},
                        card.current};
            for (const Formula& line : stackedAlike(card.lines)) {
                const bool isProse = line.isProse();
                const double indent = line.atoms.front().kind == Atom::Kind::Operator ? 0.6 * size : 0;
                const double room = width - gutter_ - 2 * hallCardPadding - indent;
                plate.lines.emplace_back(
                    isProse ? Typeset(line, size, room)
                            : Typeset::fitted(line, size, std::max(size - 3, hallFormulaSize), room),
                    indent);
                plate.height += plate.lines.back().first.size().height() + leading;
            }
            plate.height = std::round(std::max(plate.height, plate.title.size().height() + 3) + 2 * gap_);
            height_ += plate.height + gap_;
            plates_.push_back(std::move(plate));
        }
    }

    double height() const { return height_; }

    void paint(ViewPainter& out) const {
        QPainter& painter = out.painter();
        const Theme& theme = out.theme();
        for (const Plate& plate : plates_) {
            const QRectF rect = out.take(plate.height + gap_).adjusted(1, 1, -1, 1 - gap_);
            paintPlate(painter, theme, rect, plate.isCurrent ? QPen(theme.accent, 2) : QPen(theme.rule));
            painter.setPen(plate.isCurrent ? theme.accent : theme.muted);
            painter.setFont(titleFont());
            painter.drawStaticText(
                QPointF(rect.left() + hallCardPadding, rect.center().y() - plate.title.size().height() / 2),
                plate.title);
            double y = rect.top() + gap_ - 1 + leading_ / 2;
            for (const auto& [line, indent] : plate.lines) {
                line.paint(painter, {rect.left() + hallCardPadding + gutter_ + indent, y}, theme.ink);
                y += line.size().height() + leading_;
            }
        }
    }

private:
    struct Plate {
        QStaticText title;
        std::vector<std::pair<Typeset, double>> lines; ///< each with its indent
        bool isCurrent = false;
        double height = 0;
    };

    static QFont titleFont() { return theme::textFont(13, QFont::DemiBold); }

    std::vector<Plate> plates_;
    double gap_;
    double leading_;
    double gutter_ = 0;
    double height_ = 0;
};

std::vector<Card> briefCards(const StepCards& cards, StepPart part) {
    std::vector<Card> shown =
        part == StepPart::Model && !cards.model().empty() ? std::vector<Card>() : cards.step();
    for (Card& card : shown) {
        if (!std::ranges::all_of(card.lines, isExplanation)) {
            std::erase_if(card.lines, isExplanation);
        }
    }
    if (part != StepPart::Step && !cards.model().empty()) {
        shown.push_back({shown.empty() ? "" : translated("Model"), cards.model()});
    }
    return shown;
}

} // namespace

void paintHallCards(ViewPainter& out, const StepCards& cards, StepPart part) {
    std::vector<Card> shown = briefCards(cards, part);
    if (part == StepPart::Model && !cards.model().empty()) {
        out.heading(QCoreApplication::translate("StepContent", "The model now"));
    }
    const auto fits = [&](int size) { return HallCards(shown, out.width(), size).height() <= out.room(); };
    // Beside a step, the model gives up its last lines and then its card.
    while (part == StepPart::All && shown.size() > cards.step().size() && !fits(hallFormulaSize)) {
        shown.back().lines.pop_back();
        shown.resize(shown.size() - (shown.back().lines.empty() ? 1 : 0));
    }
    // Beat by beat, the first card leaves room for the others, so that the type keeps its size.
    const bool isByBeat = cards.isByBeat() && part != StepPart::Model;
    const double sizesHigh = part == StepPart::All ? 18 : 15.5;
    const double byHeight = isByBeat ? out.room() / sizesHigh : infinity;
    int size = std::max(static_cast<int>(std::min({out.width() / 20, byHeight, 26.0})), hallFormulaSize);
    while (size > hallFormulaSize && !fits(size)) {
        --size;
    }
    const bool hasTable = !cards.table().rows.empty() && part != StepPart::Step && !isByBeat;
    // Where nothing is to follow, the lines spread over the room.
    double lines = 0;
    for (const Card& card : shown) {
        lines += static_cast<double>(card.lines.size());
    }
    double leading = hasTable ? 0 : (out.room() - HallCards(shown, out.width(), size).height()) / lines - 1;
    if (isByBeat) {
        leading = std::min(leading, (out.room() - sizesHigh * size) / 9);
    }
    leading = std::clamp(std::floor(leading), 0.0, 2.0 * size);
    HallCards(shown, out.width(), size, leading).paint(out);
    if (hasTable) {
        const QRectF rest = out.take(0).adjusted(1, 1, -1, out.room() - 1);
        const StepTableLayout table(cards.table(), rest, 0, true);
        table.paint(out.painter(), out.theme());
        out.take(std::max(table.bottom() - rest.top(), 0.0));
    }
}

} // namespace kernelscope
