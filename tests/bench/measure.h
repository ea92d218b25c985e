#pragma once

#include "core/learners/scene.h"

#include <QJsonObject>
#include <functional>
#include <string>

namespace kernelscope::bench {

inline constexpr std::string_view gaussian = "gaussian(sigma=0.3)";
inline constexpr double tolerance = 1e-3;

/// `shape` is moons or spirals. C = 10, and the tolerance is LIBSVM's default.
Scene sceneOf(const std::string& shape, std::size_t count, std::string_view kernel = gaussian);

double millisecondsOf(const std::function<void()>& work);
/// In MB.
double heapInUse();
double median(std::vector<double> values);

struct Times {
    double ours;
    double theirs;
};

/// Median times of two pieces of work that take turns, so that drift in the machine's speed hits both.
Times race(const std::function<void()>& ours, const std::function<void()>& theirs);

/// Runs a script with Debian's Python, which has scikit-learn, and returns the JSON that it prints. That is
/// empty if the script fails. It gets `given` as JSON on its standard input.
QJsonObject runPython(const char* script, const QJsonObject& given);

/// Where the dragged point is after this many moves: on a circle through both classes, about 4 pixels a move.
Vec2 dragPosition(int move);
inline constexpr int dragMoves = 240;

/// Prints the table, and remembers whether every answer was right.
class Results {
public:
    void addSpeedUp(const std::string& work, Times times, double target);
    /// Races the two on all cores, where the target holds, and then on one thread.
    void addRace(const std::string& work, const std::function<void()>& ours,
                 const std::function<void()>& theirs, double target);
    void addLimit(const std::string& work, double value, double limit, const std::string& unit);
    void checkAgreement(const std::string& work, double difference, double allowed);
    bool answersAgree() const { return agree_; }

private:
    bool agree_ = true;
};

void measureTraining(Results& results);
void measureFrames(Results& results);
void measureViews(Results& results);
void measureThemes(Results& results);
void measurePanes(Results& results);
void measureReading(Results& results);
void measureFamily(Results& results);
void measureClosedForms(Results& results);
void measureSlides(Results& results);
void measureNetwork(Results& results);
void measureDragBesideNetwork(Results& results);
void measureItems(Results& results);
void measureDigits(Results& results);
void measureItemEdits(Results& results);
void measureItemMemory(Results& results);
void measureLimits(Results& results);
void measureValidation(Results& results);
void measureHomework(Results& results);
void measureMemory(Results& results);
/// The most memory that this process has held, in MB.
void printPeak();
/// What `measureMemory` runs in a process of its own. Prints the peak in MB.
void printPeakMemory(std::size_t count, std::string_view learner);
/// Likewise for `measureItemMemory`: opens the file, and shows its model in the window.
void printPeakMemoryOfFile(const QString& path, std::string_view kernel);
/// Likewise for `measureHomework`.
void printPeakMemoryOfHomework(std::size_t students);
/// Runs this program again with these arguments, and returns the peak that it prints.
double peakOfChild(Results& results, const QStringList& arguments);

} // namespace kernelscope::bench
