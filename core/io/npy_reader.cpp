#include "core/base/error.h"
#include "core/io/binary_tables.h"
#include "core/io/text_files.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace kernelscope {
namespace {

[[noreturn]] void refuseNpy() {
    throw InputError(translated("this NumPy array is damaged or cut short. Fetch or save it again."));
}

/// One of NumPy's types, such as <f8, in an array or in a field of its records.
struct NpyField {
    std::string name;
    char kind = 0;
    bool isBigEndian = false;
    qsizetype size = 0;   ///< in bytes
    qsizetype offset = 0; ///< within a record

    bool isReadable() const {
        const bool wholeWord = size == 2 || size == 4 || size == 8;
        return kind == 'U' || kind == 'S' || (kind == 'f' && wholeWord) ||
               ((kind == 'i' || kind == 'u' || kind == 'b') && (wholeWord || size == 1));
    }

    quint64 bits(const char* at, qsizetype count) const {
        quint64 word = 0;
        for (qsizetype k = 0; k < count; ++k) {
            word = word << 8U | static_cast<unsigned char>(at[isBigEndian ? k : count - 1 - k]);
        }
        return word;
    }

    std::string text(const char* at) const {
        if (kind == 'S' || kind == 'U') {
            std::u32string letters;
            for (qsizetype k = 0; kind == 'U' && k < size && bits(at + k, 4) != 0; k += 4) {
                letters += static_cast<char32_t>(bits(at + k, 4));
            }
            const QString word =
                kind == 'U' ? QString::fromStdU32String(letters)
                            : QString::fromUtf8(
                                  at, static_cast<qsizetype>(qstrnlen(at, static_cast<std::size_t>(size))));
            return composedText(word.trimmed());
        }
        const quint64 word = bits(at, size);
        if (kind == 'f' && size < 8) {
            return floatText(size == 4
                                 ? std::bit_cast<float>(static_cast<quint32>(word))
                                 : static_cast<float>(std::bit_cast<qfloat16>(static_cast<quint16>(word))));
        }
        if (kind == 'f') {
            return std::isnan(std::bit_cast<double>(word)) ? "" : roundTripText(std::bit_cast<double>(word));
        }
        const auto unusedBits = static_cast<unsigned>(64 - 8 * size);
        return kind == 'i' ? std::to_string(static_cast<qint64>(word << unusedBits) >> unusedBits)
                           : std::to_string(word);
    }
};

// The header is a Python dictionary. It is matched as text, and never evaluated.
std::vector<NpyField> fieldsOf(const QString& header) {
    static const QRegularExpression type(
        R"((?:\(u?'([^']*)',|'descr':)\s*'([<>|=]?)([a-zA-Z])(\d{0,6})([^']*)'(\s*,\s*\()?)");
    std::vector<NpyField> fields;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch& match : type.globalMatch(header)) {
        const bool isPlain = match.captured(5).isEmpty() && match.captured(6).isEmpty();
        const char kind = isPlain ? match.captured(3)[0].toLatin1() : '?';
        const qsizetype size = qsizetype{match.captured(4).toInt()} * (kind == 'U' ? 4 : 1);
        fields.push_back({match.captured(1).toStdString(), kind, match.captured(2) == ">", size, offset});
        offset += size;
    }
    return fields;
}

std::vector<double> shapeOf(const QString& header) {
    static const QRegularExpression shape(R"('shape':\s*\(([\d\s,L]*)\))");
    const QRegularExpressionMatch match = shape.match(header);
    if (!match.hasMatch()) {
        refuseNpy();
    }
    std::vector<double> sizes;
    for (const QString& size : match.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        sizes.push_back(std::min(size.toDouble(), 1e9));
    }
    sizes.resize(std::max<std::size_t>(sizes.size(), 2), 1);
    return sizes;
}

std::string problemOf(const std::vector<NpyField>& fields, const std::vector<double>& shape) {
    if (std::ranges::count(fields, 'O', &NpyField::kind) > 0) {
        return translated("it holds Python objects, which are never loaded, since that could run code. Save "
                          "it with astype(float) or astype(str).");
    }
    if (!std::ranges::all_of(fields, &NpyField::isReadable)) {
        return translated("it holds neither real numbers nor text.");
    }
    if (shape.size() > 2 || (fields.size() > 1 && shape[1] != 1)) {
        return translated("it has more than two dimensions. Reshape it to a row for each point.");
    }
    return {};
}

} // namespace

std::vector<NamedArray> readNpy(const QByteArray& bytes, const std::string& name) {
    if (bytes.size() < 12 || !bytes.startsWith("\x93NUMPY")) {
        refuseNpy();
    }
    const bool isVersionOne = bytes[6] == 1;
    const qsizetype headerStart = isVersionOne ? 10 : 12;
    const qsizetype headerSize = isVersionOne ? qFromLittleEndian<quint16>(bytes.constData() + 8)
                                              : qFromLittleEndian<quint32>(bytes.constData() + 8);
    const QString header = QString::fromUtf8(bytes.mid(headerStart, headerSize));
    const std::vector<NpyField> fields = fieldsOf(header);
    const std::vector<double> shape = shapeOf(header);
    if (fields.empty()) {
        refuseNpy();
    }
    const auto rows = static_cast<std::size_t>(shape[0]);
    const auto columns = static_cast<std::size_t>(shape[1]);
    if (const std::string problem = problemOf(fields, shape); !problem.empty()) {
        return {{name, rows, columns, {}, problem}};
    }
    checkArraySize(shape[0] * shape[1] * static_cast<double>(fields.size()));
    const qsizetype record = fields.back().offset + fields.back().size;
    const qsizetype start = headerStart + headerSize;
    if (shape[0] * shape[1] * static_cast<double>(record) > static_cast<double>(bytes.size() - start)) {
        refuseNpy();
    }
    const bool byColumn = header.contains(QRegularExpression(R"('fortran_order':\s*True)"));
    std::vector<NamedArray> arrays;
    for (const NpyField& field : fields) {
        const auto at = [=](std::size_t row, std::size_t column) {
            const auto index =
                static_cast<qsizetype>(byColumn ? column * rows + row : row * columns + column);
            return field.text(bytes.constData() + start + index * record + field.offset);
        };
        arrays.push_back({field.name.empty() ? name : field.name, rows, columns, at});
    }
    return arrays;
}

} // namespace kernelscope
