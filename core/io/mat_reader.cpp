#include "core/base/error.h"
#include "core/io/binary_tables.h"
#include "core/io/text_files.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <QTemporaryFile>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <matio.h>
#include <mutex>
#include <span>

namespace kernelscope {
namespace {

using MatVariable = std::shared_ptr<matvar_t>;

// matio reports damage only to a global function, and its HDF5 is not made for threads.
std::mutex matioMutex;
bool matioComplained = false;

[[noreturn]] void refuseMat() {
    throw InputError(translated("this MATLAB file is damaged or cut short. Fetch or save it again."));
}

double elementCount(const matvar_t& variable) {
    double count = variable.dims == nullptr ? 0 : 1;
    for (const std::size_t size :
         std::span(variable.dims, variable.dims == nullptr ? 0 : static_cast<std::size_t>(variable.rank))) {
        count *= static_cast<double>(size);
    }
    return count;
}

// The cells of a cell array, or the fields of a structure.
std::span<matvar_t* const> membersOf(const matvar_t& variable) {
    const bool hasMembers = (variable.class_type == MAT_C_CELL || variable.class_type == MAT_C_STRUCT) &&
                            variable.data != nullptr;
    return {static_cast<matvar_t* const*>(variable.data), hasMembers ? variable.nbytes / sizeof(void*) : 0};
}

double valueCount(const matvar_t& variable) {
    double count = elementCount(variable);
    for (const matvar_t* member : membersOf(variable)) {
        count += member != nullptr ? valueCount(*member) : 0;
    }
    return count;
}

template <class Number>
double elementAs(const void* values, std::size_t index) {
    return static_cast<double>(static_cast<const Number*>(values)[index]);
}

double matElement(const void* values, matio_types type, std::size_t index) {
    switch (type) {
    case MAT_T_DOUBLE:
        return elementAs<double>(values, index);
    case MAT_T_SINGLE:
        return parseNumber(floatText(static_cast<const float*>(values)[index])).value_or(NAN);
    case MAT_T_INT8:
        return elementAs<std::int8_t>(values, index);
    case MAT_T_INT16:
        return elementAs<std::int16_t>(values, index);
    case MAT_T_INT32:
        return elementAs<std::int32_t>(values, index);
    case MAT_T_INT64:
        return elementAs<std::int64_t>(values, index);
    case MAT_T_UINT8:
    case MAT_T_UTF8:
        return elementAs<std::uint8_t>(values, index);
    case MAT_T_UINT16:
    case MAT_T_UTF16:
        return elementAs<std::uint16_t>(values, index);
    case MAT_T_UINT32:
        return elementAs<std::uint32_t>(values, index);
    case MAT_T_UINT64:
        return elementAs<std::uint64_t>(values, index);
    default:
        refuseMat();
    }
}

bool isWhole(const matvar_t& variable) {
    return variable.data != nullptr && variable.rank == 2 && variable.isComplex == 0 &&
           elementCount(variable) * static_cast<double>(Mat_SizeOf(variable.data_type)) <=
               static_cast<double>(variable.nbytes);
}

std::string matNumberText(double value) {
    return std::isnan(value) ? "" : roundTripText(value);
}

QString lettersOf(const matvar_t& variable) {
    if (variable.data_type == MAT_T_UTF8) {
        return QString::fromUtf8(static_cast<const char*>(variable.data),
                                 static_cast<qsizetype>(variable.nbytes));
    }
    QString letters;
    for (std::size_t index = 0; index < variable.dims[0] * variable.dims[1]; ++index) {
        letters += QChar(
            static_cast<char16_t>(static_cast<int>(matElement(variable.data, variable.data_type, index))));
    }
    return letters;
}

// A matrix of characters holds a word in each row, and is stored column by column like any other.
std::string wordInRow(const QString& letters, std::size_t rows, std::size_t row) {
    QString word;
    for (auto index = static_cast<qsizetype>(row); index < letters.size();
         index += static_cast<qsizetype>(rows)) {
        word += letters[index];
    }
    return composedText(word.remove(QChar::Null).trimmed());
}

bool isNumericClass(const matvar_t& variable) {
    return variable.class_type >= MAT_C_DOUBLE && variable.class_type <= MAT_C_UINT64;
}

std::string cellText(const matvar_t* cell) {
    if (cell == nullptr || !isWhole(*cell) || elementCount(*cell) == 0) {
        return "";
    }
    if (cell->class_type == MAT_C_CHAR) {
        return wordInRow(lettersOf(*cell), cell->dims[0], 0);
    }
    return isNumericClass(*cell) && elementCount(*cell) == 1
               ? matNumberText(matElement(cell->data, cell->data_type, 0))
               : "[…]";
}

std::string sparseText(const matvar_t& variable, std::size_t row, std::size_t column) {
    const auto& sparse = *static_cast<const mat_sparse_t*>(variable.data);
    if (column + 1 >= sparse.njc || sparse.jc[column] > sparse.jc[column + 1] ||
        sparse.jc[column + 1] > std::min(sparse.nir, sparse.ndata)) {
        refuseMat();
    }
    const auto* end = sparse.ir + sparse.jc[column + 1];
    const auto* found =
        std::lower_bound(static_cast<const mat_uint32_t*>(sparse.ir + sparse.jc[column]), end, row);
    return found != end && *found == row
               ? matNumberText(
                     matElement(sparse.data, variable.data_type, static_cast<std::size_t>(found - sparse.ir)))
               : "0";
}

void addArrays(std::vector<NamedArray>& arrays, const MatVariable& variable, const std::string& name) {
    if (variable->class_type == MAT_C_STRUCT && elementCount(*variable) == 1) {
        for (matvar_t* field : membersOf(*variable)) {
            if (field != nullptr && field->name != nullptr) {
                addArrays(arrays, MatVariable(variable, field), name + "." + field->name);
            }
        }
        return;
    }
    const bool isFlat = variable->rank == 2 && variable->dims != nullptr;
    NamedArray array{name, isFlat ? variable->dims[0] : 0, isFlat ? variable->dims[1] : 0};
    const std::size_t rows = array.rows;
    if (variable->class_type == MAT_C_CHAR && isWhole(*variable)) {
        array.columns = 1;
        array.at = [letters = lettersOf(*variable), rows](std::size_t row, std::size_t) {
            return wordInRow(letters, rows, row);
        };
    } else if (variable->class_type == MAT_C_CELL && isFlat &&
               membersOf(*variable).size() == rows * array.columns) {
        array.at = [variable, rows](std::size_t row, std::size_t column) {
            return cellText(membersOf(*variable)[column * rows + row]);
        };
    } else if (variable->class_type == MAT_C_SPARSE && isFlat && variable->data != nullptr &&
               variable->isComplex == 0) {
        array.at = [variable](std::size_t row, std::size_t column) {
            return sparseText(*variable, row, column);
        };
    } else if (isNumericClass(*variable) && isWhole(*variable)) {
        array.at = [variable, rows](std::size_t row, std::size_t column) {
            return matNumberText(matElement(variable->data, variable->data_type, column * rows + row));
        };
    } else {
        array.problem = translated(
            "it holds no plain matrix of real numbers or words. Convert a table with table2array.");
    }
    arrays.push_back(std::move(array));
}

// In versions 5 to 7, each variable states its length. matio takes a file that is cut short for a shorter
// one.
void checkMatLengths(const QByteArray& bytes) {
    if (!bytes.startsWith("MATLAB 5")) {
        return;
    }
    const bool isLittleEndian = bytes.mid(126, 2) == "IM";
    qsizetype at = 128;
    while (at + 8 <= bytes.size()) {
        const char* length = bytes.constData() + at + 4;
        at += 8 + qsizetype{isLittleEndian ? qFromLittleEndian<quint32>(length)
                                           : qFromBigEndian<quint32>(length)};
    }
    if (at > bytes.size()) {
        refuseMat();
    }
}

} // namespace

std::vector<NamedArray> readMat(const QByteArray& bytes) {
    checkMatLengths(bytes);
    QTemporaryFile copy; // matio reads only files, and the bytes may have come from a pipe.
    if (!copy.open() || copy.write(bytes) != bytes.size() || !copy.flush()) {
        throw InputError(translated("cannot be read: %1.", copy.errorString().toStdString()));
    }
    const std::scoped_lock lock(matioMutex);
    matioComplained = false;
    Mat_LogInitFunc("", [](int level, auto* /*text*/) {
        matioComplained = matioComplained || level <= MATIO_LOG_LEVEL_CRITICAL;
    });
    const std::unique_ptr<mat_t, int (*)(mat_t*)> file(
        Mat_Open(qUtf8Printable(copy.fileName()), MAT_ACC_RDONLY), Mat_Close);
    if (!file) {
        refuseMat();
    }
    std::vector<NamedArray> arrays;
    double values = 0;
    while (const MatVariable variable{Mat_VarReadNextInfo(file.get()), Mat_VarFree}) {
        values += valueCount(*variable);
        checkArraySize(values);
        const bool isObject = variable->class_type == MAT_C_OBJECT || variable->class_type >= MAT_C_FUNCTION;
        if (variable->name == nullptr || *variable->name == 0) {
            continue;
        }
        if (!isObject && Mat_VarReadDataAll(file.get(), variable.get()) != 0) {
            refuseMat();
        }
        addArrays(arrays, variable, variable->name);
    }
    if (matioComplained) {
        refuseMat();
    }
    return arrays;
}

} // namespace kernelscope
