#pragma once

#include "core/model/training_set.h"
#include "core/solver/recording.h"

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
    std::string headline; ///< one short sentence
    std::string advice;   ///< the cause, and what to try

    std::string message() const { return advice.empty() ? headline : headline + " " + advice; }
};

struct Warning {
    std::string brief; ///< a few words, for the canvas
    std::string sentence;
};

/// A scene and all that training made of it.
struct Run {
    explicit Run(Scene given, std::optional<Vec2> origin = std::nullopt);

    /// False where there is nothing to show but the verdict.
    bool hasModel() const { return !last.coef.empty(); }

    Scene scene;
    Rules rules;
    TrainingSet set;
    Recording steps;
    Iterate last; ///< after the last step; the scores may be left empty
    Verdict verdict;
    std::vector<Warning> warnings;
    /// With more than two classes, the run of each pair. This run then has no steps and no model of its own.
    std::vector<std::shared_ptr<const Run>> pairs;
    /// Where each step has a kernel of its own, the run to read that step with, from step 0 on.
    std::vector<std::shared_ptr<const Run>> stages;
    std::vector<double> kernelWeights; ///< of such a stage
    std::optional<double> givenOffset; ///< b, where it does not follow from the weights
    std::optional<Interval> nuRange;   ///< of a ν-SVM: above the low end, and up to the high one
    double scale = 1;                  ///< of the weights, against those that the solver worked with
    double seconds = 0;
};

/// The run itself, unless it has stages.
inline const Run& stageAt(const Run& run, std::size_t step) {
    return run.stages.empty() ? run : *run.stages[std::min(step, run.stages.size() - 1)];
}

/// The same scene always gives the same steps. Throws only Cancelled.
Run train(const Scene& scene, Monitor& monitor);
Run train(const Scene& scene);

/// A quick, unrecorded solve for a scene that differs from `before` in the place of one point, or in the
/// learner's numbers. Empty where the learner or the change does not allow it.
std::optional<Run> follow(const Run& before, const Scene& scene, Monitor& monitor);

/// `follow` where there is a run to start from and it works, and otherwise `train`.
Run followOrTrain(const Run* before, const Scene& scene, Monitor& monitor);

/// The model so far of a run that is still going.
Run unfinishedRun(const Scene& scene, const Progress& progress);

} // namespace kernelscope
