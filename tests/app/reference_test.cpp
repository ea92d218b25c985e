// What an earlier release printed and drew. tests/data/reference/make lists the cases, and makes the
// references again.

#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QSet>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// The references keep nine digits, and another platform's exp may move a solution in the last few of them.
constexpr double reportTolerance = 1e-6;
// A number that is 0 by hand, such as a duality gap, holds only round-off.
constexpr double reportNoise = 1e-10;
// Of 255, after the blur. Text that moves by a pixel makes about 10, and a thin curve that moves about 30.
constexpr double pictureTolerance = 16;

QString referencePath(const QString& name) {
    return TEST_DATA_DIR "/reference/" + name;
}

QJsonArray referencesIn(const QString& name) {
    return parsedJson(readFile(referencePath(name))).array();
}

QStringList argumentsOf(const QJsonValue& reference) {
    return reference["arguments"].toVariant().toStringList();
}

void addPinRows(const QString& name) {
    QTest::addColumn<QJsonValue>("reference");
    const QJsonArray references = referencesIn(name);
    QVERIFY(!references.isEmpty());
    for (const QJsonValue reference : references) {
        QTest::newRow(argumentsOf(reference).join(' ').toUtf8().constData()) << reference;
    }
}

/// Without the time and the coordinates, which are not pinned.
QJsonObject pinnedPart(QJsonObject report) {
    report.remove("seconds");
    report.remove("points");
    if (report.contains("pairs")) {
        QJsonArray pairs;
        for (const auto& pair : report.value("pairs").toArray()) {
            pairs << pinnedPart(pair.toObject());
        }
        report["pairs"] = pairs;
    }
    return report;
}

/// Where two values first differ, or nothing. A number in a list is judged by the largest in that list.
QString firstDifference(const QJsonValue& actual, const QJsonValue& pinned, double scale = 0) {
    if (actual.isObject() && pinned.isObject()) {
        const QStringList keys = pinned.toObject().keys();
        if (actual.toObject().keys() != keys) {
            return " has the keys " + actual.toObject().keys().join(' ') + ", not " + keys.join(' ');
        }
        for (const QString& key : keys) {
            if (const QString found = firstDifference(actual[key], pinned[key]); !found.isEmpty()) {
                return "." + key + found;
            }
        }
        return {};
    }
    if (actual.isArray() && pinned.isArray() && actual.toArray().size() == pinned.toArray().size()) {
        const QJsonArray list = pinned.toArray();
        for (const QJsonValue entry : list) {
            scale = std::max(scale, std::abs(entry.toDouble()));
        }
        for (qsizetype i = 0; i < list.size(); ++i) {
            if (const QString found = firstDifference(actual[i], list[i], scale); !found.isEmpty()) {
                return QString("[%1]").arg(i) + found;
            }
        }
        return {};
    }
    const double allowed = reportTolerance * std::max(scale, std::abs(pinned.toDouble())) + reportNoise;
    if (actual == pinned || std::abs(numberIn(actual) - numberIn(pinned)) <= allowed) {
        return {};
    }
    return " and its reference are " +
           QString::fromUtf8(QJsonDocument(QJsonArray{actual, pinned}).toJson(QJsonDocument::Compact));
}

/// Averages each value over nine that are `stride` apart.
std::vector<float> boxBlurred(const std::vector<float>& values, std::size_t stride) {
    constexpr std::size_t side = 9;
    std::vector<float> sums(values.size() + (side - 1) * stride);
    for (std::size_t k = 0; k < side; ++k) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            sums[i + k * stride] += values[i] / side;
        }
    }
    return sums;
}

/// The largest difference of any channel, after a blur that hides how glyphs and edges are rasterised.
double blurredDistance(const QImage& first, const QImage& second) {
    if (first.isNull() || first.size() != second.size()) {
        return missingNumber;
    }
    const QImage a = first.convertToFormat(QImage::Format_RGB888);
    const QImage b = second.convertToFormat(QImage::Format_RGB888);
    std::vector<float> differences;
    for (int y = 0; y < a.height(); ++y) {
        std::transform(a.scanLine(y), a.scanLine(y) + 3 * a.width(), b.scanLine(y),
                       std::back_inserter(differences), std::minus());
    }
    const std::size_t row = 3 * static_cast<std::size_t>(a.width());
    for (int pass = 0; pass < 2; ++pass) {
        differences = boxBlurred(boxBlurred(differences, 3), row);
    }
    const auto [least, most] = std::ranges::minmax(differences);
    return std::max(-least, most);
}

QJsonValue firstPictureWith(const QString& arguments) {
    const QJsonArray references = referencesIn("pictures.json");
    for (const QJsonValue reference : references) {
        if (argumentsOf(reference).join(' ').contains(arguments)) {
            return reference;
        }
    }
    throw std::runtime_error("no picture is pinned with " + arguments.toStdString());
}

QImage pictureOf(const QJsonValue& reference) {
    return QImage(referencePath(reference["file"].toString()));
}

/// Throws if the program fails.
QByteArray rendered(const QStringList& arguments, const QString& suffix) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("out." + suffix);
    const Result result = kernelscopeRun(arguments + QStringList{"-o", path});
    if (result.status != 0) {
        throw std::runtime_error("nothing was rendered: " + result.error.toStdString());
    }
    return readFile(path);
}

double distanceFromPin(const QJsonValue& reference, const QStringList& change = {}) {
    return blurredDistance(QImage::fromData(rendered(argumentsOf(reference) + change, "png")),
                           pictureOf(reference));
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void noPinHasGoneMissing() {
        const auto distinct = [](const QString& name, const QStringList& flags) {
            QSet<QString> seen;
            for (const auto& reference : referencesIn(name)) {
                const QStringList arguments = argumentsOf(reference);
                QString names;
                for (const QString& flag : flags) {
                    names += arguments.value(arguments.indexOf(flag) + 1).section('(', 0, 0) + ' ';
                }
                seen << names;
            }
            return seen.size();
        };
        QCOMPARE(distinct("reports.json", {"--example", "--learner"}), 21 * 10);
        QCOMPARE(distinct("texts.json", {"--learner"}), 10);
        QCOMPARE(distinct("pictures.json", {"--view"}), 15);
    }

    void reportsHold_data() { addPinRows("reports.json"); }

    void reportsHold() {
        QFETCH(const QJsonValue, reference);
        const QString difference =
            firstDifference(pinnedPart(kernelscopeRun(argumentsOf(reference)).json()), reference["report"]);
        QVERIFY2(difference.isEmpty(), qPrintable("report" + difference));
    }

    void aChangedReportIsNoticed() {
        const auto differenceOf = [](const char* text) {
            return firstDifference(parsedJson(text).object(),
                                   parsedJson(R"({"b": 0, "f": [1, 2], "s": "a"})").object());
        };
        QCOMPARE(differenceOf(R"({"b": 1e-15, "f": [1.0000001, 2], "s": "a"})"), "");
        CHECK_CONTAINS(differenceOf(R"({"b": 0, "f": [1.00001, 2], "s": "a"})"), ".f[0] ");
        CHECK_CONTAINS(differenceOf(R"({"b": 0, "f": [1, 2, 3], "s": "a"})"), ".f ");
        CHECK_CONTAINS(differenceOf(R"({"b": null, "f": [1, 2], "s": "a"})"), ".b ");
        CHECK_CONTAINS(differenceOf(R"({"b": 0, "f": [1, 2], "s": "b"})"), ".s ");
        CHECK_CONTAINS(differenceOf(R"({"f": [1, 2], "s": "a"})"), "has the keys");
    }

    void textsHold_data() { addPinRows("texts.json"); }

    void textsHold() {
        QFETCH(const QJsonValue, reference);
        const Result result = kernelscopeRun(QStringList{"train"} + argumentsOf(reference));
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out.split('\n'), reference["report"].toString().split('\n'));
        QCOMPARE(
            QString::fromUtf8(rendered(QStringList{"render"} + argumentsOf(reference), "tex")).split('\n'),
            reference["latex"].toString().split('\n'));
    }

    void picturesHold_data() { addPinRows("pictures.json"); }

    void picturesHold() {
        QFETCH(const QJsonValue, reference);
        const double distance = distanceFromPin(reference);
        CHECK_NEAR(distance, 0, pictureTolerance);
    }

    void aChangedPictureIsNoticed() {
        for (const auto& [pinned, change] :
             {std::pair("decision --example moons", "--kernel=gaussian(sigma=0.6)"),
              {"decision --example moons", "--step=6"},
              {"step --example xor", "--step=2"},
              {"gram --example moons", "--kernel=gaussian(sigma=0.5)"},
              {"feature-space --example moons", "--step=6"},
              {"curves --example moons", "--step=9"},
              {"profile --example moons", "--kernel=gaussian(sigma=0.5)"}}) {
            QVERIFY2(distanceFromPin(firstPictureWith(pinned), {change}) > pictureTolerance, pinned);
        }
    }

    // Other hinting moves the edges of glyphs by up to a pixel.
    void textThatMovesByAPixelIsNotNoticed() {
        const QImage cards = pictureOf(firstPictureWith("step --example xor"));
        const QRect most = cards.rect().adjusted(0, 0, 0, -1);
        const double distance = blurredDistance(cards.copy(most), cards.copy(most.translated(0, 1)));
        QVERIFY(distance > 0 && distance <= pictureTolerance);
    }
};

static const bool hasReferenceTest = registerSuite<ReferenceTest>();

#include "reference_test.moc"
