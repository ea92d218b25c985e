#include "core/io/scene_file.h"

#include "core/io/files.h"
#include "core/io/json_text.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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
    // Version 2 only added fields that may be absent, so version 1 reads the same way.
    if (version != 1 && version != sceneFormatVersion) {
        damaged("there is no format version " + roundTripText(version) + ".");
    }
}

QJsonArray pairFrom(const QJsonObject& object, const std::string& key, QJsonValue::Type type,
                    const std::string& what) {
    QJsonArray pair = field(object, key, QJsonValue::Array, what).toArray();
    if (pair.size() != 2 || pair.at(0).type() != type || pair.at(1).type() != type) {
        damaged(inQuotes(key) + " should be " + what + ".");
    }
    return pair;
}

std::vector<Point> pointsFrom(const QJsonObject& object, const std::string& key, const Dataset& data) {
    std::vector<Point> points;
    for (const auto& entry : field(object, key, QJsonValue::Array, "a list").toArray()) {
        const QJsonArray point = entry.toArray();
        const std::string name =
            (key == "points" ? "point " : "test point ") + std::to_string(points.size() + 1);
        if (point.size() != 3 || !point[0].isDouble() || !point[1].isDouble() || !point[2].isString()) {
            damaged(name + " should be [x1, x2, \"class\"].");
        }
        const std::string className = point[2].toString().toStdString();
        const auto classIndex = data.classCalled(className);
        if (!classIndex) {
            damaged(name + " has the class " + inQuotes(className) + ", which is not among its \"classes\".");
        }
        points.push_back({{point[0].toDouble(), point[1].toDouble()}, *classIndex});
    }
    return points;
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
    for (const Point& point : pointsFrom(object, "points", data)) {
        data.add(point.position, point.classIndex);
    }
    if (object.contains("test_points")) {
        data.setTestPoints(pointsFrom(object, "test_points", data));
    }
    if (object.contains("axes")) {
        const QJsonArray names = pairFrom(object, "axes", QJsonValue::String, "two names in quotes");
        data.setAxisNames({names[0].toString().toStdString(), names[1].toString().toStdString()});
    }
    if (object.contains("mean") || object.contains("deviation")) {
        const auto vector = [&object](const std::string& key) {
            const QJsonArray numbers = pairFrom(object, key, QJsonValue::Double, "two numbers");
            return Vec2{numbers[0].toDouble(), numbers[1].toDouble()};
        };
        const Scaling scaling{vector("mean"), vector("deviation")};
        if (!(scaling.deviation.x1 > 0 && scaling.deviation.x2 > 0)) {
            damaged("\"deviation\" should be positive.");
        }
        data.setScaling(scaling);
    }
    return data;
}

} // namespace

QByteArray sceneToJson(const Scene& scene) {
    const auto pointText = [&scene](const Point& point) {
        return "\n    [" + json::value(point.position.x1) + ", " + json::value(point.position.x2) + ", " +
               json::value(scene.data.classes()[point.classIndex]) + "]";
    };
    const auto pointList = [&pointText](const std::vector<Point>& points) {
        std::string text = json::list(points, pointText, ",");
        return text.insert(text.size() - 1, "\n  ");
    };
    json::Object object(json::Object::Shape::LineEach);
    object.add("format", json::value(formatName));
    object.addNumber("version", sceneFormatVersion);
    object.add("kernel", json::value(scene.kernel.text()));
    object.add("learner", json::value(scene.learner.text()));
    object.add("classes", json::list(scene.data.classes()));
    if (scene.data.axisNames() != Dataset().axisNames()) {
        object.add("axes", json::list(scene.data.axisNames()));
    }
    if (const auto& scaling = scene.data.scaling()) {
        object.add("mean", json::list(std::array{scaling->mean.x1, scaling->mean.x2}));
        object.add("deviation", json::list(std::array{scaling->deviation.x1, scaling->deviation.x2}));
    }
    object.add("points", pointList(scene.data.points()));
    if (!scene.data.testPoints().empty()) {
        object.add("test_points", pointList(scene.data.testPoints()));
    }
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

void saveScene(const Scene& scene, const QString& path) {
    writeFile(path, sceneToJson(scene));
}

} // namespace kernelscope
