#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

namespace kernelscope {

enum class StepKind : std::uint8_t {
    Presentation, ///< the perceptron scores one point
    Pair,         ///< SMO moves two multipliers
    Single,       ///< SMO moves one, where there is no equality constraint
    Finish,       ///< the active-set method moves any number
};

/// A new value, not a difference, so that rewinding is exact.
struct Change {
    std::size_t point = 0;
    double coef = 0;
};

struct Step {
    StepKind kind = StepKind::Presentation;
    /// In the order they were picked. A presented point is listed even if it kept its weight.
    std::vector<std::size_t> points;
    std::vector<Change> changes;
    double score = 0;     ///< of a presentation: f at the point, before the step
    double violation = 0; ///< of a solver's step: the KKT violation before it
    bool clipped = false; ///< a bound cut the step short

    bool isUpdate() const { return !changes.empty(); }
};

/// Every step of a run, numbered from 1, at 16 bytes a step and 12 a change. Step 0 is the start.
class Recording {
public:
    explicit Recording(std::size_t variables = 0) : current_(variables) {}
    explicit Recording(std::vector<double> start) : start_(start), current_(std::move(start)) {}

    void addPresentation(std::size_t point, double score, std::span<const Change> changes);
    void addSolverStep(StepKind kind, double violation, bool clipped, std::span<const Change> changes);

    /// One step that goes to these weights. It replaces a finish that was the last step.
    void addFinish(double violation, const std::vector<double>& coef);
    /// Multiplies every weight and violation.
    void rescale(double factor);

    std::size_t size() const { return entries_.size(); }
    Step step(std::size_t number) const;
    std::vector<double> coefAfter(std::size_t number) const;
    const std::vector<double>& lastCoef() const { return current_; }

    /// How many weights the first `number` steps changed: for a perceptron, its updates.
    std::size_t changesUpTo(std::size_t number) const {
        return number == 0 ? 0 : entries_[number - 1].changesEnd;
    }

private:
    struct Entry {
        double measure;
        std::uint32_t changesEnd;
        std::uint32_t point : 28;
        std::uint32_t kind : 3;
        std::uint32_t clipped : 1;
    };

    void add(Entry entry, std::span<const Change> changes);
    /// A checkpoint costs 8 bytes a point, so this keeps them under one byte a change.
    std::size_t checkpointSpacing() const { return 1024 + 8 * current_.size(); }

    std::deque<Entry> entries_;
    std::deque<std::uint32_t> changedPoints_;
    std::deque<double> changedValues_;
    std::vector<std::vector<double>> checkpoints_;
    std::vector<double> start_; ///< empty for all zeros
    std::vector<double> current_;
};

} // namespace kernelscope
