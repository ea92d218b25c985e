#include "core/learners/run.h"
#include "core/text/number_text.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <map>
#include <numeric>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

template <class T>
T anyOf(Random& random, std::initializer_list<T> choices) {
    return choices.begin()[random.below(choices.size())];
}

// Half of the kernels are scaled with the data, as a user would; the rest are left as they are.
Scene randomProblem(std::uint64_t seed) {
    Random random(seed);
    const double scale = anyOf(random, {1e-6, 1e-3, 1.0, 1.0, 1.0, 1e3, 1e6});
    const double unit = random.below(2) == 0 ? scale : 1;
    const std::string sigma = roundTripText(unit * anyOf(random, {0.3, 1.0}));
    const std::string gamma = roundTripText(1 / (unit * unit));
    const auto kernel = anyOf<std::string>(
        random, {"linear", "poly(p=2, gamma=" + gamma + ")", "poly(p=3, gamma=" + gamma + ")",
                 "gaussian(sigma=" + sigma + ")", "laplacian(sigma=" + sigma + ")",
                 gamma + "*linear + gaussian(sigma=" + sigma + ")"});
    const auto cost = anyOf<std::string>(random, {"1e-3", "0.1", "1", "10", "1e3", "1e6", "inf"});
    const auto bias = anyOf<std::string>(random, {"free", "absorbed", "none"});
    const auto arrangement = static_cast<Arrangement>(random.below(5));
    const std::size_t count = seed % 25 == 0 ? 150 : 2 + random.below(24);
    return {randomData(random, arrangement, count, scale), parseKernel(kernel),
            parseLearner("svm(C=" + cost + ", bias=" + bias + ")")};
}

/// The dual problem worked out again in long double, from the kernel's values alone.
class Audit {
public:
    explicit Audit(const Run& run) : run_(run), scores_(run.set->size()), coef_(run.set->size()) {}

    void apply(const Step& step) {
        for (const Change& change : step.changes) {
            const long double moved = static_cast<long double>(change.coef) - coef_[change.point];
            for (std::size_t i = 0; i < scores_.size(); ++i) {
                scores_[i] +=
                    moved * (*run_.set->trainedKernel)(run_.set->points[i], run_.set->points[change.point]);
            }
            coef_[change.point] = change.coef;
        }
    }

    double alphaSum() const {
        return std::accumulate(coef_.begin(), coef_.end(), 0.0,
                               [](double sum, double c) { return sum + std::abs(c); });
    }
    double noise() const { return ScoreBound::of(coef_, *run_.set->matrix).residualNoise(); }

    bool isFeasible() const {
        for (std::size_t i = 0; i < coef_.size(); ++i) {
            const double alpha = run_.set->labels[i] * coef_[i];
            if (!(alpha >= 0 && alpha <= run_.scene.learner.number("C"))) {
                return false;
            }
        }
        return run_.rules.bias != BiasMode::Free ||
               std::abs(std::accumulate(coef_.begin(), coef_.end(), 0.0L)) <= 1e-12 * alphaSum();
    }

    double dual() const {
        long double sum = 0;
        for (std::size_t i = 0; i < coef_.size(); ++i) {
            sum += std::abs(coef_[i]) - coef_[i] * scores_[i] / 2;
        }
        return static_cast<double>(sum);
    }

    /// The worst breach of: α < C ⇒ y·f ≥ 1, and α > 0 ⇒ y·f ≤ 1.
    double breach(double offset) const {
        double worst = 0;
        for (std::size_t i = 0; i < coef_.size(); ++i) {
            const auto excess = static_cast<double>(
                run_.set->labels[i] * (scores_[i] + (run_.rules.bias == BiasMode::Free ? offset : 0)) - 1);
            worst = worseOf(worst, std::abs(coef_[i]) < run_.scene.learner.number("C") ? -excess : 0);
            worst = worseOf(worst, coef_[i] != 0 ? excess : 0);
        }
        return worst;
    }

private:
    const Run& run_;
    std::vector<long double> scores_;
    std::vector<double> coef_;
};

bool isSolved(const Run& run) {
    return run.verdict.outcome == Outcome::Converged || run.verdict.outcome == Outcome::NoBoundary;
}

// With α at C throughout, C·k(x, x) sets the size of the terms that must cancel to give an f near 1.
// Under the hard margin, a kernel that hardly varies does the same.
bool isBeyondDouble(const Run& run) {
    const std::vector<double>& diagonal = run.set->matrix->diagonal();
    const double terms =
        run.scene.learner.number("C") * static_cast<double>(run.set->size()) * std::ranges::max(diagonal);
    const bool tiny = length(boundingBox(run.set->points).half) < 1e-2;
    return terms > 1e13 || tiny;
}

/// What is wrong with a run, or nothing.
QString faultOf(const Run& run) {
    Audit audit(run);
    double dual = 0;
    for (std::size_t number = 1; number <= run.stepCount(); ++number) {
        audit.apply(stepsOf(run).step(number));
        if (!audit.isFeasible()) {
            return QString("infeasible after step %1").arg(number);
        }
        if (!(audit.dual() >= dual - 8 * audit.noise() * audit.alphaSum())) {
            return QString("the dual fell by %1 at step %2").arg(dual - audit.dual()).arg(number);
        }
        dual = audit.dual();
    }
    if (run.verdict.outcome == Outcome::PrecisionLimit) {
        return isBeyondDouble(run) ? "" : "gave up: " + qt(run.verdict.message());
    }
    if (!isSolved(run)) {
        return run.verdict.outcome == Outcome::NotSeparable && run.scene.learner.number("C") == infinity
                   ? ""
                   : qt(run.verdict.message());
    }
    const double allowed = std::max(1e-12, 16 * audit.noise());
    if (const double breach = audit.breach(programOf(run).offsetOf(programOf(run).last));
        !(breach <= allowed)) {
        return QString("KKT is off by %1, with %2 allowed").arg(breach).arg(allowed);
    }
    const double gap = lastSnapshot(run).dual->gap.value_or(1);
    return gap <= allowed ? "" : QString("the gap is %1, with %2 allowed").arg(gap).arg(allowed);
}

QString permutationFaultOf(const Run& run, Random random) {
    std::vector<std::size_t> order(run.set->size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    Scene shuffled{{}, run.scene.kernel, run.scene.learner};
    for (const std::size_t i : order) {
        shuffled.data.add(run.scene.data.points()[i].position, run.scene.data.points()[i].classIndex);
    }
    const Run other = train(shuffled);
    if ((run.verdict.outcome == Outcome::NotSeparable) != (other.verdict.outcome == Outcome::NotSeparable)) {
        return "separability depends on the order";
    }
    if (!isSolved(run) || !isSolved(other)) {
        return {};
    }
    const Snapshot a = lastSnapshot(run);
    const Snapshot b = lastSnapshot(other);
    // f is only as well determined as the square root of the objective.
    const double allowed =
        std::max(1e-6, std::sqrt(ScoreBound::of(a.weights->coef, *run.set->matrix).residualNoise()));
    for (std::size_t k = 0; k < order.size(); ++k) {
        if (!(std::abs(a.f[order[k]] - b.f[k]) <= allowed * std::max(1.0, std::abs(b.f[k])))) {
            return QString("f is %1 in one order and %2 in another")
                .arg(a.f[order[k]], 0, 'g', 12)
                .arg(b.f[k], 0, 'g', 12);
        }
    }
    return {};
}

} // namespace

class SvmLawsTest : public QObject {
    Q_OBJECT

private slots:
    // KERNELSCOPE_TRIALS=100000 searches further.
    void holdOnRandomProblems() {
        const int trials = std::max(2000, qEnvironmentVariableIntValue("KERNELSCOPE_TRIALS"));
        std::map<Outcome, int> outcomes;
        QStringList faults;
        for (int seed = 1; seed <= trials; ++seed) {
            const Run run = train(randomProblem(seed));
            ++outcomes[run.verdict.outcome];
            if (const QString fault = faultOf(run) + permutationFaultOf(run, Random(seed));
                !fault.isEmpty()) {
                faults << QString("seed %1, %2, %3, n = %4, x ~ %5: %6")
                              .arg(seed)
                              .arg(qt(run.scene.kernel.text()), qt(run.scene.learner.text()))
                              .arg(run.set->size())
                              .arg(length(boundingBox(run.set->points).half))
                              .arg(fault);
            }
        }
        for (const auto& [outcome, count] : outcomes) {
            qInfo() << qt(std::string(outcomeName(outcome))) << count;
        }
        for (const QString& fault : faults.mid(0, 40)) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
        QVERIFY(outcomes[Outcome::Converged] > trials / 2);
        QVERIFY(outcomes[Outcome::PrecisionLimit] < trials / 10);
    }

    // Two opposed points share the origin, which leaves b to weights 10²⁰ times smaller than theirs.
    // By hand, b = 1 is best, and f at the fourth point is then 47/28.
    void theBiasFollowsTinyWeights() {
        const Run run = train(randomProblem(95722));
        QCOMPARE(run.verdict.outcome, Outcome::Converged);
        CHECK_NEAR(lastSnapshot(run).at({}), 1, 1e-12);
        CHECK_NEAR(lastSnapshot(run).f[3], 47.0 / 28, 1e-5);
        QCOMPARE(permutationFaultOf(run, Random(95722)), "");
    }

    // Past a lesson's size the solver shrinks, uses single precision, and hands over early.
    void holdOnLargeProblems() {
        for (const char* kernel : {"linear", "poly(p=3)", "gaussian(sigma=0.5)"}) {
            for (const char* learner : {"svm(C=5)", "svm(C=5, bias=none)"}) {
                const Run run = train(example("moons(n=4200)", kernel, learner));
                QCOMPARE(run.verdict.outcome, Outcome::Converged);
                QCOMPARE(faultOf(run), "");
            }
        }
    }

    void separabilityDoesNotDependOnUnits() {
        Random random(9);
        for (int trial = 0; trial < 60; ++trial) {
            const auto arrangement = static_cast<Arrangement>(trial % 5);
            const Scene plain{randomData(random, arrangement, 7, 1),
                              parseKernel(trial % 2 == 0 ? "linear" : "poly"), parseLearner("svm(C=inf)")};
            const Outcome expected = train(plain).verdict.outcome;
            QVERIFY(expected == Outcome::Converged || expected == Outcome::NotSeparable);
            for (const double scale : {0x1p-20, 0x1p20}) {
                Scene scaled = plain;
                for (std::size_t i = 0; i < plain.data.size(); ++i) {
                    scaled.data.move(i, scale * plain.data.points()[i].position);
                }
                QCOMPARE(train(scaled).verdict.outcome == Outcome::NotSeparable,
                         expected == Outcome::NotSeparable);
            }
        }
    }
};

static const bool hasSvmLawsTest = registerSuite<SvmLawsTest>();

#include "svm_laws_test.moc"
