#include "core/io/report.h"
#include "core/training/train.h"
#include "tests/bench/measure.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kernelscope::bench {

namespace {

// One call to fit takes all the steps, which is scikit-learn's fastest way.
constexpr const char* sameDescent = R"(
import json, sys, time
import numpy as np
from sklearn.neural_network import MLPRegressor
start = json.load(sys.stdin)
X, y, theta = np.array(start["points"]), np.array(start["labels"], float), np.array(start["weights"])
model = MLPRegressor((8,), activation="tanh", solver="sgd", learning_rate_init=0.2, momentum=0, alpha=0,
                     batch_size=len(X), shuffle=False, max_iter=1, n_iter_no_change=10**6, warm_start=True).fit(X, y)
units = theta[:-1].reshape(-1, 4)
for w, value in zip(model.coefs_ + model.intercepts_, (units[:, :2].T, units[:, 3:], units[:, 2], theta[-1:])):
    w[...] = value
began = time.perf_counter()
model.set_params(max_iter=20000).fit(X, y)
print(json.dumps({"ms": 1000 * (time.perf_counter() - began), "f": model.predict(X).tolist()}))
)";

} // namespace

void measureNetwork(Results& results) {
    Scene scene = sceneOf("moons", 200);
    scene.learner = parseLearner("mlp(hidden=8)");
    const double before = heapInUse();
    const Run run = train(scene);
    results.addLimit("recording of 20,000 steps of 8 units", heapInUse() - before, 50, "MB");

    std::vector<double> times(7);
    std::ranges::generate(times, [&scene] { return millisecondsOf([&scene] { train(scene); }); });
    const QJsonObject theirs =
        runPython(sameDescent,
                  QJsonDocument::fromJson(QByteArray::fromStdString(jsonReport(run, {.step = 0}))).object());
    results.addSpeedUp("20,000 steps of 8 units, n = 200, against scikit-learn",
                       {median(times), theirs["ms"].toDouble()}, 20);

    const Snapshot last = lastSnapshot(run);
    double worst = run.stepCount() == 20'000 ? 0 : 1;
    for (std::size_t i = 0; i < last.f.size(); ++i) {
        worst =
            std::max(worst, std::abs(last.f[i] - theirs["f"][static_cast<qsizetype>(i)].toDouble(infinity)));
    }
    results.checkAgreement("the network's f", worst, 1e-6);
    measureDragBesideNetwork(results);
}

} // namespace kernelscope::bench
