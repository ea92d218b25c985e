#pragma once

#include "core/lesson/facts.h"
#include "ui/lesson/lesson.h"
#include "ui/session/frame.h"
#include "ui/style/theme.h"

namespace kernelscope {

/// How much of a slide's words the room sees.
enum class Reveal { Text, Question, Answer };

struct FilledWords {
    QString title;
    std::vector<Formula> text;
    std::vector<Formula> question;
    std::vector<Formula> answer;
    QStringList problems;

    /// For screen readers.
    QString plain(Reveal reveal) const;
};

/// With no source, each number is "…".
FilledWords fillWords(const SlideWords& words, const FactSource* source);
FilledWords fillWords(const SlideWords& words, const Frame& frame, const Frame* beside,
                      std::optional<Vec2> probe, Monitor& monitor);

/// The title and the text, with the question beside them if `area` is wide and otherwise below. The type is
/// the largest up to `textSize` that fits with the answer, so that revealing it moves nothing. Returns that
/// size.
int paintWords(QPainter& painter, const Theme& theme, const QRectF& area, const FilledWords& words,
               Reveal reveal, int textSize);

/// 1 if the words fit on such a screen, and otherwise how far they shrink.
double shareOfFullSize(const Slide& slide, const FilledWords& words, QSize screen);

} // namespace kernelscope
