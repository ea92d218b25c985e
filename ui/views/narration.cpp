#include "ui/views/narration.h"

#include "core/text/number_text.h"
#include "core/trace.h"
#include "ui/theme.h"

namespace kernelscope {

Narration::Narration(const Frame& frame) {
    const Verdict& verdict = frame.run().verdict;
    const bool following = verdict.outcome == Outcome::Provisional && !frame.run().last.scores.empty();
    const bool explained = frame.isLast() && verdict.outcome != Outcome::Converged && !following;
    headline = frame.isLast() ? toQString(verdict.headline) : stepHeadline(frame);
    detail = explained || !frame.now ? toQString(verdict.advice) : counts(frame);
    if (frame.vote && (verdict.outcome == Outcome::Converged || verdict.outcome == Outcome::Provisional)) {
        detail =
            tr("%1  ·  %2 of %3 points wrong")
                .arg(toQString(countText(frame.run().pairs.size(), "pair")),
                     toQString(countText(frame.vote->errors)), toQString(countText(frame.run().set.size())));
    }
    if (const QString missing = frame.now ? missingBoundary(frame) : QString(); !missing.isEmpty()) {
        notes << missing;
    }
    for (const Warning& warning : frame.run().warnings) {
        notes << toQString(warning.brief);
    }
}

QString Narration::stepHeadline(const Frame& frame) {
    if (!frame.before) {
        return tr("Before the first step, every α is 0.");
    }
    const Step& step = frame.step;
    const std::size_t first = step.points.front() + 1;
    switch (step.kind) {
    case StepKind::Presentation:
        return (step.isUpdate() ? tr("Point %1 was a mistake, so its weight went up.")
                                : tr("Point %1 was right, so nothing changed."))
            .arg(first);
    case StepKind::Pair:
        return (step.clipped ? tr("SMO moved the weights of points %1 and %2 up to a bound.")
                             : tr("SMO moved the weights of points %1 and %2 together."))
            .arg(first)
            .arg(step.points.back() + 1);
    case StepKind::Single:
        return (step.clipped ? tr("The weight of point %1 moved up to a bound.")
                             : tr("The weight of point %1 moved to put it on its margin."))
            .arg(first);
    case StepKind::Finish:
        break;
    }
    return tr("The exact finish solved for the free weights.");
}

QString Narration::counts(const Frame& frame) {
    const Run& run = frame.run();
    const Snapshot& now = *frame.now;
    QStringList parts;
    if (run.rules.method == Method::Perceptron) {
        parts << tr("Pass %1").arg(toQString(countText(passOf(run, now.step))))
              << toQString(countText(run.steps.changesUpTo(now.step), "update"));
    } else {
        parts << toQString(countText(now.supportVectors, "support vector"));
    }
    // Before the optimum, 1/‖w‖ is not yet a margin that the points respect.
    if (now.margin && (frame.isLast() || run.rules.method == Method::Perceptron)) {
        parts << tr("margin %1").arg(toQString(handText(*now.margin)));
    }
    parts << (frame.isLast() || now.errors == 0 ? tr("%1 of %2 points wrong")
                                                : tr("%1 of %2 points still wrong"))
                 .arg(toQString(countText(now.errors)), toQString(countText(run.set.size())));
    return parts.join("  ·  ");
}

QString Narration::missingBoundary(const Frame& frame) {
    const FieldPicture& picture = frame.picture;
    if (frame.now->model.isConstant()) {
        return tr("f = %1 everywhere, so there is no boundary.")
            .arg(toQString(handText(frame.now->model({}))));
    }
    if (!picture.boundary.empty() || picture.image.isNull()) {
        return {};
    }
    if (picture.signInView == 0) {
        return tr("Away from the points, f is too close to 0 to have a sign.");
    }
    const QString sign = picture.signInView > 0 ? tr("positive") : tr("negative");
    return (picture.touches.empty()
                ? tr("f is %1 throughout this view, so no boundary shows.")
                : tr("f touches 0 along the dotted line but is %1 on both sides, so there is no boundary."))
        .arg(sign);
}

} // namespace kernelscope
