#include "core/io/text_files.h"

#include "core/base/error.h"
#include "core/text/translation.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace kernelscope {
namespace {

// Qt knows this encoding only through ICU, which the Windows package does without.
QString fromWindows1252(const QByteArray& bytes) {
#ifdef Q_OS_WIN
    const auto size = static_cast<int>(bytes.size());
    std::wstring text(bytes.size(), 0);
    MultiByteToWideChar(1252, 0, bytes.constData(), size, text.data(), size);
    return QString::fromStdWString(text);
#else
    QStringDecoder windows("windows-1252");
    return windows.isValid() ? QString(windows(bytes)) : QString::fromLatin1(bytes);
#endif
}

} // namespace

DecodedText decodeText(const QByteArray& bytes) {

    // Without a byte order mark, the zero byte of the first character gives UTF-16 away.
    const char16_t first = bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0)
                               ? static_cast<unsigned char>(bytes[0] | bytes[1])
                               : 0;
    const auto encoding = QStringConverter::encodingForData(bytes, first);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    const bool guessed = decoder.hasError() && !encoding;
    if (guessed) {
        text = fromWindows1252(bytes);
    }
    if ((decoder.hasError() && !guessed) || text.contains(QChar::Null)) {
        throw InputError(
            translated("this is not text, so neither a scene nor a table. Save it as \"CSV UTF-8\"."));
    }
    return {text.toUtf8(), guessed};
}

std::string composedText(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace kernelscope
