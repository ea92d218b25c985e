#pragma once

#include <QByteArray>
#include <QString>

namespace kernelscope {

/// Throws InputError, with the cause but not the file's name.
QByteArray readFile(const QString& path);

/// All or nothing: after a WriteError the old file is whole. Every file is written through here.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace kernelscope
