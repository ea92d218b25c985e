#pragma once

#include "core/data/item_list.h"
#include "core/data/table_reader.h"
#include "core/io/scene_file.h"
#include "core/learners/scene.h"

#include <QByteArray>
#include <QString>

namespace kernelscope {

struct TableSource;

struct OpenedFile : SceneFile {
    std::optional<Reading> reading; ///< present if it was a data file, not a scene
    std::vector<std::string> notes;
    QByteArray lesson;                        ///< its text, if the file was a lesson. The scene is then empty
    std::shared_ptr<const TableSource> table; ///< what is needed to read a data file in another way
};

inline constexpr const char* lessonFormatName = "kernelscope-lesson";

/// What a file's ending promises, so that a damaged one is not taken for a table.
enum class Expected { Anything, Scene, Lesson };

/// A scene, a lesson, a list of items, or the cells of a table from which no columns have been chosen yet.
class FileContents {
public:
    /// Tells them apart by content. Throws InputError.
    explicit FileContents(const QByteArray& bytes, Expected expected = Expected::Anything,
                          const TableLayout& layout = {});

    explicit FileContents(ItemList items) : items_(std::make_shared<const ItemList>(std::move(items))) {}
    /// For a user who has named no kernel: a table of strings is read as one, too. Throws InputError.
    static FileContents asItLooks(const QByteArray& bytes, Expected expected = Expected::Anything,
                                  TableLayout layout = {});

    /// What the data are, going by the file alone.
    ItemKind apparentKind() const;
    /// Null unless it is a table.
    const Cells* cells() const { return cells_.get(); }
    const TableLayout& layout() const { return layout_; }
    /// The same file with another sheet or header. Throws InputError.
    FileContents withLayout(const TableLayout& layout) const {
        return FileContents(bytes_, Expected::Anything, layout);
    }
    /// Throws InputError. With no choice given, `options` makes it.
    OpenedFile open(const TableOptions& options = {}, const std::optional<ColumnChoice>& choice = {}) const;

    /// As test points for this data. Throws InputError.
    OpenedFile openLike(const Dataset& data, const TableOptions& options,
                        const std::optional<Reading>& trained) const;

private:
    OpenedFile opened(Table table) const;

    QByteArray bytes_;
    TableLayout layout_;
    SceneFile scene_;
    QByteArray lesson_;
    std::shared_ptr<const Cells> cells_;
    std::shared_ptr<const ItemList> items_;
    bool guessedEncoding_ = false;
};

struct TableSource {
    FileContents contents;
    TableOptions options;
};

// These two also read graphs in the TU format, from their folder or their file NAME_A.txt. They throw
// InputError, with the cause but not the file's name.
FileContents readContents(const QString& path, const TableLayout& layout = {});
FileContents readContentsAsTheyLook(const QString& path, const TableLayout& layout = {});

Purpose purposeOf(const Rules& rules);
/// Opens a scene, or a data file as `options.kind` says. Throws InputError, naming the file and, where it
/// seems to hold another kind of item, the kernels for that.
OpenedFile openFile(const QString& path, const TableOptions& options = {});
/// The same for the kind that the file seems to hold.
OpenedFile openFileAsItLooks(const QString& path, const TableOptions& options);

/// Test points for a scene: from the columns that are named like its axes, where the file has them, or else
/// from those that `trained` says its own points came from.
OpenedFile openTestFile(const QString& path, const Scene& scene, TableOptions options,
                        const std::optional<Reading>& trained = {});

} // namespace kernelscope
