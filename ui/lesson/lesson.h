#pragma once

#include "ui/panes/setup.h"
#include "ui/session/playback.h"

namespace kernelscope {

/// How a slide's formulas and live numbers are written.
enum class Notation {
    Latex,
    Unicode, ///< that of lesson formats 1 to 3
};

/// The title is plain, and the others are in the notation.
struct SlideWords {
    QString title;
    QString text;
    QString question;
    QString answer;
    QString notes; ///< for the lecturer alone
    Notation notation = Notation::Latex;

    /// The room has nothing to read.
    bool isBlank() const {
        return title.isEmpty() && text.isEmpty() && question.isEmpty() && answer.isEmpty();
    }
    bool operator==(const SlideWords&) const = default;
};

struct Slide {
    SetupPointer setup;
    SlideWords words;
    std::optional<Stride> stride;     ///< if the presses walk through the run before they leave the slide
    std::optional<std::size_t> until; ///< where they stop; none for the last step
    std::size_t tunable =
        0; ///< the main parameter, as a number from 1 among `tunableParameters`; 0 for the usual one

    bool hasPicture = true; ///< otherwise it is text alone
    SetupPointer revealed;  ///< what takes the place of `setup` with the answer; null if the picture stays

    /// There is something for the last press to reveal.
    bool hasReveal() const { return revealed || !words.answer.isEmpty(); }

    /// A slide with presses but no step of its own begins at the start of the run.
    std::optional<std::size_t> firstStep() const { return stride ? setup->step.value_or(0) : setup->step; }
    std::optional<std::size_t> lastStep() const {
        if (!stride) {
            return setup->step;
        }
        return until ? std::max(until, firstStep()) : std::nullopt;
    }
    bool operator==(const Slide&) const = default;
};

struct Lesson {
    QString title;
    std::vector<Slide> slides;

    bool operator==(const Lesson&) const = default;
};

using LessonPointer = std::shared_ptr<const Lesson>;

} // namespace kernelscope
