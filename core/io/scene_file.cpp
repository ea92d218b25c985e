#include "core/io/scene_file.h"

#include "core/io/item_json.h"
#include "core/io/json_fields.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

namespace kernelscope {
namespace {

constexpr std::string_view formatName = "kernelscope-scene";

std::vector<Point> pointsFrom(const QJsonObject& object, const std::string& key, const Dataset& data) {
    std::vector<Point> points;
    for (const auto& entry : field(object, key, QJsonValue::Array, translated("a list")).toArray()) {
        const QJsonArray point = entry.toArray();
        const std::string name = (key == "points" ? translated("point ") : translated("test point ")) +
                                 std::to_string(points.size() + 1);
        if (point.size() != 3 || !point[0].isDouble() || !point[1].isDouble() || !point[2].isString()) {
            throw InputError(translated("%1 should be [x1, x2, \"class\"].", name));
        }
        const std::string className = point[2].toString().toStdString();
        const auto classIndex = data.classCalled(className);
        if (!classIndex) {
            throw InputError(translated("%1 has the class %2, which is not among its \"classes\".", name,
                                        inQuotes(className)));
        }
        points.push_back({{point[0].toDouble(), point[1].toDouble()}, *classIndex});
    }
    return points;
}

} // namespace

Dataset readDataFields(const QJsonObject& object) {
    std::vector<std::string> classes;
    for (const auto& name :
         field(object, "classes", QJsonValue::Array, translated("a list of names")).toArray()) {
        if (!name.isString()) {
            throw InputError(translated("each of its \"classes\" should be a name in quotes."));
        }
        classes.push_back(name.toString().toStdString());
    }
    Dataset data(std::move(classes));
    if (object.contains("positive")) {
        const std::string name = field(object, "positive", QJsonValue::String, translated("a name in quotes"))
                                     .toString()
                                     .toStdString();
        const std::optional<ClassIndex> positive = data.classCalled(name);
        if (!positive) {
            throw InputError(
                translated("the positive class %1 is not among its \"classes\".", inQuotes(name)));
        }
        data.makePositive(*positive);
    }
    if (object.contains("kind")) {
        readItemFields(object, data);
        return data;
    }
    for (const Point& point : pointsFrom(object, "points", data)) {
        data.add(point.position, point.classIndex);
    }
    if (object.contains("test_points")) {
        data.setTestPoints(pointsFrom(object, "test_points", data));
    }
    if (object.contains("axes")) {
        const QJsonArray names =
            tupleField(object, "axes", 2, QJsonValue::String, translated("two names in quotes"));
        data.setAxisNames({names[0].toString().toStdString(), names[1].toString().toStdString()});
    }
    if (object.contains("mean") || object.contains("deviation")) {
        const auto vector = [&object](const std::string& key) {
            const QJsonArray numbers =
                tupleField(object, key, 2, QJsonValue::Double, translated("two numbers"));
            return Vec2{numbers[0].toDouble(), numbers[1].toDouble()};
        };
        const Scaling scaling{vector("mean"), vector("deviation")};
        if (!(scaling.deviation.x1 > 0 && scaling.deviation.x2 > 0)) {
            throw InputError(translated("\"deviation\" should be positive."));
        }
        data.setScaling(scaling);
    }
    data.setOnLine(switchField(object, "one_feature"));
    return data;
}

void addDataFields(json::Object& object, const Dataset& data) {
    const auto pointText = [&data](const Point& point) {
        return "\n    [" + json::value(point.position.x1) + ", " + json::value(point.position.x2) + ", " +
               json::value(data.classes()[point.classIndex]) + "]";
    };
    const auto pointList = [&pointText](const std::vector<Point>& points) {
        std::string text = json::list(points, pointText, ",");
        return text.insert(text.size() - 1, "\n  ");
    };
    object.add("classes", json::list(data.classes()));
    if (const std::optional<ClassIndex> positive = data.chosenPositive()) {
        object.add("positive", json::value(data.classes()[*positive]));
    }
    if (data.hasItems()) {
        addItemFields(object, data);
        return;
    }
    if (data.axisNames() != Dataset().axisNames()) {
        object.add("axes", json::list(data.axisNames()));
    }
    if (const auto& scaling = data.scaling()) {
        object.add("mean", json::list(std::array{scaling->mean.x1, scaling->mean.x2}));
        object.add("deviation", json::list(std::array{scaling->deviation.x1, scaling->deviation.x2}));
    }
    if (data.isOnLine()) {
        object.add("one_feature", "true");
    }
    object.add("points", pointList(data.points()));
    if (!data.testPoints().empty()) {
        object.add("test_points", pointList(data.testPoints()));
    }
}

std::string modelChoiceJson(const ModelChoice& choice) {
    json::Object object(json::Object::Shape::OneLine);
    object.add("kernel", json::value(choice.kernel.text()));
    object.add("learner", json::value(choice.learner.text()));
    return object.text();
}

ModelChoice readModelChoice(const QJsonObject& object) {
    return {expressionField(object, "kernel", parseKernel), expressionField(object, "learner", parseLearner)};
}

void addBesideField(json::Object& object, const std::optional<ModelChoice>& beside) {
    if (beside) {
        object.add("beside", modelChoiceJson(*beside));
    }
}

std::optional<ModelChoice> readBesideField(const QJsonObject& object) {
    if (!object.contains("beside")) {
        return std::nullopt;
    }
    const QJsonObject entry =
        field(object, "beside", QJsonValue::Object, translated("an object in braces")).toObject();
    return inContext(translated("the second pane"), [&entry] { return readModelChoice(entry); });
}

QByteArray sceneToJson(const Comparison& shown, const std::function<void(json::Object&)>& addOnShow) {
    json::Object object(json::Object::Shape::LineEach);
    object.add("format", json::value(formatName));
    object.addNumber("version", sceneFormatVersion);
    object.add("kernel", json::value(shown.scene.kernel.text()));
    object.add("learner", json::value(shown.scene.learner.text()));
    addBesideField(object, shown.beside);
    if (addOnShow) {
        addOnShow(object);
    }
    addDataFields(object, shown.scene.data);
    return QByteArray::fromStdString(object.text());
}

// Each version only added fields that may be absent, so all are read the same way.
SceneFile sceneFromJson(const QByteArray& bytes) {
    const std::string damaged = translated("the scene is damaged");
    const QJsonObject object = inContext(damaged, [&bytes] { return parseJsonObject(bytes); });
    const int version = checkFormat(object, formatName, sceneFormatVersion, "scene");
    return inContext(damaged, [&] {
        const Dataset data = readDataFields(object);
        return SceneFile{{readModelChoice(object).on(data), readBesideField(object)},
                         version >= 3 ? object : QJsonObject()};
    });
}

} // namespace kernelscope
