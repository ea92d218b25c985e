#include "core/data/sheet.h"
#include "core/io/binary_tables.h"
#include "core/io/text_files.h"
#include "core/io/xml_part.h"

#include <QDate>
#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace kernelscope {
namespace {

// The text of a string item, which may come in several runs. A phonetic reading is no part of it.
QString readRichText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
}

bool isDateFormat(int id, QString code) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression datePart("[dy]|h.*m|m.*s", QRegularExpression::CaseInsensitiveOption);
    // ECMA-376 fixes these numbers for its own formats of dates and times.
    return code.isEmpty() ? (id >= 14 && id <= 22) || (id >= 45 && id <= 47)
                          : code.remove(literal).contains(datePart);
}

class XlsxReader {
public:
    explicit XlsxReader(ZipArchive& archive) : archive_(archive) {
        QHash<QString, QString> targets;
        forEachElement(archive.unpack("xl/_rels/workbook.xml.rels"), [&](const QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            const QString path = target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
            const QString type = attributeOf(xml, u"Type").section('/', -1);
            targets.insert(type == "worksheet" ? "sheet " + attributeOf(xml, u"Id") : type, path);
        });
        qsizetype visible = 0;
        forEachElement(archive.unpack("xl/workbook.xml"), [&](const QXmlStreamReader& xml) {
            const QString path = targets.value("sheet " + attributeOf(xml, u"id"));
            if (xml.name() == u"sheet" && !path.isEmpty()) {
                // Hidden sheets come after all others.
                const qsizetype place = attributeOf(xml, u"state").contains("hidden", Qt::CaseInsensitive)
                                            ? paths_.size()
                                            : visible++;
                names_.insert(names_.begin() + place, composedText(attributeOf(xml, u"name")));
                paths_.insert(place, path);
            } else if (const QString flag = attributeOf(xml, u"date1904"); flag == "1" || flag == "true") {
                dayZero_ = QDate(1904, 1, 1);
            }
        });
        if (const QString path = targets.value("sharedStrings"); archive.has(path)) {
            forEachElement(archive.unpack(path), [this](QXmlStreamReader& xml) {
                if (xml.name() == u"si") {
                    strings_ << readRichText(xml);
                }
            });
        }
        if (const QString path = targets.value("styles"); archive.has(path)) {
            readStyles(archive.unpack(path));
        }
    }

    const std::vector<std::string>& names() const { return names_; }

    Sheet sheet(std::size_t index) {
        Sheet sheet;
        std::size_t row = 0;
        std::size_t column = 0;
        forEachElement(archive_.unpack(paths_[static_cast<qsizetype>(index)]), [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                const std::size_t stated = attributeOf(xml, u"r").toUInt();
                row = stated > 0 ? stated : row + 1;
                column = 0;
            } else if (xml.name() == u"c") {
                const std::size_t stated = columnNumber(attributeOf(xml, u"r"));
                column = stated > 0 ? stated : column + 1;
                sheet.add(row - 1, column - 1, composedText(readCell(xml, sheet)));
            }
        });
        return sheet;
    }

private:
    // From 1 for a reference such as "C7", and 0 if there is none.
    static std::size_t columnNumber(const QString& reference) {
        std::size_t number = 0;
        for (const QChar letter : reference.left(4)) {
            number = letter >= u'A' && letter <= u'Z' ? 26 * number + (letter.unicode() - u'A') + 1 : number;
        }
        return number;
    }

    void readStyles(const QByteArray& part) {
        QHash<int, QString> codes;
        bool inCellFormats = false;
        forEachElement(part, [&](const QXmlStreamReader& xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            inCellFormats = inCellFormats || xml.name() == u"cellXfs";
            if (xml.name() == u"numFmt" && !inCellFormats) {
                codes.insert(id, attributeOf(xml, u"formatCode"));
            } else if (xml.name() == u"xf" && inCellFormats) {
                showsDate_ << isDateFormat(id, codes.value(id));
            }
        });
    }

    QString readCell(QXmlStreamReader& xml, Sheet& sheet) const {
        const QString type = attributeOf(xml, u"t");
        const bool isDate = showsDate_.value(attributeOf(xml, u"s").toInt());
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v") {
                value = xml.readElementText();
            } else if (xml.name() == u"is") {
                value = readRichText(xml);
            } else {
                xml.skipCurrentElement();
            }
        }
        if (value.isEmpty()) {
            if (isFormula && type != "str") {
                sheet.addEmptyFormula();
            }
            return value;
        }
        if (type == "s") {
            if (value.toUInt() >= strings_.size()) {
                xml.raiseError(QString::fromStdString(translated("a cell's text is missing")));
            }
            return strings_.value(value.toUInt());
        }
        if (type == "b") {
            return value == "0" ? "FALSE" : "TRUE";
        }
        return isDate && (type.isEmpty() || type == "n") ? dateText(value.toDouble()) : value;
    }

    // A date is stored as a number of days, but it is no measurement.
    QString dateText(double days) const {
        constexpr double lastDay = 2'958'465; // 31 December 9999
        const auto seconds =
            static_cast<qint64>(std::round((days > 0 ? std::min(days, lastDay) : 0) * 86'400));
        const QString date = dayZero_.addDays(seconds / 86'400).toString(Qt::ISODate);
        return seconds % 86'400 == 0
                   ? date
                   : date + "T" +
                         QTime(0, 0).addSecs(static_cast<int>(seconds % 86'400)).toString(Qt::ISODate);
    }

    ZipArchive& archive_;
    std::vector<std::string> names_;
    QStringList paths_;
    QStringList strings_;
    QList<bool> showsDate_; ///< for each style
    QDate dayZero_{1899, 12, 30};
};

} // namespace

Cells readXlsx(ZipArchive& archive, const TableLayout& layout) {
    XlsxReader reader(archive);
    return tableOfWorkbook(
        reader.names(), [&reader](std::size_t index) { return reader.sheet(index); }, layout);
}

} // namespace kernelscope
