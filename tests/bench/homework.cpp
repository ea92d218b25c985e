#include "tests/bench/measure.h"
#include "ui/homework/homework_writer.h"

#include <QTemporaryDir>

#include <string>
#include <vector>

namespace kernelscope::bench {

namespace {

Assignment fiveExercisesFor(std::size_t count) {
    Assignment assignment{.secret = "benchmark"};
    for (const char* name : {"perceptron", "gram", "feature-map", "svm", "soft-margin"}) {
        assignment.exercises.push_back(&exerciseCalled(name));
    }
    assignment.students.reserve(count);
    for (std::size_t k = 1; k <= count; ++k) {
        assignment.students.push_back(
            {std::to_string(1'000'000 + k), QString("Student Number %1").arg(k).toStdString()});
    }
    return assignment;
}

} // namespace

void printPeakMemoryOfHomework(std::size_t students) {
    const QTemporaryDir folder;
    writeHomework(fiveExercisesFor(students), folder.path());
    printPeak();
}

void measureHomework(Results& results) {
    const QTemporaryDir folder;
    const auto secondsFor = [&folder](std::size_t students) {
        return millisecondsOf([&] { writeHomework(fiveExercisesFor(students), folder.path()); }) / 1000;
    };
    secondsFor(1); // loads the fonts
    // The sizes take turns, so that drift in the machine's speed hits both.
    std::vector<double> few{secondsFor(30)};
    std::vector<double> many;
    while (many.size() < 3) {
        many.push_back(secondsFor(300));
        few.push_back(secondsFor(30));
    }
    results.addLimit("homework, 5 exercises, 30 students", median(few), 6, "s");
    results.addLimit("homework, 5 exercises, 300 students", median(many), 60, "s");
    results.addLimit("homework, 300 students against 30", median(many) / median(few), 12, "x");
    results.addLimit("peak memory, homework, 300 students", peakOfChild(results, {"peak-of-homework", "300"}),
                     300, "MB");
}

} // namespace kernelscope::bench
