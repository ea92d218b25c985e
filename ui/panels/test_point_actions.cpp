#include "ui/panels/test_point_actions.h"

#include "core/analysis/validation.h"
#include "core/io/open_file.h"
#include "ui/widgets/file_dialogs.h"

#include <QMenu>

namespace kernelscope {

TestPointActions::TestPointActions(Session& session, QMenu& menu,
                                   std::function<std::optional<Example>()> example)
    : QObject(&menu), document_(session.document()), example_(std::move(example)) {
    QAction* fresh = menu.addAction(tr("Fresh Test Points"), this, &TestPointActions::drawFresh);
    fresh->setToolTip(tr("As many again from this example's generator, with another seed."));
    menu.addAction(tr("Hold Out 30% for Testing"), this, [this] {
        document_.edit(tr("Hold Out Test Points"), [](Scene& scene) { holdOut(scene.data, 0.3); });
    });
    menu.addAction(tr("Test Points from a File…"), this,
                   [this, &menu] { readFromFile(*menu.parentWidget()->window()); });
    QAction* merge = menu.addAction(tr("Train on the Test Points Too"), this, [this] {
        document_.edit(tr("Train on the Test Points"), [](Scene& scene) { scene.data.trainOnTestPoints(); });
    });
    QAction* remove = menu.addAction(tr("Remove the Test Points"), this, [this] {
        document_.edit(tr("Remove the Test Points"), [](Scene& scene) { scene.data.setTestPoints({}); });
    });
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        const std::optional<Example> source = example_();
        fresh->setVisible(source && !source->entry().parameters.empty());
        merge->setVisible(!document_.scene().data.testPoints().empty());
        remove->setVisible(merge->isVisible());
    });
}

void TestPointActions::drawFresh() {
    if (const std::optional<Example> source = example_()) {
        document_.edit(tr("Draw Test Points"), [&source](Scene& scene) {
            adoptTestPoints(scene.data, freshPoints(*source), scene.rules().classifies());
        });
    }
}

void TestPointActions::readFromFile(QWidget& window) {
    const QString path = askWhatToOpen(window, tr("Open Test Points"));
    const auto work = [this, path, scene = document_.sharedScene()](LatestJobRunner::Job& job) {
        job.post([this, opened = openTestFile(path, *scene, {})] {
            document_.edit(tr("Read Test Points"), [&opened](Scene& edited) {
                adoptTestPoints(edited.data, opened.scene.data, edited.rules().classifies());
            });
            for (const std::string& note : opened.notes) {
                emit document_.refused(QString::fromStdString(note));
            }
        });
    };
    if (!path.isEmpty()) {
        reader_.submit(work, LatestJobRunner::Urgency::Replace);
    }
}

} // namespace kernelscope
