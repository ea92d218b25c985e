#include "ui/lesson/slide_json.h"

#include "core/analysis/validation.h"
#include "core/data/examples.h"
#include "core/io/json_fields.h"
#include "core/io/scene_file.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/panes/setup_json.h"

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
        "title",      "text",     "question",    "answer",    "kernel",      "learner",        "step",
        "presses",    "until",    "knob",        "canvas",    "view",        "pins",           "probe",
        "select",     "cell",     "line",        "pair",      "camera",      "unequal_scales", "example",
        "fresh_test", "points",   "classes",     "axes",      "mean",        "deviation",      "test_points",
        "beside",     "panes",    "active",      "positive",  "one_feature", "kind",           "items",
        "test_items", "features", "image_width", "probe_item"};
    for (const QString& key : object.keys()) {
        if (std::ranges::count(known, key.toStdString()) == 0) {
            throw InputError(translated("a slide has no field %1. %2", inQuotes(key.toStdString()),
                                        suggestion(key.toStdString(), known)));
        }
    }
}

Scene slideScene(const QJsonObject& object, const Slide* before) {
    Scene scene;
    const bool same = object.value("points").toString() == "same";
    if (object.contains("example") && (object.contains("points") || object.contains("items"))) {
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
    addBesideField(object, setup.beside);
    addViewSpec(object, setup);
    if (before != nullptr && before->setup->scene.data == setup.scene.data) {
        object.add("points", json::value("same"));
    } else {
        addDataFields(object, setup.scene.data);
    }
    return QByteArray::fromStdString(object.text());
}

Slide slideFromJson(const QJsonObject& object, const Slide* before) {
    checkKeys(object);
    const Comparison comparison{slideScene(object, before), readBesideField(object)};
    Setup setup{comparison, readViewSpec(object, comparison), wholeField(object, "step", 0, limits::steps)};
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
