#include "core/io/open_file.h"

#include "core/io/binary_tables.h"
#include "core/io/files.h"
#include "core/io/item_json.h"
#include "core/io/json_fields.h"
#include "core/io/scene_file.h"
#include "core/io/text_files.h"
#include "core/text/translation.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace kernelscope {

namespace {

Expected expectedOf(const QString& path) {
    if (path.endsWith(".klesson", Qt::CaseInsensitive)) {
        return Expected::Lesson;
    }
    return path.endsWith(".kscope", Qt::CaseInsensitive) ? Expected::Scene : Expected::Anything;
}

/// Nothing unless the path is a folder with one file NAME_A.txt, or such a file beside its fellows.
std::optional<ItemList> readTuFolder(const QString& path) {
    const QString ending = "_A.txt";
    const QFileInfoList found = QFileInfo(path).isDir()
                                    ? QDir(path).entryInfoList({"*" + ending}, QDir::Files)
                                    : QFileInfoList{QFileInfo(path)};
    if (found.size() > 1) {
        throw InputError(
            translated("this folder holds several sets of graphs. Name one by its file NAME_A.txt."));
    }
    if (found.isEmpty() || !found.front().filePath().endsWith(ending, Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const QString stem = found.front().filePath().chopped(ending.size());
    const auto textOf = [](const QString& file) {
        return QFileInfo::exists(file)
                   ? inContext(
                         QFileInfo(file).fileName().toStdString(),
                         [&file] { return composedText(QString::fromUtf8(decodeText(readFile(file)).utf8)); })
                   : std::string();
    };
    const QString indicator = stem + "_graph_indicator.txt";
    if (!QFileInfo::exists(indicator)) {
        if (QFileInfo(path).isDir()) {
            throw InputError(translated("graphs in the TU format need the file %1.",
                                        QFileInfo(indicator).fileName().toStdString()));
        }
        return std::nullopt;
    }
    return readTuGraphs({textOf(found.front().filePath()), textOf(indicator),
                         textOf(stem + "_graph_labels.txt"), textOf(stem + "_node_labels.txt")});
}

std::string encodingNote() {
    return translated("The text is not UTF-8, and was read as Windows-1252. If the names look wrong, save it "
                      "as \"CSV UTF-8\".");
}

FileContents withSheetChecked(FileContents contents, const TableLayout& layout) {
    if (!layout.sheet.empty() && (contents.cells() == nullptr || contents.cells()->sheets.empty())) {
        throw InputError(translated("this is no workbook, so it has no sheet to choose."));
    }
    return contents;
}

/// What to add to the cause of a refusal, where the file seems to hold another kind than the kernel takes.
std::string kernelHint(const QString& path, const TableOptions& options) {
    // A large file was more likely refused for its size, and reading it again would take a while.
    constexpr qint64 mostBytes = 8 << 20;
    try {
        if (expectedOf(path) != Expected::Anything || QFileInfo(path).size() > mostBytes) {
            return {};
        }
        const FileContents contents =
            readContentsAsTheyLook(path, {options.layout.hasHeader, options.layout.sheet});
        const ItemKind kind = contents.apparentKind();
        if (contents.cells() == nullptr || kind == options.kind ||
            (kind == ItemKind::Point && options.kind == ItemKind::Vector)) {
            return {};
        }
        contents.open({.kind = kind});
        return translated(" If these are %1, use the kernel %2.", pluralOf(kind), kernelNamesFor(kind));
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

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
    } else if (isJson && expected == Expected::Anything && text.utf8.contains("\"graphs\"") &&
               !declares("kernelscope-scene")) {
        items_ = std::make_shared<const ItemList>(readGraphJson(text.utf8));
    } else if (isJson || expected != Expected::Anything) {
        scene_ = sceneFromJson(text.utf8);
    } else if (const std::string composed = composedText(QString::fromUtf8(text.utf8));
               looksLikeFasta(composed)) {
        items_ = std::make_shared<const ItemList>(readFasta(composed));
    } else {
        Cells cells = readCells(composed, layout);
        // Records are never opened as data, so their cells carry the note.
        if (text.guessed && layout.records != nullptr) {
            cells.notes.push_back(encodingNote());
        }
        cells_ = std::make_shared<const Cells>(std::move(cells));
    }
    if (items_) {
        bytes_.clear();
    }
}

FileContents FileContents::asItLooks(const QByteArray& bytes, Expected expected, TableLayout layout) {
    const auto asStrings = [&]() -> std::optional<FileContents> {
        try {
            FileContents words(bytes, expected, {layout.hasHeader, layout.sheet, false, true});
            return words.apparentKind() == ItemKind::String ? std::optional(std::move(words)) : std::nullopt;
        } catch (const InputError&) {
            return std::nullopt;
        }
    };
    try {
        FileContents contents(bytes, expected, layout);
        return contents.cells_ && contents.cells_->columns() <= 3 ? asStrings().value_or(contents) : contents;
    } catch (const InputError&) {
        if (std::optional<FileContents> words = asStrings()) {
            return std::move(*words);
        }
        throw;
    }
}

ItemKind FileContents::apparentKind() const {
    if (items_) {
        return items_->kind;
    }
    return cells_ ? kernelscope::apparentKind(*cells_) : scene_.scene.data.kind();
}

OpenedFile FileContents::opened(Table table) const {
    OpenedFile file{scene_, std::nullopt, std::move(table.notes), lesson_};
    if (cells_ || items_) {
        file.scene.data = std::move(table.data);
        file.reading = std::move(table.reading);
    }
    if (guessedEncoding_) {
        file.notes.push_back(encodingNote());
    }
    return file;
}

OpenedFile FileContents::open(const TableOptions& options, const std::optional<ColumnChoice>& choice) const {
    if (!cells_) {
        return opened(items_ ? tableOf(*items_, options) : Table());
    }
    OpenedFile file = opened(choice ? tableOf(*cells_, *choice, options) : tableOf(*cells_, options));
    file.table = std::make_shared<const TableSource>(TableSource{*this, options});
    return file;
}

OpenedFile FileContents::openLike(const Dataset& data, const TableOptions& options,
                                  const std::optional<Reading>& trained) const {
    return cells_ ? opened(testTableOf(*cells_, data, options, trained)) : open(options);
}

FileContents readContents(const QString& path, const TableLayout& layout) {
    std::optional<ItemList> graphs = readTuFolder(path);
    return withSheetChecked(graphs ? FileContents(std::move(*graphs))
                                   : FileContents(readFile(path), expectedOf(path), layout),
                            layout);
}

FileContents readContentsAsTheyLook(const QString& path, const TableLayout& layout) {
    std::optional<ItemList> graphs = readTuFolder(path);
    return withSheetChecked(graphs ? FileContents(std::move(*graphs))
                                   : FileContents::asItLooks(readFile(path), expectedOf(path), layout),
                            layout);
}

Purpose purposeOf(const Rules& rules) {
    if (rules.task == Task::Regression) {
        return Purpose::Targets;
    }
    return rules.classifies() ? Purpose::Classes : Purpose::Places;
}

OpenedFile openFile(const QString& path, const TableOptions& options) {
    try {
        TableLayout layout = options.layout;
        layout.holdsWords = options.kind == ItemKind::String;
        return readContents(path, layout).open(options);
    } catch (const InputError& error) {
        throw InputError(path.toStdString() + ": " + error.what() + kernelHint(path, options));
    }
}

OpenedFile openFileAsItLooks(const QString& path, const TableOptions& options) {
    return inContext(path.toStdString(), [&] {
        const FileContents contents = readContentsAsTheyLook(path, options.layout);
        TableOptions apparent = options;
        apparent.kind = contents.apparentKind();
        return contents.open(apparent);
    });
}

OpenedFile openTestFile(const QString& path, const Scene& scene, TableOptions options,
                        const std::optional<Reading>& trained) {
    options.sample.reset();
    options.purpose = purposeOf(scene.rules());
    options.layout = {.hasHeader = options.layout.hasHeader,
                      .isForTesting = true,
                      .holdsWords = scene.data.kind() == ItemKind::String};
    try {
        const FileContents contents = readContents(path, options.layout);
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
