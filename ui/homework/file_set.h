#pragma once

#include "core/base/monitor.h"

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <vector>

namespace kernelscope {

struct NamedBytes {
    QString name;
    QByteArray bytes;
};

/// Throws WriteError if it is plain that files of these names cannot be written there. It changes nothing.
void checkFolderTakes(const QString& folder, const QStringList& names);

/// All or none: after WriteError or Cancelled the disk is as it was. The folder is made if need be.
void writeFileSet(const QString& folder, const std::vector<NamedBytes>& files, const Monitor& monitor = {});

} // namespace kernelscope
