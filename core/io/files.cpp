#include "core/io/files.h"

#include "core/error.h"
#include "core/limits.h"

#include <QFileInfo>
#include <QSaveFile>

namespace kernelscope {

QByteArray readFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw InputError("this is a folder, not a file.");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError("cannot be read: " + file.errorString().toStdString() + ".");
    }
    // A pipe has no size to ask for, so count while reading.
    QByteArray bytes;
    for (QByteArray part; !(part = file.read(1 << 20)).isEmpty();) {
        bytes += part;
        if (std::cmp_greater(std::max<qint64>(bytes.size(), file.size()), limits::fileBytes)) {
            throw InputError("the file is larger than the limit of " +
                             std::to_string(limits::fileBytes >> 20U) + " MB.");
        }
    }
    if (file.error() != QFile::NoError) {
        throw InputError("cannot be read: " + file.errorString().toStdString() + ".");
    }
    return bytes;
}

// commit() alone is not enough: after a short write it can return true and replace the good file.
void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
          file.commit())) {
        throw WriteError(path.toStdString() + ": cannot be written: " + file.errorString().toStdString() +
                         ".");
    }
}

} // namespace kernelscope
