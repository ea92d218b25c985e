#pragma once

#include "core/lesson/facts.h"
#include "ui/lesson/lesson.h"
#include "ui/session/frame.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

namespace kernelscope {

/// How much of a slide's words the room sees.
enum class Reveal { Text, Question, Answer };

struct FilledWords {
    QString title;
    std::vector<Formula> text;
    std::vector<Formula> question;
    std::vector<Formula> answer;
    std::vector<Formula> notes;
    QStringList problems;
    Notation notation = Notation::Latex;

    /// For screen readers.
    QString plain(Reveal reveal, std::size_t pauses = Typeset::allPauses) const;
    /// Of the text, each of which takes a press.
    std::size_t pauses() const;
    /// Takes the text and the question from `earlier`, if there is one.
    void keepQuestionOf(const std::optional<FilledWords>& earlier);
};

/// With no source, each number is "…".
FilledWords fillWords(const SlideWords& words, const FactSource* source);
FilledWords fillWords(const SlideWords& words, const Frame& frame, const Frame* beside,
                      std::optional<Vec2> probe, Monitor& monitor);

/// The slide's words with the numbers of its own model, if its revealed picture has another and its text or
/// question has live numbers. Their sentences are about its own. It trains that model.
std::optional<FilledWords> wordsBeforeReveal(const Slide& slide, Monitor& monitor);

/// The title and the text, with the question beside them if `area` is wide and otherwise below. The type is
/// the largest up to `textSize` that fits with the answer, so that revealing it moves nothing. Returns that
/// size.
int paintWords(QPainter& painter, const Theme& theme, const QRectF& area, const FilledWords& words,
               Reveal reveal, int textSize, std::size_t pauses = Typeset::allPauses);
// These two go by the words as they are written, so that live numbers never move the picture.

/// What the words take of a wide band.
double likelyBandHeight(const SlideWords& words, double width, int textSize);
bool likelyFits(const SlideWords& words, QSizeF column, int textSize);

/// 1 if the words fit on such a screen, and otherwise how far they shrink.
double shareOfFullSize(const Slide& slide, const FilledWords& words, QSize screen);

} // namespace kernelscope
