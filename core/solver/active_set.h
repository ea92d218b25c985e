#pragma once

#include "core/linalg/cholesky.h"
#include "core/solver/working_set.h"

namespace kernelscope {

/// The exact finish: an active-set method that copes with a singular Hessian (after Scheinberg 2006).
///
/// The members are variables that move together so that their residuals stay level. They are kept independent
/// in feature space. The worst violator joins them, pushing out any member that reaches a bound on the way.
/// With the equality constraint the first member is the origin of the others, and takes up their sum.
class ActiveSet {
public:
    /// Past this the factor alone would take more than about 100 MB.
    static constexpr std::size_t mostMembers = 2500;

    explicit ActiveSet(WorkingSet<double>& set) : set_(set) {}

    /// Call after the working set was reopened or shrunk.
    void locateMembers();
    /// Admits up to `count` violators, until none violates by more than `goal` or than round-off.
    Ending advance(std::size_t count, double goal, const Monitor& monitor);
    /// Restores Σβ = 0 to the last bit, and puts variables that round-off left beside a bound onto it.
    void tidy(double excess);

    /// The residuals of the members, and of every violator, lie in here.
    Interval band();
    std::size_t memberCount() const { return members_.size(); }
    /// After `Ending::Unbounded`: the variables that move along the ray.
    const std::vector<std::size_t>& ray() const { return ray_; }

private:
    struct Member {
        std::size_t variable;
        std::size_t place;
    };
    struct Component {
        std::size_t place;
        double rate;
    };
    using Direction = std::vector<Component>;
    /// How a variable that is no member can move while the members stay level.
    struct Entry {
        Direction direction; ///< the members in order, then the entrant
        Eigen::VectorXd coordinates;
        double pivot = 0; ///< the curvature along `direction`
        double pivotNoise = 0;
    };
    struct Block {
        double length = infinity;
        std::size_t component = 0;
    };

    std::size_t firstFactored() const { return set_.fixesSum() ? 1 : 0; }
    double level() const;
    double unevenness() const;
    Direction withOrigin(const Eigen::VectorXd& rates, double entrantRate) const;
    Entry entryOf(std::size_t place, double sign);
    Block firstBlock(const Direction& direction) const;
    bool isRay(const Direction& direction) const;

    Ending levelMembers();
    Ending admit(std::size_t place, double sign, double slope);
    bool move(const Direction& direction, double length, const Block& block);
    void join(std::size_t place);
    void expel(std::size_t member);
    void updateResiduals();

    WorkingSet<double>& set_;
    std::vector<Member> members_;
    GrowingCholesky factor_;
    std::vector<std::size_t> movedPlaces_; ///< whose residual change is still owed,
    std::vector<double> movedFrom_;        ///< and for every place, the value it had; NaN if it has not moved
    std::vector<std::size_t> ray_;
    bool levelled_ = false;
    std::size_t futileEntries_ = 0;
};

} // namespace kernelscope
