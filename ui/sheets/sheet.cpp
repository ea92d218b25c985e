#include "ui/sheets/sheet.h"

namespace kernelscope {

namespace {

class Excuse final : public Sheet {
public:
    Excuse(QString why, QString remedy) : why_(std::move(why)), remedy_(std::move(remedy)) {}

    void paint(Easel& easel) const override {
        easel.heading(why_);
        easel.prose(remedy_);
    }

private:
    QString why_;
    QString remedy_;
};

} // namespace

SheetPointer excuse(const QString& why, const QString& remedy) {
    return std::make_shared<Excuse>(why, remedy);
}

SheetPointer noModel(const Run& run) {
    if (!run.pairs.empty()) {
        return excuse(
            QCoreApplication::translate("Sheet", "This view shows one pair of classes."),
            QCoreApplication::translate(
                "Sheet",
                "Each pair has a model and steps of its own. Pick one under the canvas, or with --pair."));
    }
    return excuse(toQString(run.verdict.headline), toQString(run.verdict.advice));
}

SheetPointer noErrors() {
    return excuse(QCoreApplication::translate("Sheet", "Kernel PCA has no errors to count."),
                  QCoreApplication::translate("Sheet", "It predicts nothing. Choose another learner."));
}

} // namespace kernelscope
