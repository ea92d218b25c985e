#include "core/io/binary_tables.h"

#include "core/base/error.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {
namespace {

// Version 4 has no signature. It begins with five 32-bit numbers: a small type, two sizes, a flag and a
// length.
bool looksLikeMat(const QByteArray& bytes) {
    const auto isSmallAt = [&bytes](qsizetype at, char most) {
        return bytes[at] >= 0 && bytes[at] <= most && bytes.mid(at + 1, 3) == QByteArray(3, 0);
    };
    return (bytes.startsWith("MATLAB ") &&
            (bytes.left(128).contains('\0') || bytes.mid(10).startsWith(" MAT-file"))) ||
           (bytes.size() > 20 && isSmallAt(0, 52) && isSmallAt(12, 1) && isSmallAt(16, 64) && bytes[16] > 1);
}

Cells readArchive(const QByteArray& bytes, const TableLayout& layout) {
    ZipArchive archive(bytes);
    if (archive.has("xl/workbook.xml")) {
        return readXlsx(archive, layout);
    }
    if (archive.has("content.xml")) {
        return readOds(archive, layout);
    }
    std::vector<NamedArray> arrays;
    double values = 0;
    for (const QString& name : archive.names()) {
        if (!name.endsWith(".npy")) {
            continue;
        }
        for (NamedArray& array : readNpy(archive.unpack(name), name.chopped(4).toStdString())) {
            values += array.at ? static_cast<double>(array.rows * array.columns) : 0;
            checkArraySize(values);
            arrays.push_back(std::move(array));
        }
    }
    if (arrays.empty()) {
        throw InputError(translated(
            "this archive is no .xlsx, .ods or .npz file. Unpack it, or save the sheet as .xlsx or CSV."));
    }
    return cellsOfArrays(arrays, layout);
}

} // namespace

std::optional<Cells> readBinaryTable(const QByteArray& bytes, const TableLayout& layout) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06")) {
        return readArchive(bytes, layout);
    }
    if (bytes.startsWith("\x93NUMPY")) {
        return cellsOfArrays(readNpy(bytes, ""), layout);
    }
    if (looksLikeMat(bytes)) {
        return cellsOfArrays(readMat(bytes), layout);
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw InputError(translated("this is an old .xls workbook, or one with a password. Save the sheet as "
                                    ".xlsx or CSV without one, or copy its cells and paste them."));
    }
    if (bytes.startsWith("Octave-1-")) {
        throw InputError(translated("this is Octave's own binary format. Save it with save -v7."));
    }
    return std::nullopt;
}

} // namespace kernelscope
