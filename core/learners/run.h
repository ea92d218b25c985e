#pragma once

#include "core/learners/scene.h"
#include "core/model/history.h"
#include "core/model/story.h"

namespace kernelscope {

enum class Outcome {
    Converged,
    Cycling,
    StepLimit,
    NotSeparable,
    NoBoundary,
    NeedsData,
    Infeasible,
    NotFinite,
    PrecisionLimit,
    Provisional, ///< a model to look at during a drag or a long solve; `train` never ends with it
};

/// As the report spells it.
std::string_view outcomeName(Outcome outcome);

/// How a run ended, in words for a student.
struct Verdict {
    Outcome outcome = Outcome::Provisional;
    std::string headline;     ///< one short sentence
    std::string advice;       ///< the cause, and what to try
    bool followsDrag = false; ///< the model is provisional, but close enough for its counts to be shown

    std::string message() const { return advice.empty() ? headline : headline + " " + advice; }
};

struct Warning {
    std::string brief; ///< a few words for the canvas, or none if the picture is not concerned
    std::string sentence;
};

/// The values of one of the learner's parameters that these points allow: above the low end, up to the high
/// one.
struct FeasibleRange {
    std::string_view key;
    std::string_view symbol;
    Interval range;
};

struct Run;
using RunPointer = std::shared_ptr<const Run>;

/// A scene and all that training made of it.
struct Run {
    /// Items get their kernel values from `train`, so here their set has no matrix yet.
    explicit Run(Scene given, std::optional<Vec2> origin = std::nullopt);

    /// False where there is nothing to show but the verdict.
    bool hasModel() const { return history != nullptr; }
    std::size_t stepCount() const { return history ? history->size() : 0; }
    bool hasPasses() const { return history && history->passLength() > 0; }

    Scene scene;
    Rules rules;
    SetPointer set;
    /// A learner sets both of these, or neither.
    std::shared_ptr<const History> history;
    std::shared_ptr<const Story> story;
    Verdict verdict;
    std::vector<Warning> warnings;
    bool hasRivalModels = false; ///< another f would be just as good
    /// With more than two classes, the run of each pair. This run then has no model of its own.
    std::vector<RunPointer> pairs;
    std::optional<FeasibleRange> feasible;
    /// For a learner that separates reduced convex hulls, the most weight that one point has in them.
    std::optional<double> hullCap;
    double seconds = 0;
};

// These need a run that has a model. A step past the last means the last.

Snapshot snapshotAt(const Run& run, std::size_t step, const Monitor& monitor = {});
inline Snapshot lastSnapshot(const Run& run, const Monitor& monitor = {}) {
    return snapshotAt(run, run.stepCount(), monitor);
}

/// The run as it stands at one step: itself, or a copy with the kernel that the learner has by then.
RunPointer runAt(const RunPointer& run, std::size_t step);

} // namespace kernelscope
