#pragma once

#include "core/data/arrays.h"
#include "core/io/zip_archive.h"

#include <QByteArray>

namespace kernelscope {

// The formats of tables that are not text. Each reader throws InputError, and none runs what a file holds.

/// Tells the format by the content. Absent if it is none of these.
std::optional<Cells> readBinaryTable(const QByteArray& bytes, const TableLayout& layout);

Cells readXlsx(ZipArchive& archive, const TableLayout& layout);
Cells readOds(ZipArchive& archive, const TableLayout& layout);
/// MATLAB's versions 4 to 7.3.
std::vector<NamedArray> readMat(const QByteArray& bytes);
/// One array, or one for each field of an array of records.
std::vector<NamedArray> readNpy(const QByteArray& bytes, const std::string& name);

} // namespace kernelscope
