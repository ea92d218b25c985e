#include "ui/views/common/view_content.h"

#include "core/base/error.h"
#include "ui/style/theme.h"

namespace kernelscope {

namespace {

class Unavailable final : public ViewContent {
public:
    Unavailable(QString why, QString remedy) : why_(std::move(why)), remedy_(std::move(remedy)) {}

    void paint(ViewPainter& out) const override {
        out.heading(why_);
        out.prose(remedy_, out.theme().muted);
    }

private:
    QString why_;
    QString remedy_;
};

} // namespace

ContentPointer whyUnavailable(const QString& why, const QString& remedy) {
    return std::make_shared<Unavailable>(why, remedy);
}

ContentPointer makeContent(const ViewType& type, const ContentRequest& request, Monitor& monitor) {
    if (type.needsKernel && !request.frame->run().scene.learner.type().usesKernel) {
        return whyUnavailable(QCoreApplication::translate("ViewContent", "This learner uses no kernel."),
                              QCoreApplication::translate(
                                  "ViewContent", "This view shows one. Choose the perceptron or the SVM."));
    }
    const Run& run = request.frame->run();
    if (run.set->hasItems() && type.makeForItems == nullptr) {
        return whyUnavailable(
            QCoreApplication::translate("ViewContent", "This view is for points of the plane."),
            QCoreApplication::translate(
                "ViewContent", "These are %1. Gram, Probe and Support vectors show how the kernel sees them.")
                .arg(pluralOf(run.scene.data.kind())));
    }
    if (!run.set->matrix) {
        return noModel(run);
    }
    try {
        return (run.set->hasItems() ? type.makeForItems : type.make)(request, monitor);
    } catch (const InputError& error) {
        return whyUnavailable(QCoreApplication::translate("ViewContent", "This view cannot be drawn."),
                              sentenceCase(error.what()));
    }
}

ContentPointer noModel(const Run& run) {
    if (!run.pairs.empty()) {
        return whyUnavailable(
            QCoreApplication::translate("ViewContent", "This view shows one pair of classes."),
            QCoreApplication::translate("ViewContent", "Each pair has a model and steps of its own. Pick "
                                                       "one under the canvas, with C, or with --pair."));
    }
    return whyUnavailable(toQString(run.verdict.headline), toQString(run.verdict.advice));
}

ContentPointer noWeights() {
    return whyUnavailable(
        QCoreApplication::translate("ViewContent", "This learner's f is no sum of kernels."),
        QCoreApplication::translate(
            "ViewContent", "This view needs a weight for each point. Choose the perceptron or the SVM."));
}

ContentPointer noErrors(const Scene& scene) {
    return whyUnavailable(
        QCoreApplication::translate("ViewContent", "%1 has no errors to count.")
            .arg(toQString(scene.learner.entry().title)),
        QCoreApplication::translate("ViewContent", "It predicts nothing. Choose another learner."));
}

// Trial runs find out. The steps are small, since with more room a view may take two columns.
double fittingScale(const ViewContent& content, Chart& chart, const PaintState& state, QSizeF room,
                    double most) {
    Page trial(lightTheme());
    double scale = most;
    for (int attempt = 0; attempt < 9; ++attempt) {
        ViewPainter out(trial, chart, room / scale, state);
        content.paint(out);
        const double excess = out.record().height * scale / room.height();
        if (excess < 1 + allowedExcess) {
            break;
        }
        scale /= std::min(excess, 1.16);
    }
    return scale;
}

} // namespace kernelscope
