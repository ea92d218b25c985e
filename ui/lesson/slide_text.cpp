#include "ui/lesson/slide_text.h"

#include "core/analysis/probe.h"
#include "ui/lesson/slide_layout.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

namespace kernelscope {

namespace {

/// Paragraphs, one below the other.
class TextColumn {
public:
    TextColumn(const std::vector<Formula>& paragraphs, int textSize, double width) {
        const int size = qRound(textSize / Typeset::wordsShare);
        for (const Formula& paragraph : paragraphs) {
            const bool prose = paragraph.atoms.front().kind == Atom::Kind::Words;
            const double indent = prose ? 0 : textSize;
            const Typeset typeset = prose ? Typeset(paragraph, size, width)
                                          : Typeset::fitted(paragraph, size, size * 4 / 5, width - indent);
            lines_.emplace_back(typeset, QPointF(indent, height));
            height += typeset.size().height() + 0.08 * textSize;
        }
    }

    void paint(QPainter& painter, QPointF topLeft, const QColor& colour) const {
        for (const auto& [typeset, at] : lines_) {
            typeset.paint(painter, topLeft + at, colour);
        }
    }

    double height = 0;

private:
    std::vector<std::pair<Typeset, QPointF>> lines_;
};

class WordsLayout {
public:
    WordsLayout(const FilledWords& words, const QRectF& area, int size)
        : area_(area), padding_(0.6 * size), asks_(!words.question.empty() || !words.answer.empty()),
          beside_(asks_ && area.width() > 3 * area.height()),
          textWidth_(beside_ ? 0.58 * area.width() : area.width()),
          plateWidth_(beside_ ? area.width() - textWidth_ - size : area.width()),
          titleFont_(theme::textFont(qRound(1.25 * size), QFont::DemiBold)),
          title_(laidOutText(words.title, titleFont_, textWidth_)),
          textTop_(words.title.isEmpty() ? 0 : title_.size().height() + 0.1 * size),
          text_(words.text, size, textWidth_), question_(words.question, size, plateWidth_ - 2 * padding_),
          answer_(words.answer, size, plateWidth_ - 2 * padding_) {}

    double height() const {
        return std::max(textTop_ + text_.height, asks_ ? plate(Reveal::Answer).bottom() - area_.top() : 0);
    }

    void paint(QPainter& painter, const Theme& theme, Reveal reveal) const {
        painter.setPen(theme.accent);
        painter.setFont(titleFont_);
        painter.drawStaticText(area_.topLeft(), title_);
        text_.paint(painter, area_.topLeft() + QPointF(0, textTop_), theme.ink);
        if (asks_ && reveal != Reveal::Text) {
            const QRectF rect = plate(reveal);
            paintPlate(painter, theme, rect, QPen(theme.accent, padding_ / 7));
            const QPointF corner = rect.topLeft() + QPointF(padding_, padding_ / 3);
            question_.paint(painter, corner, theme.accent);
            if (reveal == Reveal::Answer) {
                answer_.paint(painter, corner + QPointF(0, question_.height), theme.ink);
            }
        }
    }

private:
    QRectF plate(Reveal reveal) const {
        return {area_.right() - plateWidth_, area_.top() + (beside_ ? 1 : textTop_ + text_.height + padding_),
                plateWidth_,
                question_.height + (reveal == Reveal::Answer ? answer_.height : 0) + 0.8 * padding_};
    }

    QRectF area_;
    double padding_;
    bool asks_;
    bool beside_;
    double textWidth_;
    double plateWidth_;
    QFont titleFont_;
    QStaticText title_;
    double textTop_;
    TextColumn text_;
    TextColumn question_;
    TextColumn answer_;
};

} // namespace

QString FilledWords::plain(Reveal reveal) const {
    QStringList lines{title};
    for (const auto& [part, from] :
         {std::pair(&text, Reveal::Text), {&question, Reveal::Question}, {&answer, Reveal::Answer}}) {
        for (std::size_t k = 0; reveal >= from && k < part->size(); ++k) {
            lines << toQString(plainText((*part)[k]));
        }
    }
    return lines.join('\n');
}

FilledWords fillWords(const SlideWords& words, const FactSource* source) {
    FilledWords filled{words.title.simplified()};
    const auto read = [&](const QString& text) {
        Prose prose = readProse(text.toStdString(), [source](const Placeholder& placeholder) {
            return fillPlaceholder(placeholder, source);
        });
        std::ranges::transform(prose.problems, std::back_inserter(filled.problems), toQString);
        return std::move(prose.paragraphs);
    };
    filled.text = read(words.text);
    filled.question = read(words.question);
    filled.answer = read(words.answer);
    return filled;
}

FilledWords fillWords(const SlideWords& words, const Frame& frame, const Frame* beside,
                      std::optional<Vec2> probe, Monitor& monitor) {
    Unreported quiet(std::as_const(monitor));
    const auto sourceOf = [&](const Frame& own) {
        FactSource source{
            own.run(), own.now.get(), own.vote.get(), probe ? *probe : defaultProbe(own.run().scene.data),
            {},        quiet};
        std::ranges::transform(own.request.pins, std::back_inserter(source.pins), &Pin::run);
        return source;
    };
    FactSource source = sourceOf(frame);
    const FactSource second = sourceOf(beside != nullptr ? *beside : frame);
    source.beside = beside != nullptr ? &second : nullptr;
    return fillWords(words, &source);
}

int paintWords(QPainter& painter, const Theme& theme, const QRectF& area, const FilledWords& words,
               Reveal reveal, int textSize) {
    constexpr int smallest = 8;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int size = textSize;; size -= std::max(1, size / 24)) {
        if (const WordsLayout layout(words, area, size);
            layout.height() <= area.height() || size <= smallest) {
            layout.paint(painter, theme, reveal);
            return size;
        }
    }
}

double shareOfFullSize(const Slide& slide, const FilledWords& words, QSize screen) {
    const SlideLayout layout(screen, slide.words, slide.setup->tab.has_value(), slide.setup->paneCount());
    if (layout.words.isEmpty()) {
        return 1;
    }
    QImage scrap(1, 1, QImage::Format_RGB32);
    QPainter painter(&scrap);
    return paintWords(painter, lightTheme(), layout.wordsArea(), words, Reveal::Answer, layout.textSize) /
           static_cast<double>(layout.textSize);
}

} // namespace kernelscope
