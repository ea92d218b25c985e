#include "core/io/files.h"
#include "core/io/report.h"
#include "core/training/train.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Scene sceneOfCase(const QJsonObject& given) {
    QString csv;
    for (const auto& entry : given["points"].toArray()) {
        const QJsonArray row = entry.toArray();
        csv += QString("%1,%2%3\n")
                   .arg(numberIn(row[0]), 0, 'g', 17)
                   .arg(numberIn(row[1]), 0, 'g', 17)
                   .arg(row.size() > 2 ? "," + QString::number(row[2].toInt()) : "");
    }
    return {readTable(csv.toStdString()).data, parseKernel(given["kernel"].toString().toStdString()),
            parseLearner(given["learner"].toString().toStdString())};
}

QJsonArray asList(const QJsonValue& value) {
    return value.isArray() ? value.toArray() : QJsonArray{value};
}

// Relative to the largest expected magnitude, or absolute where that is 0.
bool numbersAgree(const QJsonArray& actual, const QJsonArray& expected, double tolerance) {
    double scale = 0;
    for (const auto& value : expected) {
        scale = std::max(scale, std::abs(value.toDouble()));
    }
    bool agree = !expected.isEmpty() && actual.size() == expected.size();
    for (qsizetype i = 0; agree && i < expected.size(); ++i) {
        agree = std::abs(numberIn(actual[i]) - numberIn(expected[i])) <= tolerance * (scale > 0 ? scale : 1);
    }
    return agree;
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void reportMatches_data() {
        QTest::addColumn<QJsonObject>("given");
        for (const char* file : {"/textbook-cases.json", "/hard-cases.json", "/family-cases.json"}) {
            const QJsonArray cases = parsedJson(readFile(QString(TEST_DATA_DIR) + file)).array();
            QVERIFY2(!cases.isEmpty(), file);
            for (const auto& entry : cases) {
                QTest::newRow(qPrintable(entry.toObject()["name"].toString())) << entry.toObject();
            }
        }
    }

    void reportMatches() {
        QFETCH(const QJsonObject, given);
        const QByteArray text = QByteArray::fromStdString(jsonReport(train(sceneOfCase(given)), {}));
        const QJsonObject report = parsedJson(text).object();
        const QJsonObject expected = given["expect"].toObject();
        QVERIFY(!expected.isEmpty() && given["points"].isArray());
        for (const QString& key : expected.keys()) {
            if (key == "outcome") {
                QVERIFY2(asList(expected[key]).contains(report[key]), text.constData());
            } else if (key == "warning") {
                CHECK_CONTAINS(QJsonDocument(report["warnings"].toArray()).toJson(),
                               expected[key].toString());
            } else {
                QVERIFY2(numbersAgree(asList(report[key]), asList(expected[key]),
                                      given["tolerance"].toDouble(1e-6)),
                         (key.toUtf8() + text).constData());
            }
        }
    }
};

static const bool hasCasesTest = registerSuite<CasesTest>();

#include "cases_test.moc"
