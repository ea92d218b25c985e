#include "core/solver/recording.h"

#include <algorithm>

namespace kernelscope {

void Recording::addPresentation(std::size_t point, double score, std::span<const Change> changes) {
    add({score, 0, static_cast<std::uint32_t>(point), static_cast<std::uint32_t>(StepKind::Presentation), 0},
        changes);
}

void Recording::addSolverStep(StepKind kind, double violation, bool clipped,
                              std::span<const Change> changes) {
    add({violation, 0, 0, static_cast<std::uint32_t>(kind), clipped ? 1U : 0U}, changes);
}

void Recording::addFinish(double violation, const std::vector<double>& coef) {
    if (!entries_.empty() && static_cast<StepKind>(entries_.back().kind) == StepKind::Finish) {
        violation = entries_.back().measure;
        current_ = coefAfter(size() - 1);
        entries_.pop_back();
        changedPoints_.resize(changesUpTo(size()));
        changedValues_.resize(changesUpTo(size()));
        checkpoints_.resize(changedValues_.size() / checkpointSpacing());
    }
    std::vector<Change> changes;
    for (std::size_t i = 0; i < coef.size(); ++i) {
        if (coef[i] != current_[i]) {
            changes.push_back({i, coef[i]});
        }
    }
    if (!changes.empty()) {
        addSolverStep(StepKind::Finish, violation, false, changes);
    }
}

void Recording::rescale(double factor) {
    const auto scale = [factor](auto& values) {
        for (double& value : values) {
            value *= factor;
        }
    };
    scale(changedValues_);
    scale(start_);
    scale(current_);
    std::ranges::for_each(checkpoints_, scale);
    for (Entry& entry : entries_) {
        entry.measure *= factor;
    }
}

void Recording::add(Entry entry, std::span<const Change> changes) {
    for (const Change& change : changes) {
        changedPoints_.push_back(static_cast<std::uint32_t>(change.point));
        changedValues_.push_back(change.coef);
        current_[change.point] = change.coef;
        if (changedValues_.size() == (checkpoints_.size() + 1) * checkpointSpacing()) {
            checkpoints_.push_back(current_);
        }
    }
    entry.changesEnd = static_cast<std::uint32_t>(changedValues_.size());
    entries_.push_back(entry);
}

Step Recording::step(std::size_t number) const {
    const Entry& entry = entries_[number - 1];
    Step step{.kind = static_cast<StepKind>(entry.kind), .clipped = entry.clipped != 0};
    for (std::size_t k = changesUpTo(number - 1); k < entry.changesEnd; ++k) {
        step.changes.push_back({changedPoints_[k], changedValues_[k]});
        step.points.push_back(changedPoints_[k]);
    }
    if (step.kind == StepKind::Presentation) {
        step.points.assign(1, entry.point);
        step.score = entry.measure;
    } else {
        step.violation = entry.measure;
    }
    return step;
}

std::vector<double> Recording::coefAfter(std::size_t number) const {
    const std::size_t end = changesUpTo(number);
    const std::size_t passed = end / checkpointSpacing();
    std::vector<double> coef = passed == 0 ? start_ : checkpoints_[passed - 1];
    coef.resize(current_.size());
    for (std::size_t k = passed * checkpointSpacing(); k < end; ++k) {
        coef[changedPoints_[k]] = changedValues_[k];
    }
    return coef;
}

} // namespace kernelscope
