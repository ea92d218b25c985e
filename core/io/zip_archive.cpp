#include "core/io/zip_archive.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <zip.h>

namespace kernelscope {
namespace {

[[noreturn]] void refuseArchive(const std::string& cause) {
    throw InputError(
        translated("this workbook or archive is damaged or cut short (%1). Fetch or save it again.", cause));
}

} // namespace

ZipArchive::ZipArchive(QByteArray bytes) : bytes_(std::move(bytes)) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source =
        zip_source_buffer_create(bytes_.constData(), static_cast<zip_uint64_t>(bytes_.size()), 0, &error);
    zip_t* opened = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (opened == nullptr) {
        zip_source_free(source);
        refuseArchive(cause);
    }
    archive_.reset(opened, zip_discard);
    for (zip_int64_t k = 0; k < zip_get_num_entries(opened, 0); ++k) {
        names_ << QString::fromUtf8(zip_get_name(opened, static_cast<zip_uint64_t>(k), 0));
    }
}

QByteArray ZipArchive::unpack(const QString& name) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(
        zip_fopen(archive_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!member) {
        refuseArchive(inQuotes(name.toStdString()) + ": " + zip_strerror(archive_.get()));
    }
    // The size that the archive states may be false, so count while unpacking.
    QByteArray contents;
    QByteArray part(1 << 16, Qt::Uninitialized);
    for (zip_int64_t size = 0;
         (size = zip_fread(member.get(), part.data(), static_cast<zip_uint64_t>(part.size()))) != 0;) {
        if (size < 0) {
            refuseArchive(zip_file_strerror(member.get()));
        }
        unpacked_ += static_cast<std::size_t>(size);
        checkUnpackedSize(static_cast<double>(unpacked_));
        contents.append(part.constData(), size);
    }
    return contents;
}

} // namespace kernelscope
