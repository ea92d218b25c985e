#pragma once

#include "core/base/monitor.h"
#include "core/model/rules.h"
#include "core/params/catalog.h"

#include <optional>

namespace kernelscope {

struct Run;

/// The model of scikit-learn that does the same, in pieces of Python.
struct Estimator {
    /// What `inputs(at)` gives the model.
    enum class Inputs {
        Kernel, ///< the points, for a model that takes a kernel, or else the kernel's values
        Points,
        Features,  ///< coordinates of φ in the span of the training points
        Distances, ///< from each training point, in feature space
    };

    std::string module;
    std::string name;
    std::string arguments;
    std::string targets; ///< the rest of the call to `fit`
    std::string f;       ///< in terms of `model` and `inputs(at)`
    Inputs inputs = Inputs::Kernel;
    std::string training; ///< whole lines to stand in place of the call to `fit`
    std::string caveat;   ///< why its f may differ, as a sentence
};

/// The labels ±1 as a Python expression. Throws InputError for a run of many classes, since only
/// scikit-learn's SVM votes by pairs.
std::string signsInPython(const Run& run);

/// A number that a lesson's text can ask a learner's story for.
struct LessonValue {
    std::string_view name;
    std::string_view help;
};

/// A row of the catalog. Only `rules` and `train` are required.
struct LearnerType : CatalogEntry {
    Rules (*rules)(const Settings&) = nullptr;
    /// Gives the run its verdict and, if there is a model, its history and its story.
    void (*train)(Run&, Monitor&) = nullptr;
    /// Throws InputError, saying why, where there is none.
    Estimator (*estimator)(const Run&) = nullptr;
    /// Solves again from `before`, in which one point lay elsewhere or the learner had other parameters.
    /// False if that did not work. It may give the run a verdict.
    bool (*follow)(Run&, const Run& before, std::optional<std::size_t> movedPoint, Monitor&) = nullptr;
    /// Gives the run a history and a story from the weights that a long training has reported.
    void (*showProgress)(Run&, const Progress&) = nullptr;

    bool usesKernel = true;
    bool needsGram = false;         ///< it compares all pairs of points, which limits the points
    bool needsFeatureSpace = false; ///< so its kernel must be positive semidefinite
    /// Its parameter `seed` draws the weights that it starts from, so another seed may end elsewhere.
    bool hasRandomStart = false;
    /// A search over many models cuts `max_steps` to this many passes. With 0 it leaves it alone.
    std::size_t passesInSearch = 0;
    std::vector<LessonValue> lessonValues;
    std::string_view ownView; ///< the name of a view that opens when the learner is chosen
};

using Learner = Chosen<LearnerType>;

const std::vector<LearnerType>& learnerCatalog();
/// Adds a row. The rows may move, so this must come before any scene is made.
void addLearner(LearnerType type);

/// Throws ExpressionError.
Learner parseLearner(std::string_view text);

} // namespace kernelscope
