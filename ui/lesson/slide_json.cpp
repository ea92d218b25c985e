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
constexpr std::array<std::pair<const char*, QString SlideWords::*>, 5> textFields{
    {{"title", &SlideWords::title},
     {"text", &SlideWords::text},
     {"question", &SlideWords::question},
     {"answer", &SlideWords::answer},
     {"notes", &SlideWords::notes}}};
constexpr std::array<std::string_view, 2> notationNames{"latex", "unicode"};

// A misspelt field would otherwise be dropped in silence.
void checkKeys(const QJsonObject& object, std::vector<std::string_view> known) {
    known.insert(known.end(),
                 {"kernel",         "learner",     "step",        "canvas", "view",       "pins",
                  "probe",          "select",      "cell",        "line",   "pair",       "camera",
                  "unequal_scales", "example",     "fresh_test",  "points", "classes",    "axes",
                  "mean",           "deviation",   "test_points", "beside", "panes",      "active",
                  "positive",       "one_feature", "kind",        "items",  "test_items", "features",
                  "image_width",    "probe_item"});
    for (const QString& key : object.keys()) {
        if (std::ranges::count(known, key.toStdString()) == 0) {
            throw InputError(translated("a slide has no field %1. %2", inQuotes(key.toStdString()),
                                        suggestion(key.toStdString(), known)));
        }
    }
}

Scene slideScene(const QJsonObject& object, const Setup* before) {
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
        scene.data = same ? before->scene.data : readDataFields(object);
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

SetupPointer readPicture(const QJsonObject& object, const Setup* before) {
    const Comparison comparison{slideScene(object, before), readBesideField(object)};
    return std::make_shared<const Setup>(
        Setup{comparison, readViewSpec(object, comparison), wholeField(object, "step", 0, limits::steps)});
}

void addPicture(json::Object& object, const Setup& setup, const Setup* before) {
    object.add("kernel", json::value(setup.scene.kernel.text()));
    object.add("learner", json::value(setup.scene.learner.text()));
    if (setup.step) {
        object.add("step", std::to_string(*setup.step));
    }
    addBesideField(object, setup.beside);
    addViewSpec(object, setup);
    if (before != nullptr && before->scene.data == setup.scene.data) {
        object.add("points", json::value("same"));
    } else {
        addDataFields(object, setup.scene.data);
    }
}

// It has the points, the kernel and the learner of `other`, unless it names its own.
SetupPointer readPictureLike(QJsonObject object, const Setup& other) {
    for (const auto& [key, own] : {std::pair("kernel", other.scene.kernel.text()),
                                   {"learner", other.scene.learner.text()},
                                   {"points", "same"}}) {
        if (!object.contains(key) && !object.contains("example") &&
            !(own == "same" && object.contains("items"))) {
            object.insert(key, toQString(own));
        }
    }
    return readPicture(object, &other);
}

SetupPointer readRevealed(const QJsonObject& slide, const Setup& setup) {
    const QJsonObject object =
        field(slide, "reveal", QJsonValue::Object, translated("an object in braces")).toObject();
    return inContext(translated("in its \"reveal\""), [&] {
        checkKeys(object, {});
        return readPictureLike(object, setup);
    });
}

template <class Choice>
std::optional<Choice> choiceField(const QJsonObject& object, const char* key,
                                  std::span<const std::string_view> names) {
    if (!object.contains(key)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, object.value(key).toString().toStdString());
    if (found == names.end()) {
        throw InputError(
            translated("%1 should be %2.", inQuotes(key), alternativesText({names.begin(), names.end()})));
    }
    return static_cast<Choice>(found - names.begin());
}

} // namespace

QByteArray slideToJson(const Slide& slide, const Slide* before) {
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
    if (slide.words.notation != Notation::Latex) {
        object.add("notation", json::value(notationNames[static_cast<std::size_t>(slide.words.notation)]));
    }
    if (!slide.hasPicture) {
        object.add("text_alone", "true");
    }
    for (const auto& [key, number] :
         {std::pair("until", slide.until),
          {"knob", slide.tunable > 0 ? std::optional(slide.tunable) : std::nullopt}}) {
        if (number) {
            object.add(key, std::to_string(*number));
        }
    }
    if (slide.stride) {
        object.add("presses", json::value(strideNames[static_cast<std::size_t>(*slide.stride)]));
    }
    addPicture(object, *slide.setup, before != nullptr ? before->setup.get() : nullptr);
    if (slide.revealed) {
        json::Object revealed(json::Object::Shape::LineEach);
        addPicture(revealed, *slide.revealed, slide.setup.get());
        object.add("reveal",
                   QByteArray::fromStdString(revealed.text()).trimmed().replace('\n', "\n  ").toStdString());
    }
    return QByteArray::fromStdString(object.text());
}

Slide slideFromJson(const QJsonObject& object, const Slide* before, Notation usual) {
    checkKeys(object, {"title", "text", "question", "answer", "notes", "notation", "text_alone", "reveal",
                       "presses", "until", "knob"});
    const bool isTextAlone = switchField(object, "text_alone");
    const Setup* earlier = before != nullptr ? before->setup.get() : nullptr;
    // Text alone needs no scene of its own.
    const auto readLikeEarlier = [&] {
        return readPictureLike(object,
                               earlier != nullptr ? *earlier : Setup{{exampleScene(parseExample("xor"))}});
    };
    Slide slide{.setup = isTextAlone ? readLikeEarlier() : readPicture(object, earlier),
                .stride = choiceField<Stride>(object, "presses", strideNames),
                .until = wholeField(object, "until", 0, limits::steps),
                .tunable = wholeField(object, "knob", 1, 1000).value_or(0),
                .hasPicture = !isTextAlone};
    slide.words.notation = choiceField<Notation>(object, "notation", notationNames).value_or(usual);
    if (object.contains("reveal")) {
        slide.revealed = readRevealed(object, *slide.setup);
    }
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
    return slide;
}

} // namespace kernelscope
