#include "ui/export/formats.h"

#include "core/formats/latex.h"
#include "core/formats/point_files.h"
#include "core/formats/python.h"
#include "core/text/translation.h"
#include "core/text/words.h"

namespace kernelscope {

namespace {

constexpr std::array<std::string_view, 8> endings{".png", ".svg", ".pdf",    ".gif",
                                                  ".tex", ".csv", ".libsvm", ".py"};

} // namespace

Format formatOf(const QString& path) {
    for (std::size_t k = 0; k < endings.size(); ++k) {
        if (path.endsWith(QString::fromStdString(std::string(endings[k])), Qt::CaseInsensitive)) {
            return static_cast<Format>(k);
        }
    }
    throw InputError(translated("expected a name that ends in %1, not %2.",
                                alternativesText({endings.begin(), endings.end()}),
                                inQuotes(path.toStdString())));
}

QString endingOf(Format format) {
    return QString::fromStdString(std::string(endings[static_cast<std::size_t>(format)].substr(1)));
}

std::string exportedText(Format format, const std::vector<RunPointer>& runs, std::size_t step) {
    const Run& run = *runs.front();
    switch (format) {
    case Format::Latex:
        return latexDocument(runs, step);
    case Format::Python:
        return scikitScript(run);
    case Format::Libsvm:
        return (run.rules.task == Task::Regression ? targetsAsLibsvm : pointsAsLibsvm)(run.scene.data);
    default:
        return pointsAsCsv(run.scene.data);
    }
}

} // namespace kernelscope
