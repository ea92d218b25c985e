#include "tests/bench/workbooks.h"

#include "core/io/files.h"
#include "core/text/number_text.h"

#include <QTemporaryDir>
#include <zip.h>

#include <map>

namespace kernelscope::bench {
namespace {

std::string zipped(const std::map<std::string, std::string>& parts) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("workbook");
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, text] : parts) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    }
    zip_close(archive);
    return readFile(path).toStdString();
}

QStringList cellsOf(const Dataset& data, const Point& point) {
    return {QString::fromStdString(roundTripText(point.position.x1)),
            QString::fromStdString(roundTripText(point.position.x2)),
            QString::fromStdString(data.classes()[point.classIndex])};
}

} // namespace

std::string pointsAsXlsx(const Dataset& data) {
    const QString row =
        R"(<row r="%1" spans="1:3"><c r="A%1"><v>%2</v></c><c r="B%1"><v>%3</v></c><c r="C%1"><v>%4</v></c></row>)";
    std::string rows;
    int number = 0;
    for (const Point& point : data.points()) {
        const QStringList cells = cellsOf(data, point);
        rows += row.arg(QString::number(++number), cells[0], cells[1], cells[2]).toStdString();
    }
    return zipped(
        {{"xl/workbook.xml",
          R"(<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
          R"(<sheets><sheet name="Points" r:id="rId1"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="rId1" Target="worksheets/sheet1.xml" )"
          R"(Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>)"},
         {"xl/worksheets/sheet1.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

std::string pointsAsOds(const Dataset& data) {
    const QString cell =
        R"(<table:table-cell office:value-type="float" office:value="%1"><text:p>%1</text:p></table:table-cell>)";
    std::string text = "<office:document-content";
    for (const char* space : {"office", "table", "text"}) {
        text +=
            QString(R"( xmlns:%1="urn:oasis:names:tc:opendocument:xmlns:%1:1.0")").arg(space).toStdString();
    }
    text += R"(><office:body><office:spreadsheet><table:table table:name="Points">)";
    for (const Point& point : data.points()) {
        text += R"(<table:table-row table:style-name="ro1">)";
        for (const QString& value : cellsOf(data, point)) {
            text += cell.arg(value).toStdString();
        }
        text += "</table:table-row>";
    }
    return zipped({{"content.xml",
                    text + "</table:table></office:spreadsheet></office:body></office:document-content>"}});
}

} // namespace kernelscope::bench
