#include "core/io/open_file.h"

#include "core/io/binary_tables.h"
#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "core/io/text_files.h"
#include "core/text/translation.h"

#include <QRegularExpression>

namespace kernelscope {

FileContents::FileContents(const QByteArray& bytes, Expected expected, const TableLayout& layout)
    : bytes_(bytes), layout_(layout) {
    if (auto table = expected == Expected::Anything ? readBinaryTable(bytes, layout) : std::nullopt) {
        cells_ = std::make_shared<const Cells>(std::move(*table));
        return;
    }
    const DecodedText text = decodeText(bytes);
    guessedEncoding_ = text.guessed;
    // A set of points, such as {(1, 1), (2, 0)}, begins with a brace too.
    const bool isJson =
        QString::fromUtf8(text.utf8.left(4096)).contains(QRegularExpression(R"(^\s*\{(?!\s*[-+−({\[\d]))"));
    const auto declares = [&text](const QString& format) {
        return QRegularExpression(R"("format"\s*:\s*")" + format + '"')
            .match(QString::fromUtf8(text.utf8))
            .hasMatch();
    };
    if ((isJson && declares(lessonFormatName)) ||
        (expected == Expected::Lesson && !declares("kernelscope-scene"))) {
        lesson_ = text.utf8 + '\n'; // not empty, even if the file is
    } else if (isJson || expected != Expected::Anything) {
        scene_ = sceneFromJson(text.utf8);
    } else {
        cells_ = std::make_shared<const Cells>(readCells(composedText(QString::fromUtf8(text.utf8)), layout));
    }
}

OpenedFile FileContents::opened(Table table) const {
    OpenedFile file{scene_, std::nullopt, std::move(table.notes), lesson_};
    if (cells_) {
        file.scene.data = std::move(table.data);
        file.reading = std::move(table.reading);
    }
    if (guessedEncoding_) {
        file.notes.emplace_back(translated("The text is not UTF-8, and was read as Windows-1252. If the "
                                           "names look wrong, save it as \"CSV UTF-8\"."));
    }
    return file;
}

OpenedFile FileContents::open(const TableOptions& options, const std::optional<ColumnChoice>& choice) const {
    if (!cells_) {
        return opened({});
    }
    OpenedFile file = opened(choice ? tableOf(*cells_, *choice, options) : tableOf(*cells_, options));
    file.table = std::make_shared<const TableSource>(TableSource{*this, options});
    return file;
}

OpenedFile FileContents::openLike(const Dataset& data, const TableOptions& options,
                                  const std::optional<Reading>& trained) const {
    return opened(cells_ ? testTableOf(*cells_, data, options, trained) : Table());
}

FileContents readContents(const QString& path, const TableLayout& layout) {
    Expected expected = path.endsWith(".kscope", Qt::CaseInsensitive) ? Expected::Scene : Expected::Anything;
    expected = path.endsWith(".klesson", Qt::CaseInsensitive) ? Expected::Lesson : expected;
    FileContents contents(readFile(path), expected, layout);
    if (!layout.sheet.empty() && (contents.cells() == nullptr || contents.cells()->sheets.empty())) {
        throw InputError(translated("this is no workbook, so it has no sheet to choose."));
    }
    return contents;
}

Purpose purposeOf(const Rules& rules) {
    if (rules.task == Task::Regression) {
        return Purpose::Targets;
    }
    return rules.classifies() ? Purpose::Classes : Purpose::Places;
}

OpenedFile openFile(const QString& path, const TableOptions& options) {
    try {
        return readContents(path, options.layout).open(options);
    } catch (const InputError& error) {
        throw InputError(path.toStdString() + ": " + error.what());
    }
}

OpenedFile openTestFile(const QString& path, const Scene& scene, TableOptions options,
                        const std::optional<Reading>& trained) {
    options.sample.reset();
    options.purpose = purposeOf(scene.rules());
    try {
        const FileContents contents =
            readContents(path, {.hasHeader = options.layout.hasHeader, .isForTesting = true});
        OpenedFile opened = contents.openLike(scene.data, options, trained);
        if (!opened.lesson.isEmpty()) {
            throw InputError(translated("this is a lesson. Test points come from a table or a scene."));
        }
        if (opened.reading && !opened.reading->sentence.empty()) {
            opened.notes.push_back(opened.reading->sentence);
        }
        for (std::string& note : opened.notes) {
            note.insert(0, translated("In the test file: "));
        }
        return opened;
    } catch (const InputError& error) {
        throw InputError(path.toStdString() + ": " + error.what());
    }
}

} // namespace kernelscope
