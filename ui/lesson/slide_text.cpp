#include "ui/lesson/slide_text.h"

#include "core/analysis/probe.h"
#include "core/base/limits.h"
#include "core/training/train.h"
#include "ui/export/figure.h"
#include "ui/lesson/slide_layout.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include <QCoreApplication>

namespace kernelscope {

namespace {

/// The gap between paragraphs, in ems, in a band and on slides of the older notation.
constexpr double tightSpacing = 0.08;

/// Paragraphs, one below the other. Those that would pass `mostHeight` go on in a further column.
class TextColumn {
public:
    TextColumn(const std::vector<Formula>& paragraphs, int textSize, double width,
               double spacing = tightSpacing, double mostHeight = infinity) {
        const int size = qRound(textSize / Typeset::wordsShare);
        std::size_t pausesBefore = 0;
        QPointF pen;
        for (const Formula& paragraph : paragraphs) {
            const bool prose = paragraph.isProse();
            const double indent = prose ? 0 : textSize;
            const Typeset typeset = prose ? Typeset(paragraph, size, width)
                                          : Typeset::fitted(paragraph, size, size * 4 / 5, width - indent);
            if (pen.y() > 0 && pen.y() + typeset.size().height() > mostHeight) {
                pen = {pen.x() + width + textSize, 0};
                ++columns;
            }
            lines_.push_back({typeset, pen + QPointF(indent, 0), pausesBefore});
            pausesBefore += math::pausesIn(paragraph);
            excess = std::max(excess, indent + typeset.size().width() - width - 0.4 * textSize);
            pen.ry() += typeset.size().height() + spacing * textSize;
            height = std::max(height, pen.y());
        }
    }

    void paint(QPainter& painter, QPointF topLeft, const QColor& colour,
               std::size_t pauses = Typeset::allPauses) const {
        for (const Line& line : lines_) {
            if (line.pausesBefore <= pauses) {
                line.typeset.paint(painter, topLeft + line.at, colour, pauses - line.pausesBefore);
            }
        }
    }

    double height = 0;
    int columns = 1;
    double excess = 0; ///< by which a formula that cannot be broken is too wide

private:
    struct Line {
        Typeset typeset;
        QPointF at;
        std::size_t pausesBefore;
    };

    std::vector<Line> lines_;
};

class WordsLayout {
public:
    WordsLayout(const FilledWords& words, const QRectF& area, int size, int columns = 1)
        : area_(area), columns_(columns), padding_(0.6 * size),
          asks_(!words.question.empty() || !words.answer.empty()),
          beside_(asks_ && area.width() > 3 * area.height()),
          textWidth_(beside_ ? 0.58 * area.width() : area.width()),
          plateWidth_(beside_ ? area.width() - textWidth_ - size : area.width()),
          titleFont_(theme::textFont(qRound(1.25 * size), QFont::DemiBold)),
          title_(laidOutText(words.title, titleFont_, textWidth_)),
          spacing_(words.notation == Notation::Latex && area.width() <= 3 * area.height() ? 0.4
                                                                                          : tightSpacing),
          textTop_(words.title.isEmpty() ? 0 : title_.size().height() + (spacing_ + 0.02) * size),
          text_(words.text, size, (textWidth_ - (columns - 1) * size) / columns, spacing_,
                columns > 1 ? area.height() - textTop_ - spacing_ * size : infinity),
          question_(words.question, size, plateWidth_ - 2 * padding_),
          answer_(words.answer, size, plateWidth_ - 2 * padding_) {}

    double height() const {
        return std::max(textTop_ + text_.height, asks_ ? plate(Reveal::Answer).bottom() - area_.top() : 0);
    }

    bool fits() const {
        return height() <= area_.height() && text_.columns <= columns_ &&
               std::max({text_.excess, question_.excess, answer_.excess}) <= 0;
    }

    void paint(QPainter& painter, const Theme& theme, Reveal reveal, std::size_t pauses) const {
        painter.setPen(theme.accent);
        painter.setFont(titleFont_);
        painter.drawStaticText(area_.topLeft(), title_);
        text_.paint(painter, area_.topLeft() + QPointF(0, textTop_), theme.ink, pauses);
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
    int columns_;
    double padding_;
    bool asks_;
    bool beside_;
    double textWidth_;
    double plateWidth_;
    QFont titleFont_;
    QStaticText title_;
    double spacing_;
    double textTop_;
    TextColumn text_;
    TextColumn question_;
    TextColumn answer_;
};

FilledWords filledBy(const SlideWords& words, const Filler& fill) {
    FilledWords filled{words.title.simplified()};
    filled.notation = words.notation;
    const bool isLatex = words.notation == Notation::Latex;
    const auto read = [&](const QString& text) {
        Prose prose = (isLatex ? readLatexProse : readProse)(text.toStdString(), fill);
        std::ranges::transform(prose.problems, std::back_inserter(filled.problems), toQString);
        std::ranges::transform(prose.paragraphs, prose.paragraphs.begin(), math::stacked);
        return std::move(prose.paragraphs);
    };
    filled.text = read(words.text);
    filled.question = read(words.question);
    filled.answer = read(words.answer);
    filled.notes = read(words.notes);
    for (const std::vector<Formula>* part : {&filled.question, &filled.answer}) {
        if (std::ranges::any_of(*part, math::pausesIn)) {
            filled.problems << QCoreApplication::translate("Lesson",
                                                           "\\pause works only in the text of a slide.");
        }
    }
    filled.problems.removeDuplicates();
    return filled;
}

FilledWords withTypicalNumbers(const SlideWords& words) {
    return filledBy(words, [](const Placeholder&) { return math::text("0.000"); });
}

} // namespace

QString FilledWords::plain(Reveal reveal, std::size_t pauses) const {
    QStringList lines{title};
    for (const Formula& paragraph : text) {
        if (const Formula shown = math::upToPause(paragraph, pauses); !shown.empty()) {
            lines << toQString(plainText(shown));
        }
        if (math::pausesIn(paragraph) > pauses) {
            break;
        }
        pauses -= math::pausesIn(paragraph);
    }
    for (const auto& [part, from] : {std::pair(&question, Reveal::Question), {&answer, Reveal::Answer}}) {
        for (std::size_t k = 0; reveal >= from && k < part->size(); ++k) {
            lines << toQString(plainText((*part)[k]));
        }
    }
    return lines.join('\n');
}

std::size_t FilledWords::pauses() const {
    std::size_t count = 0;
    for (const Formula& paragraph : text) {
        count += math::pausesIn(paragraph);
    }
    return count;
}

FilledWords fillWords(const SlideWords& words, const FactSource* source) {
    return filledBy(
        words, [source](const Placeholder& placeholder) { return fillPlaceholder(placeholder, source); });
}

double likelyBandHeight(const SlideWords& words, double width, int textSize) {
    return WordsLayout(withTypicalNumbers(words), {0, 0, width, 0}, textSize).height();
}

bool likelyFits(const SlideWords& words, QSizeF column, int textSize) {
    return WordsLayout(withTypicalNumbers(words), {{}, column}, textSize).fits();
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

void FilledWords::keepQuestionOf(const std::optional<FilledWords>& earlier) {
    if (earlier) {
        text = earlier->text;
        question = earlier->question;
    }
}

std::optional<FilledWords> wordsBeforeReveal(const Slide& slide, Monitor& monitor) {
    bool hasNumbers = false;
    filledBy({.text = slide.words.text, .question = slide.words.question, .notation = slide.words.notation},
             [&hasNumbers](const Placeholder&) {
                 hasNumbers = true;
                 return Formula();
             });
    Setup setup = *slide.setup;
    setup.step = slide.lastStep();
    if (!slide.revealed || !hasNumbers ||
        (static_cast<const Comparison&>(setup) == *slide.revealed && setup.step == slide.revealed->step)) {
        return std::nullopt;
    }
    Unreported quiet(std::as_const(monitor));
    std::vector<RunPointer> runs(setup.paneCount());
    for (std::size_t pane = 0; pane < runs.size(); ++pane) {
        runs[pane] = std::make_shared<const Run>(train(setup.sceneOf(pane), quiet));
    }
    std::vector<FramePointer> frames;
    for (const Figure& figure :
         figuresOf(setup, runs, trainedPins(setup, setup.scene.data, quiet), lightTheme())) {
        frames.push_back(makeFrame(
            {.run = figure.run, .step = std::min(figure.step, figure.run->stepCount()), .pins = figure.pins},
            nullptr, quiet));
    }
    return fillWords(slide.words, *frames.front(), frames.size() > 1 ? frames.back().get() : nullptr,
                     setup.probe, quiet);
}

int paintWords(QPainter& painter, const Theme& theme, const QRectF& area, const FilledWords& words,
               Reveal reveal, int textSize, std::size_t pauses) {
    constexpr int smallest = 8;
    painter.setRenderHint(QPainter::Antialiasing);
    // In a low strip, as in the window, a derivation takes columns before it takes smaller type.
    const int mostColumns = words.notation == Notation::Latex && area.width() > 3 * area.height() ? 3 : 1;
    for (int size = textSize;; size -= std::max(1, size / 24)) {
        for (int columns = 1; columns <= mostColumns; ++columns) {
            if (const WordsLayout layout(words, area, size, columns); layout.fits() || size <= smallest) {
                layout.paint(painter, theme, reveal, pauses);
                return size;
            }
        }
    }
}

double shareOfFullSize(const Slide& slide, const FilledWords& words, QSize screen) {
    const SlideLayout layout(screen, slide, slide.setup->tab.has_value(), slide.setup->paneCount());
    if (layout.words.isEmpty()) {
        return 1;
    }
    QImage scrap(1, 1, QImage::Format_RGB32);
    QPainter painter(&scrap);
    return paintWords(painter, lightTheme(), layout.wordsArea(), words, Reveal::Answer, layout.textSize) /
           static_cast<double>(layout.textSize);
}

} // namespace kernelscope
