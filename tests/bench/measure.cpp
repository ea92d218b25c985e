#include "tests/bench/measure.h"

#include "core/base/parallel.h"
#include "core/data/examples.h"

#include <QJsonDocument>
#include <QProcess>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <malloc.h>
#include <numbers>

namespace kernelscope::bench {

Scene sceneOf(const std::string& shape, std::size_t count, std::string_view kernel) {
    const std::string noise = shape == "moons" ? "0.3" : "0.12";
    const Scene example =
        exampleScene(parseExample(shape + "(n=" + std::to_string(count) + ", noise=" + noise + ")"));
    return {example.data, parseKernel(kernel), parseLearner("svm(C=10, tol=1e-3)")};
}

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Times race(const std::function<void()>& ours, const std::function<void()>& theirs) {
    std::vector<double> ourTimes;
    std::vector<double> theirTimes;
    for (double spent = 0; ourTimes.size() < 3 || spent < 600; spent += ourTimes.back() + theirTimes.back()) {
        ourTimes.push_back(millisecondsOf(ours));
        theirTimes.push_back(millisecondsOf(theirs));
    }
    return {median(ourTimes), median(theirTimes)};
}

QJsonObject runPython(const char* script, const QJsonObject& given) {
    QProcess python;
    python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    python.start("/usr/bin/python3", {"-W", "ignore", "-c", script});
    python.write(QJsonDocument(given).toJson());
    python.closeWriteChannel();
    python.waitForFinished(-1);
    return QJsonDocument::fromJson(python.readAllStandardOutput()).object();
}

double heapInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

Vec2 dragPosition(int move) {
    const double angle = 2 * std::numbers::pi * move / dragMoves;
    return {1.2 * std::cos(angle), 1.2 * std::sin(angle)};
}

void Results::addSpeedUp(const std::string& work, Times times, double target) {
    const double ratio = times.theirs / times.ours;
    std::printf("%-60s %9.3f ms  theirs %9.2f ms  %7.1fx  target %gx%s\n", work.c_str(), times.ours,
                times.theirs, ratio, target, ratio >= target ? "" : "  MISSED");
    std::fflush(stdout);
}

void Results::addRace(const std::string& work, const std::function<void()>& ours,
                      const std::function<void()>& theirs, double target) {
    addSpeedUp(work, race(ours, theirs), target);
    const std::size_t cores = usableCores().exchange(1);
    const Times alone = race(ours, theirs);
    usableCores() = cores;
    std::printf("%-60s %9.3f ms  theirs %9.2f ms  %7.1fx\n", "    on one thread", alone.ours, alone.theirs,
                alone.theirs / alone.ours);
}

void Results::addLimit(const std::string& work, double value, double limit, const std::string& unit) {
    std::printf("%-60s %9.3f %s  at most %.4g %s%s\n", work.c_str(), value, unit.c_str(), limit, unit.c_str(),
                value <= limit ? "" : "  MISSED");
    std::fflush(stdout);
}

void Results::checkAgreement(const std::string& work, double difference, double allowed) {
    if (!(difference <= allowed)) {
        agree_ = false;
        std::printf("%s: THE ANSWERS DIFFER by %g, with %g allowed\n", work.c_str(), difference, allowed);
    }
}

} // namespace kernelscope::bench
