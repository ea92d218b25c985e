#include "core/solver/solver.h"

#include "core/solver/active_set.h"
#include "core/solver/norm_search.h"
#include "core/solver/smo.h"

#include <algorithm>

namespace kernelscope {
namespace {

// Without a tolerance, SMO hands over to the exact finish at this violation.
constexpr double handOver = 1e-3;
// With more free variables than this the finish costs more than letting SMO go on to `smoFinish`,
// where the relative duality gap is below 1e-6.
constexpr std::size_t cheapFinish = 600;
constexpr double smoFinish = 1e-7;
constexpr std::size_t stepsBetweenShrinks = 50;
constexpr std::size_t boldAbove = 4000;

/// How far the scores can be trusted.
enum class Scores { Rough, Updated, Fresh };

class Solver {
public:
    Solver(const BoxProgram& program, Iterate start, const SolverOptions& options, Recording* recording,
           Monitor& monitor)
        : program_(program), options_(options), recording_(recording), monitor_(monitor),
          now_(std::move(start)), set_(program, now_.coef), smo_(set_, recording),
          floatSet_(program, now_.coef), floatSmo_(floatSet_, recording), activeSet_(set_) {
        scores_ = now_.coef.empty() ? Scores::Fresh : Scores::Rough;
        now_.coef.resize(program.size());
        now_.scores.resize(program.size());
        scoredCoef_ = now_.coef;
        reopen();
    }

    Solution run() {
        Ending ending = smoUntil(options_.tolerance.value_or(handOver));
        if (ending == Ending::Optimal && !options_.tolerance &&
            (violation_ > set_.scoreBound().residualNoise() || !set_.slivers().empty())) {
            ending = set_.freeCount() > cheapFinish && !program_.fixesL1Norm ? smoUntil(smoFinish)
                                                                             : Ending::Paused;
        }
        if (ending == Ending::Paused) {
            ending = steps() < options_.maxSteps ? (program_.fixesL1Norm ? finishFixedNorm() : finish())
                                                 : Ending::StepLimit;
        }
        recheck();
        return {std::move(now_), ending, violation_, activeSet_.ray()};
    }

private:
    // Variables that were shrunk away may have come to violate, so each round ends with a look at all of
    // them. Returns `Paused` if SMO crawls.
    Ending smoUntil(double goal) {
        const Precision precision = roughIsEnough(goal) ? Precision::Rough : Precision::Double;
        bool inFloats = precision == Precision::Rough && floatsAreEnough(goal);
        while (violation_ > goal) {
            const std::size_t before = steps();
            if (inFloats) {
                floatSet_.reopen(now_.scores);
            }
            const Ending ending = inFloats ? smoRound(floatSet_, floatSmo_, goal, precision)
                                           : smoRound(set_, smo_, goal, precision);
            inFloats = inFloats && steps() > before; // or round-off has hidden the violation
            if (ending != Ending::Optimal) {
                return ending;
            }
            updateScores(precision);
            if (violation_ <= goal) {
                recheck();
            }
        }
        return Ending::Optimal;
    }

    template <class Real>
    Ending smoRound(WorkingSet<Real>& set, Smo<Real>& smo, double goal, Precision precision) {
        // Rough rows aim a little lower, so that the recheck seldom finds the goal just missed.
        const double aim = std::max(precision == Precision::Rough ? 0.97 * goal : goal,
                                    program_.size() > boldAbove && options_.recheck ? 0.2 * violation_ : 0);
        const std::size_t first = steps();
        while (true) {
            const std::size_t free = set.freeCount();
            if (steps() >= options_.maxSteps) {
                return Ending::StepLimit;
            }
            if (smoCrawls(free)) {
                return Ending::Paused;
            }
            if (shrink(set, smoBand(set)) || steps() == first) {
                set.useRows(precision, 2 * free);
            }
            const Ending ending =
                smo.advance(std::min(stepsBetweenShrinks, options_.maxSteps - steps()), aim, precision);
            if (ending != Ending::Paused) {
                return ending;
            }
            reportProgress(set.violation(set.extremes()));
        }
    }

    // The active-set method costs about as much as free² / 8 steps of SMO, and under a kernel of low rank,
    // where few variables can stay free, much less than SMO from early on. Lessons get enough steps to watch.
    bool smoCrawls(std::size_t free) const {
        const std::size_t n = program_.size();
        return free < ActiveSet::mostMembers &&
               steps() >= (lowRank_ ? 100 + n / 8 : 200 + 4 * n + free * free / 8);
    }

    template <class Real>
    Interval smoBand(WorkingSet<Real>& set) const {
        const simd::Extremes extremes = set.extremes();
        const double violation = set.violation(extremes);
        return program_.fixesSum ? Interval{extremes.lowest, extremes.highest}
                                 : Interval{-violation, violation};
    }

    // Lessons are never shrunk, so that each step is the one that a student would pick. Beyond `boldAbove`
    // points it pays to drop mild violators too, and to look at all of them more often.
    template <class Real>
    bool shrink(WorkingSet<Real>& set, Interval band) {
        const bool bold = program_.size() > boldAbove || lowRank_;
        // Variables this close to the band stay, since they often become violators again.
        constexpr double shrinkClearance = 0.002;
        const double inset = (bold ? 0.35 * (band.high - band.low) : 0) - shrinkClearance;
        return program_.size() > reproducibleSize && set.shrink({band.low + inset, band.high - inset});
    }

    // One step's error in the residuals, at most bound·|k|·roughError, must stay well below the goal.
    bool roughIsEnough(double goal) const {
        double most = 0;
        for (std::size_t i = 0; i < program_.size(); ++i) {
            const double size = program_.matrix->sizes()[i];
            most = std::max(most, (program_.upper[i] - program_.lower[i]) * size * size);
        }
        return program_.size() > reproducibleSize && most * roughError <= goal / 8;
    }

    // Residuals in single precision take half the time, where the rows come that way.
    bool floatsAreEnough(double goal) const {
        simd::Array<float> row(program_.matrix->paddedSize());
        return largestAbsolute(program_.target) * roughError <= goal / 8 && program_.matrix->floatRow(0, row);
    }

    std::size_t steps() const { return smo_.steps() + floatSmo_.steps(); }

    Ending finish() {
        updateScores(Precision::Double);
        if (scores_ == Scores::Rough) {
            recheck();
        }
        const double violationBefore = violation_;
        // Newton steps on fresh residuals polish the last bits, which turns 0.12499… into 1/8.
        int polishesLeft = options_.tolerance || program_.size() > reproducibleSize ? 0 : 2;
        int patience = 3;
        Ending ending = Ending::Optimal;
        bool mayShrink = true;
        for (std::size_t round = 0; ending == Ending::Optimal && patience > 0; ++round) {
            ending = finishRound(mayShrink);
            updateScores(Precision::Double);
            const double noise = set_.scoreBound().residualNoise();
            const double goal = options_.tolerance.value_or(2 * noise);
            if (violation_ <= goal) {
                recheck();
            }
            if (violation_ <= goal && (violation_ == 0 || polishesLeft-- <= 0)) {
                break;
            }
            // Only a round that saw every variable can show that round-off is all that is left.
            patience -= mayShrink ? 0 : 1;
            mayShrink = mayShrink && violation_ > 1000 * noise && round < 30;
        }
        recordFinish(violationBefore);
        return ending;
    }

    Ending finishFixedNorm() {
        scoreFromScratch();
        const double violationBefore = violation_;
        Unreported quiet(monitor_);
        const Solution found = finishWithFixedNorm(program_, now_, options_, quiet);
        now_.coef = found.iterate.coef;
        scoreFromScratch();
        recordFinish(violationBefore);
        return found.ending;
    }

    Ending finishRound(bool mayShrink) {
        activeSet_.locateMembers();
        Ending ending = Ending::Paused;
        // Each admission raises the objective, so this count is only a guard against round-off.
        for (std::size_t batch = 0; ending == Ending::Paused && batch < 100 + 4 * program_.size(); ++batch) {
            if (activeSet_.memberCount() >= ActiveSet::mostMembers) {
                break;
            }
            if (mayShrink && shrink(set_, activeSet_.memberCount() > 0 ? activeSet_.band() : smoBand(set_))) {
                activeSet_.locateMembers();
            }
            ending = activeSet_.advance(20, options_.tolerance.value_or(0), monitor_);
            const Interval band = activeSet_.band();
            reportProgress(band.high - band.low);
        }
        AccurateSum excess;
        excess.add(-program_.sum);
        for (const double coef : now_.coef) {
            excess.add(coef);
        }
        activeSet_.tidy(program_.fixesSum ? excess.value() : 0);
        return ending == Ending::Paused ? Ending::LostInRoundOff : ending;
    }

    void recordFinish(double violation) {
        if (recording_ != nullptr) {
            recording_->addFinish(violation, now_.coef);
        }
    }

    // Brings every score up to date from the variables that moved since the last time.
    void updateScores(Precision precision) {
        const bool fromZero = std::ranges::all_of(scoredCoef_, [](double coef) { return coef == 0; });
        if (precision == Precision::Double && (fromZero || program_.size() <= reproducibleSize)) {
            scoreFromScratch();
            return;
        }
        std::vector<double> moved(program_.size());
        std::ranges::transform(now_.coef, scoredCoef_, moved.begin(), std::minus());
        std::ranges::transform(now_.scores, program_.matrix->times(moved, precision, monitor_),
                               now_.scores.begin(), std::plus());
        scores_ = precision == Precision::Rough ? Scores::Rough : std::min(scores_, Scores::Updated);
        scoredCoef_ = now_.coef;
        reopen();
    }

    void recheck() {
        if (options_.recheck && (scores_ != Scores::Fresh || scoredCoef_ != now_.coef)) {
            scoreFromScratch();
        }
    }

    void scoreFromScratch() {
        now_.scores = program_.matrix->times(now_.coef, Precision::Double, monitor_);
        scores_ = Scores::Fresh;
        scoredCoef_ = now_.coef;
        reopen();
    }

    void reopen() {
        set_.reopen(now_.scores);
        violation_ = set_.violation(set_.extremes());
    }

    void reportProgress(double violation) {
        monitor_.throwIfCancelled();
        if (monitor_.wantsProgress()) {
            monitor_.report({steps(), violation, now_.coef});
        }
    }

    const BoxProgram& program_;
    const SolverOptions& options_;
    Recording* recording_;
    Monitor& monitor_;
    bool lowRank_ = program_.size() > reproducibleSize&& program_.matrix->rankBound() <= 50;
    Iterate now_;
    std::vector<double> scoredCoef_; ///< what `now_.scores` belongs to
    Scores scores_ = Scores::Fresh;
    double violation_ = 0; ///< over all variables, by those scores
    WorkingSet<double> set_;
    Smo<double> smo_;
    WorkingSet<float> floatSet_; ///< it is opened afresh for each round
    Smo<float> floatSmo_;
    ActiveSet activeSet_;
};

} // namespace

Solution solve(const BoxProgram& program, Iterate start, const SolverOptions& options, Recording* recording,
               Monitor& monitor) {
    return Solver(program, std::move(start), options, recording, monitor).run();
}

} // namespace kernelscope
