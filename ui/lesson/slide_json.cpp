#include "ui/lesson/slide_json.h"

#include "core/analysis/validation.h"
#include "core/data/examples.h"
#include "core/io/json_fields.h"
#include "core/io/scene_file.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

constexpr std::array<std::string_view, 4> strideNames{"step", "update", "pass", "beat"};
constexpr std::array<std::pair<const char*, QString SlideWords::*>, 4> textFields{
    {{"title", &SlideWords::title},
     {"text", &SlideWords::text},
     {"question", &SlideWords::question},
     {"answer", &SlideWords::answer}}};

// A misspelt field would otherwise be dropped in silence.
void checkKeys(const QJsonObject& object) {
    const std::vector<std::string_view> known{
        "title",      "text",   "question", "answer", "kernel", "learner",        "step",
        "presses",    "until",  "knob",     "canvas", "view",   "pins",           "probe",
        "select",     "cell",   "line",     "pair",   "camera", "unequal_scales", "example",
        "fresh_test", "points", "classes",  "axes",   "mean",   "deviation",      "test_points"};
    for (const QString& key : object.keys()) {
        if (std::ranges::count(known, key.toStdString()) == 0) {
            throw InputError(translated("a slide has no field %1. %2", inQuotes(key.toStdString()),
                                        suggestion(key.toStdString(), known)));
        }
    }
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

std::array<std::size_t, 2> twoIndices(const QJsonObject& object, const char* key, std::size_t count) {
    const QJsonArray numbers = tupleField(object, key, 2, QJsonValue::Double, translated("two numbers"));
    return {wholeOf(numbers[0], key, 1, count) - 1, wholeOf(numbers[1], key, 1, count) - 1};
}

std::vector<Vec2> placesField(const QJsonObject& object, const char* key, qsizetype count) {
    const QJsonArray numbers =
        tupleField(object, key, 2 * count, QJsonValue::Double,
                   count == 1 ? translated("two numbers") : translated("four numbers"));
    std::vector<Vec2> places;
    for (qsizetype k = 0; k < numbers.size(); k += 2) {
        places.push_back({numbers[k].toDouble(), numbers[k + 1].toDouble()});
    }
    return places;
}

bool switchField(const QJsonObject& object, const char* key) {
    return object.contains(key) && field(object, key, QJsonValue::Bool, translated("true or false")).toBool();
}

Scene slideScene(const QJsonObject& object, const Slide* before) {
    Scene scene;
    const bool same = object.value("points").toString() == "same";
    if (object.contains("example") && object.contains("points")) {
        throw InputError(translated("it has both an \"example\" and \"points\"."));
    }
    if (object.contains("example")) {
        const Example example = expressionField(object, "example", parseExample);
        scene = exampleScene(example);
        if (switchField(object, "fresh_test")) {
            adoptTestPoints(scene.data, freshPoints(example), true);
        }
    } else if (same && before == nullptr) {
        throw InputError(translated("no slide comes before it to have the same points as."));
    } else {
        scene.data = same ? before->setup->scene.data : readDataFields(object);
    }
    if (object.contains("kernel") || !object.contains("example")) {
        scene.kernel = expressionField(object, "kernel", parseKernel);
    }
    if (object.contains("learner") || !object.contains("example")) {
        scene.learner = expressionField(object, "learner", parseLearner);
    }
    scene.data.ensureTwoClasses();
    return scene;
}

void readViews(const QJsonObject& object, Setup& setup) {
    if (object.contains("canvas")) {
        setup.canvas = expressionField(object, "canvas", parseView);
    }
    if (object.contains("view")) {
        setup.view = expressionField(object, "view", parseView);
    }
    if (&setup.canvas.type() != &canvasView() || (setup.view && &setup.view->type() == &canvasView())) {
        throw InputError(translated("\"canvas\" takes the view \"decision\", and \"view\" any other."));
    }
    for (const auto& pin : object.contains("pins")
                               ? field(object, "pins", QJsonValue::Array, translated("a list")).toArray()
                               : QJsonArray()) {
        if (setup.pins.size() == Pins::most) {
            throw InputError(translated("at most %1 boundaries can be pinned.", countText(Pins::most)));
        }
        setup.pins.push_back(
            inContext(translated("pin %1", countText(setup.pins.size() + 1)), [entry = pin.toObject()] {
                return PinnedChoice{expressionField(entry, "kernel", parseKernel),
                                    expressionField(entry, "learner", parseLearner)};
            }));
    }
}

void readPlaces(const QJsonObject& object, Setup& setup) {
    const Dataset& data = setup.scene.data;
    if (const auto number = wholeField(object, "select", 1, data.size())) {
        setup.selected = *number - 1;
    }
    if (object.contains("cell")) {
        setup.cell = twoIndices(object, "cell", data.size());
    }
    if (object.contains("pair")) {
        const auto [low, high] = std::ranges::minmax(twoIndices(object, "pair", data.classes().size()));
        setup.pair = ClassPair{static_cast<ClassIndex>(low), static_cast<ClassIndex>(high)};
        if (std::ranges::count(data.classPairs(), setup.pair) == 0) {
            throw InputError(translated("\"pair\" should be two different classes that have points."));
        }
    }
    if (object.contains("probe")) {
        setup.probe = placesField(object, "probe", 1).front();
    }
    if (object.contains("line")) {
        const std::vector<Vec2> ends = placesField(object, "line", 2);
        if (ends[0] == ends[1]) {
            throw InputError(translated("the ends of its \"line\" are the same."));
        }
        setup.trial = Segment{ends[0], ends[1]};
    }
    if (object.contains("camera")) {
        const std::vector<Vec2> box = placesField(object, "camera", 2);
        if (!(box[1].x1 > 0 && box[1].x2 > 0)) {
            throw InputError(translated("the half sides of its \"camera\" should be positive."));
        }
        setup.camera = Camera{{box[0], box[1]}, !switchField(object, "unequal_scales")}.withinLimits();
    }
}

void addSetup(json::Object& object, const Setup& setup) {
    const auto places = [](Vec2 a, Vec2 b) { return json::list(std::array{a.x1, a.x2, b.x1, b.x2}); };
    const auto numbers = [](std::array<std::size_t, 2> indices) {
        return json::list(indices, [](std::size_t index) { return std::to_string(index + 1); });
    };
    if (setup.canvas != View(canvasView())) {
        object.add("canvas", json::value(setup.canvas.text()));
    }
    if (setup.view) {
        object.add("view", json::value(setup.view->text()));
    }
    if (!setup.pins.empty()) {
        object.add("pins", json::list(setup.pins, [](const PinnedChoice& pin) {
                       json::Object entry(json::Object::Shape::OneLine);
                       entry.add("kernel", json::value(pin.kernel.text()));
                       entry.add("learner", json::value(pin.learner.text()));
                       return entry.text();
                   }));
    }
    if (setup.probe) {
        object.add("probe", json::list(std::array{setup.probe->x1, setup.probe->x2}));
    }
    if (setup.selected) {
        object.add("select", std::to_string(*setup.selected + 1));
    }
    if (setup.cell) {
        object.add("cell", numbers(*setup.cell));
    }
    if (setup.pair) {
        object.add("pair", numbers({setup.pair->negative, setup.pair->positive}));
    }
    if (setup.trial) {
        object.add("line", places(setup.trial->from, setup.trial->to));
    }
    if (setup.camera) {
        object.add("camera", places(setup.camera->wanted.centre, setup.camera->wanted.half));
    }
    if (setup.camera && !setup.camera->equalScales) {
        object.add("unequal_scales", "true");
    }
}

} // namespace

QByteArray slideToJson(const Slide& slide, const Slide* before) {
    const Setup& setup = *slide.setup;
    json::Object object(json::Object::Shape::LineEach);
    for (const auto& [key, member] : textFields) {
        const QStringList lines = (slide.words.*member).split('\n');
        const auto quoted = [](const QString& line) { return json::value(line.toStdString()); };
        if (lines.size() > 1) {
            object.add(
                key,
                json::list(
                    lines, [&quoted](const QString& line) { return quoted(line).insert(0, "\n    "); }, ","));
        } else if (!lines.front().isEmpty()) {
            object.add(key, quoted(lines.front()));
        }
    }
    object.add("kernel", json::value(setup.scene.kernel.text()));
    object.add("learner", json::value(setup.scene.learner.text()));
    for (const auto& [key, number] :
         {std::pair("step", setup.step),
          {"until", slide.until},
          {"knob", slide.tunable > 0 ? std::optional(slide.tunable) : std::nullopt}}) {
        if (number) {
            object.add(key, std::to_string(*number));
        }
    }
    if (slide.stride) {
        object.add("presses", json::value(strideNames[static_cast<std::size_t>(*slide.stride)]));
    }
    addSetup(object, setup);
    if (before != nullptr && before->setup->scene.data == setup.scene.data) {
        object.add("points", json::value("same"));
    } else {
        addDataFields(object, setup.scene.data);
    }
    return QByteArray::fromStdString(object.text());
}

Slide slideFromJson(const QJsonObject& object, const Slide* before) {
    checkKeys(object);
    Setup setup{slideScene(object, before), wholeField(object, "step", 0, limits::steps)};
    readViews(object, setup);
    readPlaces(object, setup);
    Slide slide{.setup = std::make_shared<const Setup>(std::move(setup)),
                .until = wholeField(object, "until", 0, limits::steps),
                .tunable = wholeField(object, "knob", 1, 1000).value_or(0)};
    for (const auto& [key, member] : textFields) {
        const QJsonValue value = object.value(key);
        QStringList lines;
        for (const auto& line :
             value.isArray() || value.isUndefined() ? value.toArray() : QJsonArray{value}) {
            if (!line.isString()) {
                throw InputError(
                    translated("%1 should be a text in quotes, or a list of them.", inQuotes(key)));
            }
            lines << line.toString();
        }
        slide.words.*member = lines.join('\n');
    }
    if (object.contains("presses")) {
        const auto* const found =
            std::ranges::find(strideNames, object.value("presses").toString().toStdString());
        if (found == strideNames.end()) {
            throw InputError(translated("\"presses\" should be %1.",
                                        alternativesText({strideNames.begin(), strideNames.end()})));
        }
        slide.stride = static_cast<Stride>(found - strideNames.begin());
    }
    return slide;
}

} // namespace kernelscope
