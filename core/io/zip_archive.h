#pragma once

#include <QByteArray>
#include <QStringList>

#include <memory>

struct zip;

namespace kernelscope {

/// A zip file in memory. All that is unpacked from it counts towards the limit on a file's size.
class ZipArchive {
public:
    /// Throws InputError.
    explicit ZipArchive(QByteArray bytes);

    const QStringList& names() const { return names_; }
    bool has(const QString& name) const { return names_.contains(name, Qt::CaseInsensitive); }
    /// Throws InputError if the member is absent, damaged or past the limit.
    QByteArray unpack(const QString& name);

private:
    QByteArray bytes_;
    std::shared_ptr<zip> archive_;
    QStringList names_;
    std::size_t unpacked_ = 0;
};

} // namespace kernelscope
