#include "core/data/sheet.h"
#include "core/io/binary_tables.h"
#include "core/io/text_files.h"
#include "core/io/xml_part.h"

#include <QSet>
#include <algorithm>

namespace kernelscope {
namespace {

std::size_t repeatsOf(const QXmlStreamReader& xml, QStringView attribute) {
    return std::max(attributeOf(xml, attribute).toUInt(), 1U);
}

// The text that a cell shows. A comment that is attached to it is no part of that.
QString readParagraphs(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::Characters && depth > 1) {
            text += xml.text();
        } else if (token == QXmlStreamReader::StartElement && depth == 1 && xml.name() != u"p") {
            xml.skipCurrentElement();
        } else if (token == QXmlStreamReader::StartElement) {
            text += xml.name() == u"span" || xml.name() == u"a" ? "" : " ";
            ++depth;
        } else if (token == QXmlStreamReader::EndElement) {
            --depth;
        }
    }
    return text;
}

// The stored value has all its digits, whatever the cell shows.
std::string readOdsCell(QXmlStreamReader& xml, Sheet& sheet) {
    QString stored;
    bool isFormula = false;
    bool isError = false;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const QStringView name = attribute.name();
        isFormula = isFormula || name == u"formula";
        isError = isError || (name == u"value-type" && attribute.value() == u"error");
        if (name == u"value" || name == u"date-value" || name == u"time-value") {
            stored = attribute.value().toString();
        } else if (name == u"boolean-value") {
            stored = attribute.value().toString().toUpper();
        }
    }
    const QString shown = readParagraphs(xml);
    if (isFormula && stored.isEmpty() && shown.isEmpty()) {
        sheet.addEmptyFormula();
    }
    if (isError) {
        return "#N/A";
    }
    return stored.isEmpty() ? composedText(shown) : stored.toStdString();
}

/// Neighbouring cells of a row that hold the same.
struct CellRun {
    std::size_t column;
    std::size_t count;
    std::string text;
};

class OdsReader {
public:
    explicit OdsReader(const QByteArray& content) {
        forEachElement(content, [this](QXmlStreamReader& xml) {
            if (xml.name() == u"style") {
                style_ = attributeOf(xml, u"name");
            } else if (xml.name() == u"table-properties" && attributeOf(xml, u"display") == "false") {
                hiddenStyles_.insert(style_);
            } else if (xml.name() == u"table") {
                // Hidden sheets come after all others.
                current_ =
                    hiddenStyles_.contains(attributeOf(xml, u"style-name")) ? sheets.size() : visible_++;
                const auto place = static_cast<std::ptrdiff_t>(current_);
                names.insert(names.begin() + place, composedText(attributeOf(xml, u"name")));
                sheets.emplace(sheets.begin() + place);
                row_ = 0;
            } else if (xml.name() == u"table-row" && !sheets.empty()) {
                readRow(xml, sheets[current_]);
            }
        });
    }

    std::vector<std::string> names;
    std::vector<Sheet> sheets;

private:
    void readRow(QXmlStreamReader& xml, Sheet& sheet) {
        const std::size_t rows = repeatsOf(xml, u"number-rows-repeated");
        std::vector<CellRun> runs;
        for (std::size_t column = 0; xml.readNextStartElement();) {
            const std::size_t count = repeatsOf(xml, u"number-columns-repeated");
            if (std::string text = readOdsCell(xml, sheet); !text.empty()) {
                // A few bytes can repeat a cell a million times, on each of many sheets.
                size_ += static_cast<double>(rows) * static_cast<double>(count) *
                         static_cast<double>(text.size() + Sheet::bytesPerCell);
                runs.push_back({column, count, std::move(text)});
            }
            column += count;
        }
        checkUnpackedSize(size_);
        for (std::size_t row = row_; row < row_ + rows && !runs.empty(); ++row) {
            for (const CellRun& run : runs) {
                for (std::size_t column = run.column; column < run.column + run.count; ++column) {
                    sheet.add(row, column, run.text);
                }
            }
        }
        row_ += rows;
    }

    QString style_;
    QSet<QString> hiddenStyles_;
    std::size_t visible_ = 0;
    std::size_t current_ = 0;
    std::size_t row_ = 0;
    double size_ = 0;
};

} // namespace

Cells readOds(ZipArchive& archive, const TableLayout& layout) {
    OdsReader reader(archive.unpack("content.xml"));
    return tableOfWorkbook(
        reader.names, [&reader](std::size_t index) { return reader.sheets[index]; }, layout);
}

} // namespace kernelscope
