#include "app/language.h"

#include "core/text/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace kernelscope {

namespace {

// Never destroyed: a worker may still ask while the program ends.
QTranslator& programTranslator() {
    static auto* const translator = new QTranslator;
    return *translator;
}

} // namespace

void loadLanguage() {
    for (const QString& folder : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        if (programTranslator().load(QLocale(), "kernelscope", "_", folder + "/kernelscope/translations")) {
            setTranslator(
                [](const char* text) { return programTranslator().translate("", text).toStdString(); });
            return;
        }
    }
}

// Qt's buttons follow only where the rest does, so that no dialog mixes two languages.
void installLanguage() {
    if (!programTranslator().isEmpty()) {
        auto* own = new QTranslator(QCoreApplication::instance());
        if (own->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(own);
        }
        QCoreApplication::installTranslator(&programTranslator());
    }
}

} // namespace kernelscope
