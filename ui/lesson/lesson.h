#pragma once

#include "ui/panes/setup.h"
#include "ui/session/playback.h"

namespace kernelscope {

/// The title is plain, and the others are read by `readProse`.
struct SlideWords {
    QString title;
    QString text;
    QString question;
    QString answer;

    bool operator==(const SlideWords&) const = default;
};

struct Slide {
    SetupPointer setup;
    SlideWords words;
    std::optional<Stride> stride;     ///< if the presses walk through the run before they leave the slide
    std::optional<std::size_t> until; ///< where they stop; none for the last step
    std::size_t tunable =
        0; ///< the main parameter, as a number from 1 among `tunableParameters`; 0 for the usual one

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
