#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// Each folder may include only itself and those before it. docs/architecture.md draws the same order.
const QStringList& layerOrder() {
    static const QStringList order{"core/base",
                                   "core/text",
                                   "core/params",
                                   "core/simd",
                                   "core/linalg",
                                   "core/data",
                                   "core/kernels",
                                   "core/solver",
                                   "core/model",
                                   "core/learners",
                                   "core/training",
                                   "core/geometry",
                                   "core/analysis",
                                   "core/lesson",
                                   "core/formats",
                                   "core/homework",
                                   "core/io",
                                   "ui/style",
                                   "ui/widgets",
                                   "ui/paint",
                                   "ui/session",
                                   "ui/views/common",
                                   "ui/views/*",
                                   "ui/panes",
                                   "ui/panels",
                                   "ui/export",
                                   "ui/lesson",
                                   "ui/presenter",
                                   "ui/homework",
                                   "ui/window",
                                   "app"};
    return order;
}

/// It is −1 for a file that lies in no layer.
qsizetype layerOf(const QString& file) {
    const QString folder = file.section('/', 0, -2);
    const bool isView = folder.startsWith("ui/views/") && !layerOrder().contains(folder);
    return layerOrder().indexOf(isView ? "ui/views/*" : folder);
}

QStringList layerFaults(const QString& file, const QString& text) {
    QStringList faults;
    if (layerOf(file) < 0) {
        faults << file + " is in no layer";
    }
    for (const auto& match : QRegularExpression("#include [\"<](.*)[\">]").globalMatch(text)) {
        const QString included = match.captured(1);
        const bool isOwn = match.captured().endsWith('"') && included != "core/kernelscope.h";
        const bool sideways =
            layerOf(included) == layerOf(file) && included.section('/', 0, -2) != file.section('/', 0, -2);
        const bool upwards = layerOf(included) < 0 || layerOf(included) > layerOf(file);
        const bool qtInCore = included.startsWith('Q') && layerOf(file) < layerOf("core/io/");
        if ((isOwn && (upwards || sideways)) || qtInCore) {
            faults << file + " includes " + included;
        }
    }
    return faults;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void noIncludePointsUpwards() {
        const QDir root(TEST_DATA_DIR "/../..");
        QStringList faults;
        int files = 0;
        for (const char* top : {"core", "ui", "app"}) {
            for (QDirIterator next(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 next.hasNext(); ++files) {
                // The installed header stands alone.
                if (const QString file = root.relativeFilePath(next.next()); file != "core/kernelscope.h") {
                    faults << layerFaults(file, readFile(next.filePath()));
                }
            }
        }
        QVERIFY(files > 300);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void eachKindOfFaultIsFound() {
        QCOMPARE(layerFaults("core/model/a.cpp", "#include \"core/solver/b.h\"\n#include <vector>").size(),
                 0);
        QCOMPARE(layerFaults("core/solver/a.cpp", "#include \"core/model/b.h\"").size(), 1);
        QCOMPARE(layerFaults("core/model/a.cpp", "#include <QString>").size(), 1);
        QCOMPARE(layerFaults("ui/views/gram/a.cpp", "#include \"ui/views/probe/b.h\"").size(), 1);
        QCOMPARE(layerFaults("ui/loose.cpp", "").size(), 1);
    }
};

static const bool hasLayersTest = registerSuite<LayersTest>();

#include "layers_test.moc"
