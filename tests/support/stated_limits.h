#pragma once

#include <QDir>
#include <functional>
#include <vector>

namespace kernelscope::testing {

/// A limit that the manual states. The tests go just past each, and the benchmark runs those that have a
/// usual size.
struct StatedLimit {
    QString name;
    std::size_t most;
    std::size_t usual; ///< 0 where size costs nothing to speak of
    /// Writes an input of this size into the folder, and returns the program's arguments.
    std::function<QStringList(std::size_t size, const QDir& folder)> command;
    QString wording; ///< of the limit in the refusal, unless that is `most`
    /// The most that a refusal may take. It is more where a large table must be read before its size is
    /// known.
    int megabytes = 256;
};

std::vector<StatedLimit> statedLimits();

} // namespace kernelscope::testing
