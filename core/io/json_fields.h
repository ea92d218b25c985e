#pragma once

#include "core/base/error.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace kernelscope {

// Reading JSON. Each of these throws InputError with the cause, for the caller to say where.

class JsonSyntaxError : public InputError {
public:
    JsonSyntaxError(const std::string& sentence, qsizetype at) : InputError(sentence), offset(at) {}

    qsizetype offset;
};

QJsonObject parseJsonObject(const QByteArray& bytes);

/// The file's version, if it is of this format and not newer than `newest`. `noun` is what it should hold.
int checkFormat(const QJsonObject& object, std::string_view format, int newest, const std::string& noun);

QJsonValue field(const QJsonObject& object, const std::string& key, QJsonValue::Type type,
                 const std::string& what);

std::size_t wholeOf(const QJsonValue& value, const std::string& key, std::size_t least, std::size_t most);
/// These two may be absent.
std::optional<std::size_t> wholeField(const QJsonObject& object, const char* key, std::size_t least,
                                      std::size_t most);
bool switchField(const QJsonObject& object, const char* key);
/// A list of exactly `count` items of one type.
QJsonArray tupleField(const QJsonObject& object, const std::string& key, qsizetype count,
                      QJsonValue::Type type, const std::string& what);

template <class Value>
Value expressionField(const QJsonObject& object, const std::string& key, Value (*parse)(std::string_view)) {
    const std::string text = field(object, key, QJsonValue::String, translated("an expression in quotes"))
                                 .toString()
                                 .toStdString();
    try {
        return parse(text);
    } catch (const InputError& error) {
        throw InputError(translated("in its %1, %2", key, error.what()));
    }
}

/// Runs `read`, and puts `where` before the cause of its failure.
template <class Read>
auto inContext(const std::string& where, const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(where + ": " + error.what());
    }
}

} // namespace kernelscope
