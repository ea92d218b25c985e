#include "core/io/scene_file.h"

#include "core/io/files.h"
#include "core/io/json_text.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace kernelscope {
namespace {

constexpr std::string_view formatName = "kernelscope-scene";

[[noreturn]] void damaged(const std::string& cause) {
    throw InputError("the scene is damaged: " + cause);
}

QJsonValue field(const QJsonObject& object, const std::string& key, QJsonValue::Type type,
                 const std::string& what) {
    const QJsonValue value = object.value(QString::fromStdString(key));
    if (value.type() != type) {
        damaged(inQuotes(key) + (value.isUndefined() ? " is missing." : " should be " + what + "."));
    }
    return value;
}

template <class Value>
Value expressionField(const QJsonObject& object, const std::string& key, Value (*parse)(std::string_view)) {
    const std::string text =
        field(object, key, QJsonValue::String, "an expression in quotes").toString().toStdString();
    try {
        return parse(text);
    } catch (const ExpressionError& error) {
        damaged("in its " + key + ", " + error.what());
    }
}

void checkVersion(const QJsonObject& object) {
    if (object.value("format").toString().toStdString() != formatName) {
        throw InputError("this is JSON, but not a Kernelscope scene: its \"format\" is not " +
                         inQuotes(formatName) + ".");
    }
    const double version = field(object, "version", QJsonValue::Double, "a number").toDouble();
    if (version > sceneFormatVersion) {
        throw InputError("the scene was saved by a newer Kernelscope, in format version " +
                         roundTripText(version) + ", and this one reads up to version " +
                         std::to_string(sceneFormatVersion) + ". Update Kernelscope to open it.");
    }
    if (version != sceneFormatVersion) {
        damaged("there is no format version " + roundTripText(version) + ".");
    }
}

Dataset dataFrom(const QJsonObject& object) {
    std::vector<std::string> classes;
    for (const auto& name : field(object, "classes", QJsonValue::Array, "a list of names").toArray()) {
        if (!name.isString()) {
            damaged("each of its \"classes\" should be a name in quotes.");
        }
        classes.push_back(name.toString().toStdString());
    }
    Dataset data(std::move(classes));
    for (const auto& entry : field(object, "points", QJsonValue::Array, "a list").toArray()) {
        const QJsonArray point = entry.toArray();
        const std::string name = "point " + std::to_string(data.size() + 1);
        if (point.size() != 3 || !point[0].isDouble() || !point[1].isDouble() || !point[2].isString()) {
            damaged(name + " should be [x1, x2, \"class\"].");
        }
        const std::string className = point[2].toString().toStdString();
        const auto classIndex = data.classCalled(className);
        if (!classIndex) {
            damaged(name + " has the class " + inQuotes(className) + ", which is not among its \"classes\".");
        }
        data.add({point[0].toDouble(), point[1].toDouble()}, *classIndex);
    }
    return data;
}

// UTF-8, or what a byte order mark says.
QByteArray asUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        throw InputError("this is not UTF-8 text, so neither a scene nor a table. Save it as \"CSV UTF-8\".");
    }
    return text.toUtf8();
}

} // namespace

QByteArray sceneToJson(const Scene& scene) {
    const auto pointText = [&scene](const Point& point) {
        return "\n    [" + json::value(point.position.x1) + ", " + json::value(point.position.x2) + ", " +
               json::value(scene.data.classes()[point.classIndex]) + "]";
    };
    std::string points = json::list(scene.data.points(), pointText, ",");
    points.insert(points.size() - 1, "\n  ");

    json::Object object(json::Object::Shape::LineEach);
    object.add("format", json::value(formatName));
    object.addNumber("version", sceneFormatVersion);
    object.add("kernel", json::value(scene.kernel.text()));
    object.add("learner", json::value(scene.learner.text()));
    object.add("classes", json::list(scene.data.classes()));
    object.add("points", points);
    return QByteArray::fromStdString(object.text());
}

Scene sceneFromJson(const QByteArray& bytes) {
    if (bytes.trimmed().isEmpty()) {
        damaged("the file is empty.");
    }
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        damaged("line " + std::to_string(bytes.left(error.offset).count('\n') + 1) + " is not valid JSON (" +
                error.errorString().toStdString() + ").");
    }
    checkVersion(object);
    return {dataFrom(object), expressionField(object, "kernel", parseKernel),
            expressionField(object, "learner", parseLearner)};
}

OpenedFile openFile(const QString& path) {
    try {
        const QByteArray text = asUtf8(readFile(path));
        if (text.trimmed().startsWith('{') || path.endsWith(".kscope", Qt::CaseInsensitive)) {
            return {sceneFromJson(text), std::nullopt};
        }
        Table table = readTable({text.constData(), static_cast<std::size_t>(text.size())});
        return {{std::move(table.data)}, table.columns};
    } catch (const InputError& error) {
        throw InputError(path.toStdString() + ": " + error.what());
    }
}

void saveScene(const Scene& scene, const QString& path) {
    writeFile(path, sceneToJson(scene));
}

} // namespace kernelscope
