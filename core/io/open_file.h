#pragma once

#include "core/data/table_reader.h"
#include "core/io/scene_file.h"
#include "core/learners/scene.h"

#include <QByteArray>
#include <QString>

namespace kernelscope {

struct OpenedFile : SceneFile {
    std::optional<ColumnNames> columns; ///< present if it was a data file, not a scene
    std::vector<std::size_t> skippedLines;
    std::vector<std::string> notes;
    bool guessedDecimal = false;
    QByteArray lesson; ///< its text, if the file was a lesson. The scene is then empty
};

inline constexpr const char* lessonFormatName = "kernelscope-lesson";

/// What a file's ending promises, so that a damaged one is not taken for a table.
enum class Expected { Anything, Scene, Lesson };

/// A scene, a lesson, or the cells of a table from which no columns have been chosen yet.
class FileContents {
public:
    /// Tells them apart by content. Throws InputError.
    explicit FileContents(const QByteArray& bytes, Expected expected = Expected::Anything);

    /// Null for a scene.
    const Cells* cells() const { return cells_.get(); }
    /// Throws InputError. With no choice given, `options` makes it.
    OpenedFile open(const TableOptions& options = {}, const std::optional<ColumnChoice>& choice = {}) const;

private:
    SceneFile scene_;
    QByteArray lesson_;
    std::shared_ptr<const Cells> cells_;
    bool guessedEncoding_ = false;
};

/// Throws InputError, with the cause but not the file's name.
FileContents readContents(const QString& path);
/// Opens a scene or a data file. Throws InputError, naming the file.
OpenedFile openFile(const QString& path, const TableOptions& options = {});

/// Test points for a scene: from the columns that are named like its axes, where the file has them.
OpenedFile openTestFile(const QString& path, const Scene& scene, TableOptions options);

} // namespace kernelscope
