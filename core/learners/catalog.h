#pragma once

#include "core/base/monitor.h"
#include "core/model/rules.h"
#include "core/params/catalog.h"

namespace kernelscope {

struct BoxProgram;
struct Run;
struct TrainingSet;

/// The model of scikit-learn that does the same, in pieces of Python.
struct Estimator {
    std::string module;
    std::string name;
    std::string arguments;
    std::string targets; ///< the rest of the call to `fit`
    std::string f;       ///< in terms of `model` and `inputs(at)`
};

struct LearnerType : CatalogEntry {
    Rules (*rules)(const Settings&) = nullptr;
    /// Fills in the steps and the verdict of a run whose training set is ready.
    void (*train)(Run&, Monitor&) = nullptr;
    /// Throws InputError, saying why, where there is none.
    Estimator (*estimator)(const Run&) = nullptr;
    /// Optional. Solves again from `before`, in which one point lay elsewhere, or with none moved, the
    /// learner had
    /// other parameters. False if that did not work.
    bool (*follow)(Run&, const Run& before, std::optional<std::size_t> movedPoint, Monitor&) = nullptr;
    /// Optional: its quadratic program, where that is not the SVM's.
    BoxProgram (*program)(const TrainingSet&, const Rules&) = nullptr;
    bool needsGram = false; ///< all of it in memory, which limits the points
};

using Learner = Chosen<LearnerType>;

const std::vector<LearnerType>& learnerCatalog();

/// Throws ExpressionError.
Learner parseLearner(std::string_view text);

} // namespace kernelscope
