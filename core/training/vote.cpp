#include "core/training/vote.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"
#include "core/training/train.h"

namespace kernelscope {

namespace {

// The first pair that did not converge speaks for all.
Verdict verdictOfPairs(const Run& run) {
    const Dataset& data = run.scene.data;
    if (run.pairs.empty()) {
        return {Outcome::NeedsData, translated("There are not two classes with points yet."),
                translated("Add points of at least two classes.")};
    }
    const auto failed = [](const std::shared_ptr<const Run>& pair) {
        return pair->verdict.outcome != Outcome::Converged;
    };
    const auto first = std::ranges::find_if(run.pairs, failed);
    if (first == run.pairs.end()) {
        const bool trainsNothing =
            run.pairs.front()->stepCount() == 0 && run.rules.weights == WeightKind::None;
        return {Outcome::Converged,
                trainsNothing
                    ? translated("Each pair of classes has its own model, and they vote.")
                    : translated("Converged: each pair of classes has its own model, and they vote."),
                ""};
    }
    const Verdict& own = (*first)->verdict;
    if (own.outcome == Outcome::Provisional) {
        return own;
    }
    return {own.outcome,
            translated("%1 of %2 did not converge.",
                       countText(static_cast<std::size_t>(std::ranges::count_if(run.pairs, failed))),
                       countText(run.pairs.size(), translated("pair"), translated("pairs"))),
            pairName(data, (*first)->scene.data.sides()) + ": " + own.message()};
}

} // namespace

std::string pairName(const Dataset& data, ClassPair pair) {
    return translated("%1 against %2", inQuotes(data.classes()[pair.negative]),
                      inQuotes(data.classes()[pair.positive]));
}

std::shared_ptr<const Run> pairRun(const Run& run, ClassPair pair) {
    const auto found =
        std::ranges::find_if(run.pairs, [pair](const auto& own) { return own->scene.data.sides() == pair; });
    return found == run.pairs.end() ? nullptr : *found;
}

void trainPairs(Run& run, const Run* before, Monitor& monitor) {
    Unreported quiet(monitor);
    const Kernel kernel = withLettersOf(run.scene.data, run.scene.kernel);
    for (const ClassPair pair : run.scene.data.classPairs()) {
        const Scene scene{run.scene.data.pairOnly(pair), kernel, run.scene.learner};
        const std::shared_ptr<const Run> old = before != nullptr ? pairRun(*before, pair) : nullptr;
        run.pairs.push_back(old && old->scene == scene
                                ? old
                                : std::make_shared<const Run>(followOrTrain(old.get(), scene, quiet)));
        for (const Warning& warning : run.pairs.back()->warnings) {
            const auto isAlike = [&warning](const Warning& known) {
                return warning.brief.empty() ? known.sentence.ends_with(warning.sentence)
                                             : known.brief == warning.brief;
            };
            if (std::ranges::none_of(run.warnings, isAlike)) {
                run.warnings.push_back(
                    {warning.brief, translated("In the pair %1, whose points are numbered afresh: %2",
                                               pairName(scene.data, pair), warning.sentence)});
            }
        }
    }
    run.verdict = verdictOfPairs(run);
}

// A pair knows f at its own points already.
Vote::Vote(const Run& run, const Monitor& monitor) {
    const std::vector<Point>& points = run.scene.data.points();
    std::vector<Ballot> ballots(points.size());
    for (const auto& pair : run.pairs) {
        if (!pair->hasModel()) {
            continue;
        }
        const Voter& voter =
            voters_.emplace_back(Voter{pair->scene.data.sides(), pair->rules, lastSnapshot(*pair, monitor)});
        for (std::size_t i = 0, own = 0; i < points.size(); ++i) {
            monitor.throwIfCancelled();
            const bool belongs = voter.classes.holds(points[i].classIndex);
            ballots[i].add(voter.choice(belongs ? voter.last.f[own++] : voter.last.of(points[i])));
        }
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        predicted.push_back(ballots[i].winner());
        errors += predicted[i] == points[i].classIndex ? 0 : 1;
    }
}

Vote Vote::withModels(const std::function<ModelPointer(const ModelPointer&)>& replace) const {
    Vote changed = *this;
    for (Voter& voter : changed.voters_) {
        voter.last.model = replace(voter.last.model);
    }
    return changed;
}

ClassIndex Vote::of(const Point& point) const {
    Ballot ballot;
    for (const Voter& voter : voters_) {
        ballot.add(voter.choice(voter.last.of(point)));
    }
    return ballot.winner();
}

} // namespace kernelscope
