#include "core/formats/point_files.h"
#include "core/io/open_file.h"
#include "tests/bench/measure.h"
#include "tests/bench/workbooks.h"

namespace kernelscope::bench {
namespace {

struct Cost {
    double milliseconds;
    double megabytes; ///< of the cells and the scene, which are both held while a preview is open
};

Cost costOf(Results& results, std::size_t rows, std::string (*write)(const Dataset&)) {
    const Dataset points = sceneOf("moons", rows).data;
    const QByteArray text = QByteArray::fromStdString(write(points));
    std::vector<double> times(9);
    for (double& time : times) {
        time = millisecondsOf([&text] { FileContents(text).open(); });
    }
    const double before = heapInUse();
    const FileContents contents(text);
    const OpenedFile opened = contents.open();
    results.checkAgreement("the points read", opened.scene.data.points() == points.points() ? 0 : 1, 0);
    return {median(times), heapInUse() - before};
}

} // namespace

// Ten times the rows may cost fifteen times as much: vectors double, and caches run out.
void measureReading(Results& results) {
    for (const auto& [format, write] : {std::pair("CSV", &pointsAsCsv), {"LIBSVM", &pointsAsLibsvm}}) {
        const Cost few = costOf(results, 5000, write);
        const Cost many = costOf(results, 50000, write);
        const std::string work = std::string("reading ") + format;
        results.addLimit(work + ", 5000 rows", few.milliseconds, 100, "ms");
        results.addLimit(work + ", 50000 rows", many.milliseconds, 15 * few.milliseconds, "ms");
        results.addLimit(work + ", 5000 rows", few.megabytes, 10, "MB");
        results.addLimit(work + ", 50000 rows", many.megabytes, 15 * few.megabytes, "MB");
    }
    const double csv = costOf(results, 50000, pointsAsCsv).milliseconds;
    for (const auto& [format, write] : {std::pair("xlsx", &pointsAsXlsx), {"ods", &pointsAsOds}}) {
        results.addLimit(std::string("reading ") + format + ", 50000 rows, against CSV",
                         costOf(results, 50000, write).milliseconds / csv, 20, "×");
    }
    QByteArray wide;
    for (int row = 0; row < 6; ++row) {
        wide += (QByteArray::number(row + 0.5) + ",").repeated(9999) + (row % 2 == 0 ? "a\n" : "b\n");
    }
    results.addLimit("reading CSV, 6 rows of 10000 columns",
                     millisecondsOf([&wide] { FileContents(wide).open(); }), 1000, "ms");
}

} // namespace kernelscope::bench
