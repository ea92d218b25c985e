#include "core/io/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/translation.h"

#include <QFileInfo>
#include <QSaveFile>

namespace kernelscope {

QByteArray readFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw InputError(translated("this is a folder, not a file."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(translated("cannot be read: %1.", file.errorString().toStdString()));
    }
    // A pipe has no size to ask for, so count while reading.
    QByteArray bytes;
    for (QByteArray part; !(part = file.read(1 << 20)).isEmpty();) {
        bytes += part;
        if (std::cmp_greater(std::max<qint64>(bytes.size(), file.size()), limits::fileBytes)) {
            throw InputError(translated("the file is larger than the limit of %1 MB.",
                                        std::to_string(limits::fileBytes >> 20U)));
        }
    }
    if (file.error() != QFile::NoError) {
        throw InputError(translated("cannot be read: %1.", file.errorString().toStdString()));
    }
    return bytes;
}

// commit() alone is not enough: after a short write it can return true and replace the good file. A short
// write gives no reason either; only the attempt to write the rest does.
void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    QByteArrayView rest = bytes;
    bool isWriting = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (isWriting && !rest.isEmpty()) {
        const qint64 written = file.write(rest.data(), rest.size());
        isWriting = written > 0;
        rest = rest.sliced(std::max<qint64>(written, 0));
    }
    if (!isWriting || !file.commit()) {
        throw WriteError(
            translated("%1: cannot be written: %2.", path.toStdString(), file.errorString().toStdString()));
    }
}

} // namespace kernelscope
