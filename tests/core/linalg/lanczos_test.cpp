#include "core/linalg/lanczos.h"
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
};

static const bool hasLanczosTest = registerSuite<LanczosTest>();

#include "lanczos_test.moc"
