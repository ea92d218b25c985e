#include "core/analysis/spectrum.h"
#include "core/linalg/block_lanczos.h"
#include "core/linalg/lanczos.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

struct Leading {
    bool converged;
    double residual;
};

/// Of the diagonal matrix whose entries fall from 1 as 1 − (i/size)^power. The residual is worked out afresh.
Leading leadingOfDiagonal(std::size_t size, double power, double accuracy) {
    std::vector<double> diagonal(size);
    for (std::size_t i = 0; i < size; ++i) {
        diagonal[i] = 1 - std::pow(static_cast<double>(i) / static_cast<double>(size), power);
    }
    const auto times = [&diagonal](std::vector<double> v) {
        std::ranges::transform(diagonal, v, v.begin(), std::multiplies());
        return v;
    };
    const Eigenpair pair = centredEigenpairs(diagonal, times, 1, accuracy, {}).at(0);
    const std::vector<double> product = times(pair.vector);
    const double mean = std::reduce(product.begin(), product.end()) / static_cast<double>(size);
    double residual = 0;
    for (std::size_t i = 0; i < size; ++i) {
        residual = std::hypot(residual, product[i] - mean - pair.value * pair.vector[i]);
    }
    return {pair.converged, residual};
}

} // namespace

class LanczosTest : public QObject {
    Q_OBJECT

private slots:
    void clusteredValuesAreSaidNotToConverge() {
        const Leading leading = leadingOfDiagonal(2000, 2, 1e-13);
        QVERIFY(leading.residual > 1e-7);
        QVERIFY(!leading.converged);
    }

    void aLooseAccuracyIsMetOnTheSameValues() {
        const Leading leading = leadingOfDiagonal(2000, 2, 1e-2);
        CHECK_NEAR(leading.residual, 0, 1e-2);
        QVERIFY(leading.converged);
    }

    void aResidualOfRoundOffHasConvergedWhateverWasAsked() {
        for (const std::size_t size : {50U, 400U}) {
            const Leading leading = leadingOfDiagonal(size, 1, 0);
            CHECK_NEAR(leading.residual, 0, 1e-12);
            QVERIFY(leading.converged);
        }
    }

    // The matrix is a reflection of a diagonal one, so its eigenvalues are known. More copies than a block is
    // wide must not go missing.
    void leadingEigenvaluesAreRightOrNotGiven() {
        constexpr std::size_t n = 400;
        for (const std::size_t copies : {1U, 5U, 20U}) {
            std::vector<double> values(n);
            for (std::size_t k = 0; k < n; ++k) {
                values[k] = k < copies ? 2 : std::pow(0.9, k);
            }
            const double mean = std::reduce(values.begin(), values.end()) / n;
            std::vector<std::vector<double>> matrix(n, std::vector<double>(n));
            std::vector<const double*> rows;
            for (std::size_t i = 0; i < n; ++i) {
                for (std::size_t j = 0; j < n; ++j) {
                    matrix[i][j] = (i == j ? values[i] : 0) + (4 * mean - 2 * values[i] - 2 * values[j]) / n;
                }
                rows.push_back(matrix[i].data());
            }
            const auto leading = leadingEigenvalues(rows, 30, 1e-13, {});
            QVERIFY(leading || copies == 20);
            for (std::size_t k = 0; leading && k < 30; ++k) {
                CHECK_NEAR(leading->at(k), values[k], 1e-7 * values[k]);
            }
        }
    }

    void thoseThatAreDrawnAreTheFirstOfAll() {
        for (const char* learner : {"svm", "kpca"}) {
            const Scene scene =
                example("moons(n=1210)", learner[0] == 's' ? "gaussian(sigma=0.4)" : "poly(p=3)", learner);
            const Spectrum all = spectrumOf(scene, {});
            const Spectrum drawn = spectrumToDraw(scene, {});
            QCOMPARE(drawn.size(), all.size());
            QCOMPARE(drawn.values.size(), learner[0] == 's' ? drawnEigenvalues + 1 : all.size());
            for (std::size_t k = 0; k < drawn.values.size(); ++k) {
                CHECK_NEAR(drawn.values[k], all.values[k], 1e-5 * all.values[k]);
            }
        }
    }
};

static const bool hasLanczosTest = registerSuite<LanczosTest>();

#include "lanczos_test.moc"
