#pragma once

#include "ui/panes/view_catalog.h"
#include "ui/session/playback.h"

namespace kernelscope {

struct PinnedChoice {
    Kernel kernel;
    Learner learner;
};

/// All that is on show at one moment: a scene, and how it is looked at. Points are given by index.
struct Setup {
    Scene scene;
    std::optional<std::size_t> step; ///< none for the finished model
    View canvas{canvasView()};
    std::optional<View> view;
    std::vector<PinnedChoice> pins;
    std::optional<Vec2> probe;
    std::optional<std::size_t> selected;
    std::optional<std::array<std::size_t, 2>> cell; ///< of the Gram matrix
    std::optional<Segment> trial;
    std::optional<ClassPair> pair;
    std::optional<Camera> camera; ///< without one, all points are shown

    Camera shownCamera() const { return camera.value_or(Camera::fitting(scene.data.allPositions())); }
    Focus focusIn(const Dataset& data) const {
        const auto id = [&data](std::size_t index) { return data.points()[index].id; };
        return {selected ? std::optional(id(*selected)) : std::nullopt,
                cell ? std::optional(PointPair(id(cell->front()), id(cell->back()))) : std::nullopt};
    }
};

using SetupPointer = std::shared_ptr<const Setup>;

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
        return stride ? (until ? std::max(until, firstStep()) : std::nullopt) : setup->step;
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
