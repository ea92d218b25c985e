#include "ui/views/canvas/narration.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/training/trace.h"
#include "ui/style/theme.h"

namespace kernelscope {

Narration::Narration(const Frame& frame) {
    const Verdict& verdict = frame.run().verdict;
    const bool following = verdict.outcome == Outcome::Provisional && !frame.run().last.scores.empty();
    const bool explained = frame.isLast() &&
                           (verdict.outcome != Outcome::Converged ||
                            (!verdict.advice.empty() && frame.run().rules.task == Task::Regression)) &&
                           !following;
    headline = frame.isLast() ? toQString(verdict.headline) : stepHeadline(frame);
    detail = explained || !frame.now ? toQString(verdict.advice) : counts(frame);
    if (frame.vote && (verdict.outcome == Outcome::Converged || verdict.outcome == Outcome::Provisional)) {
        detail =
            tr("%1  ·  %2 of %3 points wrong")
                .arg(toQString(countText(frame.run().pairs.size(), translated("pair"), translated("pairs"))),
                     toQString(countText(frame.vote->errors)), toQString(countText(frame.run().set.size())));
    }
    if (const Score& test = frame.testScore;
        test.count > 0 && !explained && frame.run().rules.task != Task::Components) {
        detail +=
            "  ·  " + (frame.run().rules.task == Task::Regression
                           ? tr("test error %1").arg(toQString(decimalText(test.loss(Task::Regression))))
                           : tr("test: %1 of %2")
                                 .arg(toQString(countText(test.errors)), toQString(countText(test.count))));
    }
    if (frame.vote && frame.picture.boundary.empty() && !frame.picture.image.isNull()) {
        notes << tr("One class wins the vote throughout this view.");
    }
    if (const QString missing = frame.now ? missingBoundary(frame) : QString(); !missing.isEmpty()) {
        notes << missing;
    }
    for (const Warning& warning : frame.run().warnings) {
        notes << toQString(warning.brief);
    }
}

QString Narration::stepHeadline(const Frame& frame) {
    if (!frame.run().kernelWeights.empty()) {
        return frame.before ? tr("Weight moved to the kernel that lowers the dual optimum most.")
                            : tr("At the start, all kernels have the same weight.");
    }
    if (!frame.before) {
        return frame.run().rules.nu
                   ? tr("At the start, the first points hold all the weight that ν asks for.")
                   : tr("Before the first step, every α is 0.");
    }
    const Step& step = frame.step;
    const std::size_t first = step.points.front() % frame.run().set.size() + 1;
    switch (step.kind) {
    case StepKind::Presentation:
        if (frame.isPending()) {
            return beatHeadline(frame);
        }
        return (step.isUpdate() ? tr("Point %1 was a mistake, so its weight went up.")
                                : tr("Point %1 was right, so nothing changed."))
            .arg(first);
    case StepKind::Pair:
        return (step.clipped ? tr("SMO moved the weights of points %1 and %2 up to a bound.")
                             : tr("SMO moved the weights of points %1 and %2 together."))
            .arg(first)
            .arg(step.points.back() % frame.run().set.size() + 1);
    case StepKind::Single:
        return (step.clipped ? tr("The weight of point %1 moved up to a bound.")
                             : tr("The weight of point %1 moved to put it on its margin."))
            .arg(first);
    case StepKind::Finish:
        break;
    }
    return tr("The exact finish solved for the free weights.");
}

QString Narration::beatHeadline(const Frame& frame) {
    const std::size_t i = frame.step.points.front();
    const QString number = QString::number(i + 1);
    if (frame.request.beat == Beat::Pick) {
        return tr("Point %1 is next. Its label is %2.")
            .arg(number, frame.run().set.labels[i] > 0 ? "+1" : "−1");
    }
    if (frame.request.beat == Beat::Score) {
        return tr("Point %1 scores %2. Is that a mistake?")
            .arg(number, toQString(handText(frame.step.score)));
    }
    return (frame.step.isUpdate() ? tr("Yes: point %1 is a mistake.") : tr("No: point %1 is right."))
        .arg(number);
}

QString Narration::counts(const Frame& frame) {
    const Run& run = frame.run();
    const Snapshot& now = *frame.now;
    QStringList parts;
    if (run.rules.method == Method::Perceptron) {
        parts << tr("Pass %1").arg(
                     toQString(countText(passOf(run, frame.isPending() ? now.step + 1 : now.step))))
              << toQString(
                     countText(run.steps.changesUpTo(now.step), translated("update"), translated("updates")));
    } else if (run.rules.nu && frame.isLast()) {
        const QString violators = run.rules.classifies()
                                      ? tr("margin errors")
                                      : (run.rules.task == Task::Novelty ? tr("outliers") : tr("outside"));
        parts << tr("%1 %2/%3 ≤ ν = %4 ≤ support vectors %5/%3")
                     .arg(violators, toQString(countText(now.violators)),
                          toQString(countText(run.set.size())), toQString(decimalText(*run.rules.nu)),
                          toQString(countText(now.supportVectors)));
    } else if (run.rules.solvesProgram()) {
        parts << toQString(
            countText(now.supportVectors, translated("support vector"), translated("support vectors")));
    }
    if (run.rules.task == Task::Regression) {
        double squares = 0;
        for (std::size_t i = 0; i < run.set.size(); ++i) {
            squares += wholePower(run.set.labels[i] - now.f[i], 2);
        }
        if (run.rules.method == Method::Svr) {
            parts << QString("ε = %1").arg(toQString(decimalText(now.tube)));
        }
        parts << tr("root mean squared error %1")
                     .arg(toQString(decimalText(std::sqrt(squares / static_cast<double>(run.set.size())))));
    }
    if (frame.request.beat && !frame.isLast()) {
        return parts.join(" · ");
    }
    if (!run.rules.classifies()) {
        return run.rules.task == Task::Components
                   ? tr("f is each place's projection on this axis of feature space.")
                   : parts.join("  ·  ");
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
    if (frame.run().rules.task == Task::Regression) {
        return {};
    }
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
    const Viewport& viewport = frame.request.viewport;
    for (std::size_t i = 0; i < frame.now->f.size(); ++i) {
        const Pixel p = viewport.toPixel(frame.run().scene.data.points()[i].position);
        if (frame.now->f[i] * picture.signInView < 0 &&
            QRectF(0, 0, viewport.width, viewport.height).contains(p.x, p.y)) {
            return tr("f is %1 here, except in spots around the points that are too small to draw.")
                .arg(sign);
        }
    }
    return (picture.touches.empty()
                ? tr("f is %1 throughout this view, so no boundary shows.")
                : tr("f touches 0 along the dotted line but is %1 on both sides, so there is no boundary."))
        .arg(sign);
}

} // namespace kernelscope
