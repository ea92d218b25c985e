#include "app/packaged_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace kernelscope {

void loadPackagedFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/" KERNELSCOPE_FONTS);
    for (const QFileInfo& file : folder.entryInfoList({"*.otf"}, QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

} // namespace kernelscope
