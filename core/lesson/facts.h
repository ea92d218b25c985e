#pragma once

#include "core/analysis/validation.h"
#include "core/learners/run.h"
#include "core/lesson/prose.h"

namespace kernelscope {

/// What the numbers in a slide's text are read from.
struct FactSource {
    const Run& run;
    const Snapshot* now; ///< null if the run has no model
    const Vote* vote;    ///< null unless it has many classes
    Vec2 probe;
    std::vector<std::shared_ptr<const Run>> pins; ///< null while one trains
    Monitor& monitor;
    const FactSource* beside = nullptr; ///< the second pane, if there is one
};

struct Fact {
    std::string_view name;
    std::size_t numbers; ///< that follow the name, each counting from 1
    std::string_view help;
    /// Gets those numbers as indices. Empty, or InputError, where there is no such value at the moment.
    std::function<Formula(const FactSource&, std::span<const std::size_t>)> read;
};

const std::vector<Fact>& factCatalog();

/// The fact or the parameter of that name, or a dash where the model has none. With no source yet, "…".
/// With "beside_" before the name, it is that of the second pane, and with "decimal_" it is never a fraction.
/// Throws InputError for a name that is neither.
Formula fillPlaceholder(const Placeholder& placeholder, const FactSource* source);

} // namespace kernelscope
