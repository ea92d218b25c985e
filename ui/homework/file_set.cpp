#include "ui/homework/file_set.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/text/translation.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <filesystem>
#include <ranges>

namespace kernelscope {

namespace {

[[noreturn]] void refuseToWrite(const QString& path, const std::string& cause) {
    throw WriteError(
        translated("%1: cannot be written: %2.", QDir::toNativeSeparators(path).toStdString(), cause));
}

/// The folder and those above it that do not exist yet, the deepest first.
QStringList missingFolders(const QString& folder) {
    QStringList missing;
    for (QFileInfo each(QDir(folder).absolutePath()); !each.exists() && !missing.contains(each.filePath());
         each.setFile(each.path())) {
        missing << each.filePath();
    }
    return missing;
}

std::error_code renamedFile(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    return error;
}

/// Moves the old files aside and the new ones in, and takes every move back if one fails.
void swapFilesIn(QTemporaryDir& waiting, const QDir& folder, const QStringList& names) {
    std::vector<std::pair<QString, QString>> moves;
    const auto move = [&](const QString& from, const QString& to, const QString& name) {
        if (const std::error_code error = renamedFile(from, to)) {
            for (const auto& [source, target] : std::views::reverse(moves)) {
                if (renamedFile(target, source)) {
                    waiting.setAutoRemove(false); // it holds the only copy of an old file
                }
            }
            refuseToWrite(folder.filePath(name), error.message());
        }
        moves.emplace_back(from, to);
    };
    for (const QString& name : names) {
        if (folder.exists(name)) {
            move(folder.filePath(name), waiting.filePath("old-" + name), name);
        }
        move(waiting.filePath(name), folder.filePath(name), name);
    }
}

} // namespace

void checkFolderTakes(const QString& folder, const QStringList& names) {
    if (folder.isEmpty()) {
        throw WriteError(translated("The folder has no name."));
    }
    const QStringList missing = missingFolders(folder);
    const QFileInfo nearest(missing.isEmpty() ? folder : QFileInfo(missing.back()).path());
    if (!nearest.isDir()) {
        refuseToWrite(folder, translated("%1 is a file, not a folder", nearest.fileName().toStdString()));
    }
    if (!nearest.isWritable()) {
        refuseToWrite(folder, translated("the folder is read-only"));
    }
    for (const QString& name : names) {
        if (const QFileInfo old(QDir(folder), name); old.exists() && !(old.isFile() && old.isWritable())) {
            refuseToWrite(old.filePath(),
                          old.isFile() ? translated("it is read-only") : translated("it is not a file"));
        }
    }
}

void writeFileSet(const QString& folder, const std::vector<NamedBytes>& files, const Monitor& monitor) {
    QStringList names;
    for (const NamedBytes& file : files) {
        names << file.name;
    }
    checkFolderTakes(folder, names);
    auto removeNewFolders = qScopeGuard([missing = missingFolders(folder)] {
        for (const QString& path : missing) {
            QDir().rmdir(path);
        }
    });
    const QDir place(folder);
    std::error_code error;
    std::filesystem::create_directories(place.filesystemAbsolutePath(), error);
    if (error) {
        refuseToWrite(folder, error.message());
    }
    QTemporaryDir waiting(place.filePath(".kernelscope-XXXXXX"));
    if (!waiting.isValid()) {
        refuseToWrite(folder, waiting.errorString().toStdString());
    }
    for (const NamedBytes& file : files) {
        try {
            writeFile(waiting.filePath(file.name), file.bytes);
        } catch (const WriteError& failure) {
            throw WriteError(QString(failure.what()).replace(waiting.path(), place.path()).toStdString());
        }
        monitor.throwIfCancelled();
    }
    swapFilesIn(waiting, place, names);
    removeNewFolders.dismiss();
}

} // namespace kernelscope
