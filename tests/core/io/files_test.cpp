#include "core/io/files.h"
#include "core/io/open_file.h"
#include "core/io/scene_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QString sceneError(const QByteArray& from, const QByteArray& to) {
    return errorOf<InputError>([&] { sceneFromJson(sceneToJson({example("xor")}).replace(from, to)); });
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void scenesRoundTripExactly() {
        Random random(3);
        for (const double scale : {1e-300, 1e-7, 1.0, 1e17, 1e300}) {
            const Scene scene{randomData(random, Arrangement::Scattered, 50, scale),
                              parseKernel("0.1*exp(gaussian(gamma=0.3)) + poly"),
                              parseLearner("svm(C=0.30000000000000004, tol=1e-5)")};
            QVERIFY(sceneFromJson(sceneToJson({scene})).scene == scene);
        }
        QVERIFY(sceneFromJson(sceneToJson({})).scene == Scene());
    }

    void formatVersion1Opens() {
        const Scene scene = openFile(TEST_DATA_DIR "/scene-v1.kscope").scene;
        QVERIFY(scene.data.positions() == std::vector<Vec2>({{-1, 0.1}, {0.1 + 0.2, 1e-7}, {2.5, -3}}));
        QVERIFY(scene.data.classes() == std::vector<std::string>({"\"no\" <b>", "oui é"}));
        QCOMPARE(scene.data.label(1), 1.0);
        QVERIFY(scene.kernel == parseKernel("0.5*linear + gaussian(sigma=0.3)"));
        QVERIFY(scene.learner == parseLearner("svm(C=inf, bias=absorbed)"));
        QCOMPARE(sceneToJson({scene}),
                 readFile(TEST_DATA_DIR "/scene-v1.kscope").replace("\"version\": 1", "\"version\": 4"));
    }

    void formatVersion2Opens() {
        const Scene scene = openFile(TEST_DATA_DIR "/scene-v2.kscope").scene;
        QVERIFY(scene.data.hasManyClasses() && scene.data.axisNames()[1] == "salary in $");
        QVERIFY(scene.data.scaling() == (Scaling{{30, 50000}, {10, 20000}}));
        QVERIFY(scene.data.testPoints() == (std::vector<Point>{{{0.5, 0.25}, 2}}));
        QCOMPARE(sceneToJson({scene}),
                 readFile(TEST_DATA_DIR "/scene-v2.kscope").replace("\"version\": 2", "\"version\": 4"));
    }

    void damagedScenesNameTheCause() {
        CHECK_CONTAINS(sceneError("\"version\": 4", "\"version\": 5"), "newer Kernelscope");
        CHECK_CONTAINS(sceneError("\"version\": 4,", "\"version\": 4"), "is not valid JSON");
        CHECK_CONTAINS(sceneError("kernelscope-scene", "other"), "not a Kernelscope scene");
        CHECK_CONTAINS(sceneError("\"points\"", "\"dots\""), "\"points\" is missing");
        CHECK_CONTAINS(sceneError("[1, -1, \"1\"]", "[1, null, \"1\"]"), "point 3 should be");
        CHECK_CONTAINS(sceneError("[1, -1, \"1\"]", "[1, -1, \"7\"]"), "point 3 has the class \"7\"");
        CHECK_CONTAINS(sceneError("poly", "ploy"), "in its kernel, column 1");
        const QByteArray whole = sceneToJson({example("xor")}).trimmed();
        for (qsizetype length = 0; length < whole.size(); ++length) {
            CHECK_CONTAINS(errorOf<InputError>([&] { sceneFromJson(whole.left(length)); }), "damaged");
        }
    }

    void classesAreOrderedByName() {
        QVERIFY(readTable("0,0,10\n1,1,9").data.classes() == std::vector<std::string>({"9", "10"}));
        QVERIFY(readTable("0,0,yes\n1,1,\"no, \"\"sir\"\"\"").data.classes() ==
                std::vector<std::string>({"no, \"sir\"", "yes"}));
        Dataset single = readTable("0,0,1").data;
        single.ensureTwoClasses();
        QCOMPARE(single.label(0), 1.0);
    }

    void savesOverAFileOfAnyName() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Übung α 核.kscope");
        for (const char* name : {"moons", "xor"}) {
            saveBareScene(example(name), path);
            QVERIFY(openFile(path).scene == example(name));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    // A limit on file size stands in for a full disk.
    void aShortWriteLeavesTheOldFile() {
#ifndef Q_OS_UNIX
        QSKIP("only Unix can limit the size of files");
#else
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.kscope");
        saveBareScene(example("xor"), path);
        for (const char* larger : {"moons(n=40)", "moons(n=5000)"}) {
            const Scene scene = example(larger);
            rlimit original{};
            getrlimit(RLIMIT_FSIZE, &original);
            const rlimit small{512, original.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const QString error = errorOf<WriteError>([&] { saveBareScene(scene, path); });
            setrlimit(RLIMIT_FSIZE, &original);
            std::signal(SIGXFSZ, handler);
            CHECK_CONTAINS(error, "cannot be written");
            QVERIFY(openFile(path).scene == example("xor"));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
        }
#endif
    }
};

static const bool hasFilesTest = registerSuite<FilesTest>();

#include "files_test.moc"
