#pragma once

#include "core/data/examples.h"
#include "ui/session/latest_job_runner.h"
#include "ui/session/session.h"

class QMenu;

namespace kernelscope {

/// The ways to get test points, as items of a menu.
class TestPointActions : public QObject {
    Q_OBJECT

public:
    /// `example` gives the generator that the points came from, if they did.
    TestPointActions(Session& session, QMenu& menu, std::function<std::optional<Example>()> example);

private:
    void drawFresh();
    void readFromFile(QWidget& window);

    Document& document_;
    std::function<std::optional<Example>()> example_;
    LatestJobRunner reader_{[this](const QString& cause) { emit document_.refused(cause); }};
};

} // namespace kernelscope
