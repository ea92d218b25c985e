#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QString inputPath(const QString& name) {
    return TEST_DATA_DIR "/inputs/" + name;
}

QJsonObject trainedOn(const QString& name, const QStringList& options = {}) {
    return kernelscopeRun(QStringList{"train", inputPath(name), "--json"} + options).json();
}

QString joined(const QJsonValue& list) {
    return list.toVariant().toStringList().join('|');
}

QString columnsIn(const QJsonObject& report) {
    const QJsonValue columns = report["columns"];
    return columns["x1"].toString() + "|" + columns["x2"].toString() + "|" + columns["class"].toString();
}

bool holds(const QJsonValue& list, const std::vector<double>& expected) {
    return std::ranges::equal(list.toArray().toVariantList(), expected,
                              [](const QVariant& a, double b) { return std::abs(a.toDouble() - b) < 1e-12; });
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void theEightPoints_data() {
        QTest::addColumn<QString>("classes");
        for (const auto& [name, classes] : {std::pair("arff_class_named_NA.arff", "EU|NA"),
                                            {"arff_escapes_in_quotes.arff", "elm, 50%|miller's ash"},
                                            {"arff_instance_weights.arff", "ash|elm"},
                                            {"arff_sparse_mixed_with_dense.arff", "ash|elm"},
                                            {"arff_trailing_comment.arff", "ash|elm"},
                                            {"class_name_nfc_and_nfd.csv", "pin|érable"},
                                            {"constant_last_column.csv", "ash|elm"},
                                            {"hash_header_label_first.tsv", "0|1"},
                                            {"hash_starts_data_rows.csv", "0|1"},
                                            {"label_first_no_header.txt", "-1|1"},
                                            {"numpy_savetxt_header.txt", "0|1"},
                                            {"numpy_savetxt_header_class_first.csv", "0|1"},
                                            {"pandas_unnamed_no_index.csv", "0|1"},
                                            {"pandas_unnamed_with_index.csv", "0|1"},
                                            {"r_write_table_row_names_subset.txt", "ash|elm"}}) {
            QTest::newRow(name) << classes;
        }
    }

    void theEightPoints() {
        QFETCH(const QString, classes);
        const QJsonObject report = trainedOn(QTest::currentDataTag());
        QCOMPARE(report["points"], trainedOn("reference_eight_points.csv").value("points"));
        QStringList names = report["classes"].toVariant().toStringList();
        names.sort();
        QCOMPARE(names.join('|'), classes);
        QCOMPARE(joined(report["labels"]).split('|').count(names.front()), 4);
    }

    void columnsAreChosenByWhatTheyHold() {
        for (const auto& [name, columns] : {std::pair("class_first_named_y.csv", "x1|x2|y"),
                                            {"class_second_named_diagnosis.csv", "radius|texture|diagnosis"},
                                            {"few_valued_columns_first.csv", "glucose|pressure|class"},
                                            {"id_column_patient_numbers.csv", "glucose|pressure|outcome"},
                                            {"one_feature_numeric_class.csv", "dose||class"},
                                            {"one_feature_text_class.csv", "dose||class"},
                                            {"numpy_savetxt_header.txt", "width|height|class"}}) {
            const QJsonObject report = trainedOn(name);
            QCOMPARE(columnsIn(report), columns);
            QCOMPARE(report["outcome"], "converged");
        }
        CHECK_CONTAINS(joined(trainedOn("id_column_patient_numbers.csv").value("warnings")),
                       R"("patient" is not used)");
        CHECK_CONTAINS(joined(trainedOn("arff_instance_weights.arff").value("warnings")), "weight");
    }

    void exercisesGiveTheBooksAnswer() {
        const QStringList hard{"--kernel", "linear", "--learner", "svm(C=inf)"};
        const QJsonObject signs = trainedOn("classes_plus_minus.csv", hard);
        QVERIFY(holds(signs["w"], {0.5, 0.5}) && signs["b"] == -2);
        const QJsonObject flipped =
            trainedOn("classes_plus_minus.csv", hard + QStringList{"--positive", "-"});
        QVERIFY(holds(flipped["w"], {-0.5, -0.5}) && flipped["b"] == 2);
        for (const char* name : {"exercise_three_points_plus_minus.csv", "rows_in_parentheses.txt"}) {
            const QJsonObject report = trainedOn(name, hard);
            QVERIFY2(holds(report["alpha"], {0.625, 0.375, 0.25}) && holds(report["w"], {1, 0.5}) &&
                         report["b"] == -0.5,
                     name);
        }
        const QJsonObject line = trainedOn("exercise_three_points_on_a_line.csv", hard);
        QVERIFY(holds(line["alpha"], {2, 2, 0}) && holds(line["w"], {2}) && line["b"] == -3);
    }

    void latexHasThePerceptronsTable() {
        const QTemporaryDir folder;
        QCOMPARE(kernelscopeRun({"render", inputPath("exercise_or_gate_rate_half.csv"), "--kernel", "linear",
                                 "--learner", "perceptron(rate=0.5, tie=positive)", "-o",
                                 folder.filePath("run.tex")})
                     .status,
                 0);
        const QString latex = QString::fromUtf8(readFile(folder.filePath("run.tex")));
        CHECK_CONTAINS(latex, "& score & new ");
        CHECK_CONTAINS(latex, "\n3 & 3 & ($1$, $0$) & $1$ & $0$ & ($0$, $\\tfrac{1}{2}$) & $0$ &");
    }

    void libsvmLabelsAreTargetsForARegression() {
        const QStringList svr{"--learner", "svr"};
        for (const char* name : {"libsvm_fractional_labels_one_feature.libsvm",
                                 "libsvm_fractional_labels_two_features.libsvm"}) {
            CHECK_NEAR(numberIn(trainedOn(name, svr).value("training_rmse")), 0.2708, 5e-5);
        }
        const QTemporaryDir folder;
        QCOMPARE(kernelscopeRun(QStringList{"render", inputPath("regression_points.csv"), "-o",
                                            folder.filePath("out.libsvm")} +
                                svr)
                     .status,
                 0);
        QCOMPARE(readFile(folder.filePath("out.libsvm")),
                 readFile(inputPath("libsvm_fractional_labels_one_feature.libsvm")));
    }

    void libsvmSpecialCases() {
        CHECK_CONTAINS(kernelscopeRun({"train", inputPath("libsvm_precomputed_kernel.libsvm")}).error,
                       "precomputed");
        const QJsonObject report =
            trainedOn("libsvm_sparse_train.libsvm",
                      {"--kernel", "linear", "--test", inputPath("libsvm_sparse_test.libsvm")});
        QVERIFY(report["test_n"] == 2 && report["test_errors"] == 0);
    }

    void aPairIsStandardisedByItsOwnPoints() {
        const QJsonObject near =
            trainedOn("three_classes_one_far_away.csv", {"--pair", "a,b", "--standardize"});
        QVERIFY(holds(near["mean"], {1, 1}) && holds(near["deviation"], {1, 1}));
        QVERIFY(holds(trainedOn("three_classes_in_thousands.csv", {"--pair", "flat,house", "--standardize"})
                          .value("mean"),
                      {2220.3125, 4002.625}));
    }

    void oneClassAgainstTheRest() {
        const QJsonObject report =
            trainedOn("three_classes_one_far_away.csv", {"--pair", "c,rest", "--kernel", "linear"});
        QVERIFY(report["n"] == 6 && report["classes"][1] == "c" && report["training_errors"] == 0);
    }

    void aWidthThatIsFarOffNamesAuto() {
        const QJsonObject plain = trainedOn("values_in_thousands.csv");
        QCOMPARE(plain["kernel"], "gaussian(sigma=1)");
        CHECK_CONTAINS(joined(plain["warnings"]), "sigma=auto");
        QCOMPARE(trainedOn("values_in_thousands.csv", {"--kernel", "gaussian(sigma=auto)", "--folds", "4"})
                     .value("cv_errors"),
                 0);
        // Both variances are 1.
        QCOMPARE(
            trainedOn("three_classes_one_far_away.csv", {"--pair", "a,b", "--kernel", "gaussian(sigma=auto)"})
                .value("kernel"),
            "gaussian(sigma=1)");
    }
};

static const bool hasInputsTest = registerSuite<InputsTest>();

#include "inputs_test.moc"
