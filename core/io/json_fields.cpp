#include "core/io/json_fields.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <QJsonDocument>

#include <cmath>

namespace kernelscope {

QJsonObject parseJsonObject(const QByteArray& bytes) {
    if (bytes.trimmed().isEmpty()) {
        throw InputError(translated("the file is empty."));
    }
    QJsonParseError error{};
    QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw JsonSyntaxError(translated("line %1 is not valid JSON (%2).",
                                         std::to_string(bytes.left(error.offset).count('\n') + 1),
                                         error.errorString().toStdString()),
                              error.offset);
    }
    return object;
}

int checkFormat(const QJsonObject& object, std::string_view format, int newest, const std::string& noun) {
    if (object.value("format").toString().toStdString() != format) {
        throw InputError(translated("this is JSON, but not a Kernelscope %1: its \"format\" is not %2.", noun,
                                    inQuotes(format)));
    }
    const std::string damaged = translated("the %1 is damaged", noun);
    const double version = inContext(damaged, [&object] {
        return field(object, "version", QJsonValue::Double, translated("a number")).toDouble();
    });
    if (version > newest) {
        throw InputError(translated("the %1 was saved by a newer Kernelscope, in format version %2, and this "
                                    "one reads up to version %3. Update Kernelscope to open it.",
                                    noun, roundTripText(version), std::to_string(newest)));
    }
    if (version < 1 || version != std::trunc(version)) {
        throw InputError(translated("%1: there is no format version %2.", damaged, roundTripText(version)));
    }
    return static_cast<int>(version);
}

QJsonValue field(const QJsonObject& object, const std::string& key, QJsonValue::Type type,
                 const std::string& what) {
    const QJsonValue value = object.value(QString::fromStdString(key));
    if (value.type() != type) {
        throw InputError(value.isUndefined() ? translated("%1 is missing.", inQuotes(key))
                                             : translated("%1 should be %2.", inQuotes(key), what));
    }
    return value;
}

std::size_t wholeOf(const QJsonValue& value, const std::string& key, std::size_t least, std::size_t most) {
    const double number = value.toDouble(-1);
    if (number < static_cast<double>(least) || number > static_cast<double>(most) ||
        number != std::trunc(number)) {
        throw InputError(translated("%1 takes whole numbers from %2 to %3.", inQuotes(key), countText(least),
                                    countText(most)));
    }
    return static_cast<std::size_t>(number);
}

std::optional<std::size_t> wholeField(const QJsonObject& object, const char* key, std::size_t least,
                                      std::size_t most) {
    return object.contains(key) ? std::optional(wholeOf(object.value(key), key, least, most)) : std::nullopt;
}

bool switchField(const QJsonObject& object, const char* key) {
    return object.contains(key) && field(object, key, QJsonValue::Bool, translated("true or false")).toBool();
}

QJsonArray tupleField(const QJsonObject& object, const std::string& key, qsizetype count,
                      QJsonValue::Type type, const std::string& what) {
    QJsonArray items = field(object, key, QJsonValue::Array, what).toArray();
    if (items.size() != count ||
        std::any_of(items.cbegin(), items.cend(), [type](const auto& item) { return item.type() != type; })) {
        throw InputError(translated("%1 should be %2.", inQuotes(key), what));
    }
    return items;
}

} // namespace kernelscope
