#pragma once

#include "core/base/limits.h"
#include "core/learners/run.h"

#include <algorithm>

namespace kernelscope {

// More than two classes: one against one, as in LIBSVM.

/// Counts the votes of the pairs. A tie goes to the earliest class.
class Ballot {
public:
    void add(ClassIndex winner) { ++votes_[winner]; }
    ClassIndex winner() const {
        return static_cast<ClassIndex>(std::ranges::max_element(votes_) - votes_.begin());
    }

private:
    std::array<std::uint8_t, limits::classes> votes_{};
};

/// The final models of all pairs of a run, voting.
class Vote {
public:
    struct Voter {
        ClassPair classes;
        Rules rules;
        Snapshot last;

        ClassIndex choice(double f) const {
            return rules.predictsPositive(f) ? classes.positive : classes.negative;
        }
    };

    /// A pair without a model abstains.
    Vote(const Run& run, const Monitor& monitor);

    const std::vector<Voter>& voters() const { return voters_; }
    ClassIndex of(const Point& point) const;
    ClassIndex operator()(Vec2 x) const { return of({.position = x}); }
    /// The same vote with another model for each pair, such as a slice through it.
    Vote withModels(const std::function<ModelPointer(const ModelPointer&)>& replace) const;

    std::vector<ClassIndex> predicted; ///< for each point
    std::size_t errors = 0;

private:
    std::vector<Voter> voters_;
};

/// Trains each pair of classes, or follows or keeps its run in `before`, which may be null.
void trainPairs(Run& run, const Run* before, Monitor& monitor);
/// Null if the run has no such pair.
std::shared_ptr<const Run> pairRun(const Run& run, ClassPair pair);
/// "a against b"
std::string pairName(const Dataset& data, ClassPair pair);

} // namespace kernelscope
