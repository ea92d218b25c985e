#include "core/kernels/row_cache.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <Eigen/Eigenvalues>

#include <numbers>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

std::vector<Vec2> genericPoints(std::size_t count) {
    Random random(7);
    return randomData(random, Arrangement::Scattered, count, 1).positions();
}

Eigen::VectorXd eigenvalues(const KernelFunction& kernel, const std::vector<Vec2>& points) {
    const Eigen::MatrixXd gram = Eigen::MatrixXd::NullaryExpr(
        std::ssize(points), std::ssize(points), [&](Eigen::Index i, Eigen::Index j) {
            return kernel(points[static_cast<std::size_t>(i)], points[static_cast<std::size_t>(j)]);
        });
    return Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(gram, Eigen::EigenvaluesOnly).eigenvalues();
}

double valueOf(std::string_view kernel, Vec2 x, Vec2 z) {
    return (*parseKernel(kernel).function())(x, z);
}

} // namespace

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    void valuesByHand() {
        const Vec2 x{1, 2};
        const Vec2 z{4, -2}; // x·z = 0 and ‖x − z‖ = 5
        QCOMPARE(valueOf("linear", x, {3, 4}), 11.0);
        QCOMPARE(valueOf("poly(p=3, c=2, gamma=0.5)", x, {2, 1}), 64.0);
        QCOMPARE(valueOf("gaussian(sigma=2)", x, z), std::exp(-25.0 / 8));
        QCOMPARE(valueOf("gaussian(gamma=0.1)", x, z), std::exp(-2.5));
        QCOMPARE(valueOf("laplacian(sigma=2)", x, z), std::exp(-2.5));
        QCOMPARE(valueOf("tanh(beta1=0.1, beta2=-1)", x, {3, 4}), std::tanh(0.1));
        QCOMPARE(valueOf("2*linear*linear + 3", x, {3, 4}), 245.0);
        QCOMPARE(valueOf("normalize(exp(linear))", x, z), valueOf("gaussian(sigma=1)", x, z));
        QVERIFY(valueOf("normalize(linear)", {}, z) == 0);
        QVERIFY(valueOf("linear", {0.1, 0.3}, {0.9, -0.3}) == 0);
    }

    void laws_data() {
        QTest::addColumn<QString>("text");
        for (const KernelType& type : kernelCatalog()) {
            if (type.kind != ItemKind::Point) {
                continue;
            }
            const QString name = qt(std::string(type.name));
            for (const QString& text : {name, "0.5*" + name + " + poly(p=3, c=0)",
                                        name + "*gaussian(sigma=2)", "normalize(exp(0.1*" + name + "))"}) {
                QTest::newRow(qPrintable(text)) << text;
            }
        }
    }

    void laws() {
        QFETCH(const QString, text);
        const KernelPointer kernel = parseKernel(text.toStdString()).function();
        const std::vector<Vec2> points = genericPoints(37);
        const PointColumns columns(points);
        const std::vector<Feature> features = featureMap(*kernel);
        QVERIFY(!features.empty() || (text != "linear" && text != "poly"));
        std::vector<double> row(columns.paddedSize());
        std::vector<double> rough(columns.paddedSize());
        for (const Vec2 x : points) {
            kernel->row(x, columns, Precision::Double, row);
            kernel->row(x, columns, Precision::Rough, rough);
            for (std::size_t j = 0; j < points.size(); ++j) {
                const double k = (*kernel)(x, points[j]);
                const double bound = kernel->size(x) * kernel->size(points[j]);
                QVERIFY(k == (*kernel)(points[j], x));
                QVERIFY(std::abs(k) <= bound * (1 + 1e-14));
                CHECK_NEAR(row[j], k, 1e-14 * bound);
                CHECK_NEAR(rough[j], k, roughError * bound);
                double product = 0;
                for (const Feature& feature : features) {
                    product += feature(x) * feature(points[j]);
                }
                CHECK_NEAR(features.empty() ? k : product, k, 1e-14 * bound);
            }
        }
        if (kernel->traits().definiteness != Definiteness::Unknown) {
            const Eigen::VectorXd values = eigenvalues(*kernel, points);
            QVERIFY(values.minCoeff() >= -1e-13 * values.maxCoeff());
        }
    }

    void quadraticFeaturesHaveTheirOrder() {
        QStringList names;
        for (const Feature& feature : featureMap(*parseKernel("poly").function())) {
            names << qt(plainText(feature.formula()));
        }
        QCOMPARE(names.join(' '), "x₁² x₂² √2x₁x₂ √2x₁ √2x₂ 1");
    }

    void polynomialRanks() {
        for (const auto& [degree, rank] : {std::pair(1, 3), {2, 6}, {3, 10}, {4, 15}}) {
            const Eigen::VectorXd values = eigenvalues(
                *parseKernel("poly(p=" + std::to_string(degree) + ")").function(), genericPoints(30));
            QCOMPARE((values.array() > 1e-11 * values.maxCoeff()).count(), rank);
        }
    }

    void tanhFailsMercer() {
        CHECK_NEAR(eigenvalues(*parseKernel("tanh").function(), {{1, 0}, {2, 0}})(0), -0.090867, 1e-6);
        QCOMPARE(parseKernel("linear + tanh").function()->traits().definiteness, Definiteness::Unknown);
        QCOMPARE(parseKernel("poly(c=-1)").function()->traits().definiteness, Definiteness::Unknown);
    }

    void aDoubledMatrixIsThatOfThePointsListedTwice() {
        for (const std::size_t count : {1, 7, 16, 131}) {
            const KernelPointer kernel = parseKernel("gaussian").function();
            const std::vector<Vec2> points = genericPoints(count);
            const auto matrix = doubled(kernelMatrix(kernel, points));
            QCOMPARE(matrix->size(), 2 * count);
            Random random(count);
            std::vector<double> coef(2 * count);
            std::ranges::generate(coef, [&random] { return random.normal(); });
            const std::vector<double> product = matrix->times(coef, Precision::Double, Monitor());
            std::vector<double> row(matrix->paddedSize());
            for (std::size_t i = 0; i < coef.size(); ++i) {
                matrix->row(i, Precision::Double, row);
                double sum = 0;
                for (std::size_t j = 0; j < coef.size(); ++j) {
                    const double value = (*kernel)(points[i % count], points[j % count]);
                    CHECK_NEAR(row[j], value, 1e-14);
                    sum += coef[j] * value;
                }
                CHECK_NEAR(product[i], sum, 1e-11);
            }
        }
    }

    void cachedRowsOutliveTheNextFew() {
        const auto matrix = kernelMatrix(parseKernel("gaussian").function(), genericPoints(60));
        RowCache<double> cache;
        cache.reset(*matrix, Precision::Double, 1);
        Random random(3);
        for (int round = 0; round < 500; ++round) {
            const std::size_t i = random.below(60);
            const double* row = cache.row(i);
            for (std::size_t k = 0; k < RowCache<double>::guaranteedRows; ++k) {
                cache.row(random.below(60));
            }
            QVERIFY(row[5] == matrix->at(i, 5));
        }
    }
};

static const bool hasKernelTest = registerSuite<KernelTest>();

#include "kernel_test.moc"
