#include "ui/panels/own_calculation.h"

#include "ui/panels/data_panel.h"
#include "ui/panels/entry_model.h"
#include "ui/session/session.h"
#include "ui/widgets/key_names.h"

#include <QUndoStack>

namespace kernelscope {

ModelChoice textbookModel() {
    return {parseKernel("linear"), parseLearner("svm(C=inf)")};
}

// The history decides, so that the answer follows Undo and Redo.
bool holdsOwnCalculation(Document& document) {
    const QUndoStack& history = document.history();
    for (int edit = history.index() - 1; edit >= 0 && history.text(edit) != DataPanel::tr("Load Example");
         --edit) {
        if (history.text(edit) == EntryModel::tr("Check My Calculation") ||
            history.text(edit) == EntryModel::tr("Type Point")) {
            return !document.scene().data.hasItems();
        }
    }
    return false;
}

QString emptyForCalculation(Session& session) {
    Document& document = session.document();
    const ComparisonPointer before = document.comparison();
    session.selection().select(std::nullopt);
    document.editComparison(EntryModel::tr("Check My Calculation"),
                            [](Comparison& comparison) { comparison = {textbookModel().on({})}; });
    document.forgetFile();
    return document.comparison() == before
               ? QString()
               : withLocalKeyNames(
                     EntryModel::tr("This is a fresh start. Ctrl+Z brings the earlier scene back."));
}

} // namespace kernelscope
