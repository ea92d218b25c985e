#include "core/io/open_file.h"

#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "core/io/text_files.h"

namespace kernelscope {

FileContents::FileContents(const QByteArray& bytes, bool mustBeScene) {
    const DecodedText text = decodeText(bytes);
    guessedEncoding_ = text.guessed;
    if (mustBeScene || text.utf8.left(4096).trimmed().startsWith('{')) {
        scene_ = sceneFromJson(text.utf8);
    } else {
        cells_ = std::make_shared<const Cells>(
            readCells({text.utf8.constData(), static_cast<std::size_t>(text.utf8.size())}));
    }
}

OpenedFile FileContents::open(const TableOptions& options, const std::optional<ColumnChoice>& choice) const {
    OpenedFile opened{scene_};
    if (cells_) {
        Table table = choice ? tableOf(*cells_, *choice, options) : tableOf(*cells_, options);
        opened = {{std::move(table.data)},
                  table.columns,
                  std::move(table.skippedLines),
                  std::move(table.notes),
                  table.guessedDecimal};
    }
    if (guessedEncoding_) {
        opened.notes.emplace_back("The text is not UTF-8, and was read as Windows-1252. If the names look "
                                  "wrong, save it as \"CSV UTF-8\".");
    }
    return opened;
}

FileContents readContents(const QString& path) {
    return FileContents(readFile(path), path.endsWith(".kscope", Qt::CaseInsensitive));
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
        for (std::string& note : opened.notes) {
            note.insert(0, "In the test file: ");
        }
        return opened;
    } catch (const InputError& error) {
        throw InputError(path.toStdString() + ": " + error.what());
    }
}

} // namespace kernelscope
