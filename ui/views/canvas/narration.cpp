#include "ui/views/canvas/narration.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"

namespace kernelscope {

namespace {

bool showsPoint(const Frame& frame, std::size_t point) {
    return isInView(frame.request.viewport, frame.run().scene.data.points()[point].position);
}

// The picture samples the vote on a grid, which can miss what happens at the points.
bool hasSeveralWinners(const Frame& frame) {
    const ClassIndex atCentre = (*frame.vote)(frame.request.viewport.box.centre);
    for (std::size_t i = 0; i < frame.vote->predicted.size(); ++i) {
        if (frame.vote->predicted[i] != atCentre && showsPoint(frame, i)) {
            return true;
        }
    }
    return false;
}

} // namespace

Narration::Narration(const Frame& frame) {
    const Verdict& verdict = frame.run().verdict;

    const bool explained = frame.isLast() &&
                           (verdict.outcome != Outcome::Converged ||
                            (!verdict.advice.empty() && frame.run().rules.task == Task::Regression)) &&
                           !verdict.followsDrag;
    headline = toQString(frame.isLast() ? verdict.headline : frame.story.headline);
    detail = explained || !frame.now ? toQString(verdict.advice) : counts(frame);
    if (frame.vote && (verdict.outcome == Outcome::Converged || verdict.outcome == Outcome::Provisional)) {
        detail =
            tr("%1  ·  %2 of %3 %4 wrong")
                .arg(toQString(countText(frame.run().pairs.size(), translated("pair"), translated("pairs"))),
                     toQString(countText(frame.vote->errors)), toQString(countText(frame.run().set->size())),
                     frame.run().set->hasItems() ? tr("items") : tr("points"));
    }
    if (const Score& test = frame.testScore; test.count > 0 && !explained && frame.run().rules.predicts()) {
        detail +=
            "  ·  " + (frame.run().rules.task == Task::Regression
                           ? tr("test error %1").arg(toQString(decimalText(test.loss(Task::Regression))))
                           : tr("test: %1 of %2")
                                 .arg(toQString(countText(test.errors)), toQString(countText(test.count))));
    }
    if (frame.vote && !frame.placement && !frame.picture.isTooFine && frame.picture.boundary.empty() &&
        !frame.picture.image.isNull()) {
        notes << (hasSeveralWinners(frame)
                      ? tr("Other classes win only in spots around the points that are too small to draw.")
                      : tr("One class wins the vote throughout this view."));
    }
    if (frame.picture.isTooFine) {
        notes << tooFineSentence();
    } else if (const QString missing = frame.now ? missingBoundary(frame) : QString(); !missing.isEmpty()) {
        notes << missing;
    }
    for (const Warning& warning : frame.run().warnings) {
        if (!warning.brief.empty()) {
            notes << toQString(warning.brief);
        }
    }
}

QString Narration::counts(const Frame& frame) {
    const Run& run = frame.run();
    const Snapshot& now = *frame.now;
    QStringList parts;
    std::ranges::transform(frame.story.counts, std::back_inserter(parts), toQString);
    if (run.rules.task == Task::Regression) {
        double squares = 0;
        for (std::size_t i = 0; i < run.set->size(); ++i) {
            squares += wholePower(run.set->labels[i] - now.f[i], 2);
        }
        parts << tr("root mean squared error %1")
                     .arg(toQString(decimalText(std::sqrt(squares / static_cast<double>(run.set->size())))));
    }
    if (frame.request.beat && !frame.isLast()) {
        return parts.join(" · ");
    }
    if (!run.rules.classifies()) {
        return run.rules.task == Task::Components
                   ? tr("f is each place's projection on this axis of feature space.")
                   : parts.join("  ·  ");
    }
    parts << (frame.isLast() || now.errors == 0 ? tr("%1 of %2 %3 wrong") : tr("%1 of %2 %3 still wrong"))
                 .arg(toQString(countText(now.errors)), toQString(countText(run.set->size())),
                      run.set->hasItems() ? tr("items") : tr("points"));
    return parts.join("  ·  ");
}

QString Narration::missingBoundary(const Frame& frame) {
    const FieldPicture& picture = frame.picture;
    if (frame.run().rules.seesOnlyX1()) {
        return {};
    }
    if (frame.now->model->isConstant()) {
        return tr("f = %1 everywhere, so there is no boundary.")
            .arg(toQString(handText(frame.now->f.front())));
    }
    if (!picture.boundary.empty() || picture.image.isNull() || frame.placement) {
        return {};
    }
    if (picture.signInView == 0) {
        return tr("Away from the points, f is too close to 0 to have a sign.");
    }
    const QString sign = picture.signInView > 0 ? tr("positive") : tr("negative");
    for (std::size_t i = 0; i < frame.now->f.size(); ++i) {
        if (frame.now->f[i] * picture.signInView < 0 && showsPoint(frame, i)) {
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
