#pragma once

#include <QByteArray>
#include <QString>

namespace kernelscope {

struct DecodedText {
    QByteArray utf8;
    bool guessed = false; ///< it was no Unicode, and was taken for Windows-1252
};

/// UTF-8, UTF-16 or what a byte order mark says, and otherwise Windows-1252. Throws InputError if it is no
/// text.
DecodedText decodeText(const QByteArray& bytes);

/// As UTF-8 in Unicode's composed form, so that the two ways to encode é are one name.
std::string composedText(const QString& text);

} // namespace kernelscope
