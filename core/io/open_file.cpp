#include "core/io/open_file.h"

#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "core/io/text_files.h"
#include "core/text/translation.h"

#include <QRegularExpression>

namespace kernelscope {

FileContents::FileContents(const QByteArray& bytes, Expected expected) {
    const DecodedText text = decodeText(bytes);
    guessedEncoding_ = text.guessed;
    const bool isJson = text.utf8.left(4096).trimmed().startsWith('{');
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
        cells_ = std::make_shared<const Cells>(
            readCells({text.utf8.constData(), static_cast<std::size_t>(text.utf8.size())}));
    }
}

OpenedFile FileContents::open(const TableOptions& options, const std::optional<ColumnChoice>& choice) const {
    OpenedFile opened{scene_};
    opened.lesson = lesson_;
    if (cells_) {
        Table table = choice ? tableOf(*cells_, *choice, options) : tableOf(*cells_, options);
        opened = {{{{std::move(table.data)}}},
                  table.columns,
                  std::move(table.skippedLines),
                  std::move(table.notes),
                  table.guessedDecimal};
    }
    if (guessedEncoding_) {
        opened.notes.emplace_back(translated("The text is not UTF-8, and was read as Windows-1252. If the "
                                             "names look wrong, save it as \"CSV UTF-8\"."));
    }
    return opened;
}

FileContents readContents(const QString& path) {
    const auto endsIn = [&path](const char* ending) { return path.endsWith(ending, Qt::CaseInsensitive); };
    return FileContents(readFile(path), endsIn(".kscope")
                                            ? Expected::Scene
                                            : (endsIn(".klesson") ? Expected::Lesson : Expected::Anything));
}

OpenedFile openFile(const QString& path, const TableOptions& options) {
    try {
        return readContents(path).open(options);
    } catch (const InputError& error) {
        throw InputError(path.toStdString() + ": " + error.what());
    }
}

OpenedFile openTestFile(const QString& path, const Scene& scene, TableOptions options) {
    options.sample.reset();
    options.needsClass = scene.rules().classifies();
    try {
        const FileContents contents = readContents(path);
        const auto& [x1, x2] = scene.data.axisNames();
        const auto has = [cells = contents.cells()](const std::string& name) {
            return cells != nullptr && !name.empty() && std::ranges::count(cells->names, name) == 1;
        };
        if (has(x1) && has(x2)) {
            options.columns = {x1, x2, options.columns.label};
        }
        OpenedFile opened = contents.open(options);
        if (!opened.lesson.isEmpty()) {
            throw InputError(translated("this is a lesson. Test points come from a table or a scene."));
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
