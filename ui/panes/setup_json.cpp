#include "ui/panes/setup_json.h"

#include "core/io/files.h"
#include "core/io/item_json.h"
#include "core/io/json_fields.h"
#include "core/text/number_text.h"
#include "core/text/words.h"
#include "ui/panes/view_catalog.h"

#include <QJsonArray>

namespace kernelscope {

namespace {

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

void readViews(const QJsonObject& object, ViewSpec& spec) {
    if (object.contains("canvas")) {
        spec.canvas = expressionField(object, "canvas", parseView);
    }
    if (object.contains("view")) {
        spec.tab = expressionField(object, "view", parseView);
    }
    if (&spec.canvas.type() != &canvasView() || (spec.tab && &spec.tab->type() == &canvasView())) {
        throw InputError(translated("\"canvas\" takes the view \"decision\", and \"view\" any other."));
    }
    for (const auto& pin : object.contains("pins")
                               ? field(object, "pins", QJsonValue::Array, translated("a list")).toArray()
                               : QJsonArray()) {
        if (spec.pins.size() == Pins::most) {
            throw InputError(translated("at most %1 boundaries can be pinned.", countText(Pins::most)));
        }
        spec.pins.push_back(inContext(translated("pin %1", countText(spec.pins.size() + 1)),
                                      [entry = pin.toObject()] { return readModelChoice(entry); }));
    }
}

void readPanes(const QJsonObject& object, std::size_t count, ViewSpec& spec) {
    spec.activePane = wholeField(object, "active", 1, count).value_or(1) - 1;
    if (!object.contains("panes")) {
        return;
    }
    const QJsonArray names =
        field(object, "panes", QJsonValue::Array, translated("a list of views")).toArray();
    if (std::cmp_greater(names.size(), mostPanes)) {
        throw InputError(translated("there are at most %1 \"panes\".", countText(mostPanes)));
    }
    for (qsizetype pane = 0; pane < names.size(); ++pane) {
        const View view = expressionField(QJsonObject{{"panes", names[pane]}}, "panes", parseView);
        if (view.type().isCanvas() && view != View(canvasView())) {
            throw InputError(translated("the overlays of all panes belong in \"canvas\"."));
        }
        const auto differs = [&view](const std::optional<View>& other) {
            return other && &other->type() == &view.type() && other != view;
        };
        if (differs(spec.tab) || differs(spec.panes[0])) {
            throw InputError(translated("the view %1 has the same settings wherever it is shown.",
                                        inQuotes(view.type().name)));
        }
        if (!view.type().isCanvas()) {
            spec.panes[static_cast<std::size_t>(pane)] = view;
        }
    }
}

void readPlaces(const QJsonObject& object, const Dataset& data, ViewSpec& spec) {
    if (const auto number = wholeField(object, "select", 1, data.size())) {
        spec.selected = *number - 1;
    }
    if (object.contains("cell")) {
        spec.cell = twoIndices(object, "cell", data.size());
    }
    if (object.contains("pair")) {
        const auto [low, high] = std::ranges::minmax(twoIndices(object, "pair", data.classes().size()));
        spec.pair = ClassPair{static_cast<ClassIndex>(low), static_cast<ClassIndex>(high)};
        if (std::ranges::count(data.classPairs(), spec.pair) == 0) {
            throw InputError(translated("\"pair\" should be two different classes that have points."));
        }
    }
    if (object.contains("probe")) {
        spec.probe = placesField(object, "probe", 1).front();
    }
    if (object.contains("probe_item") && isTypable(data.kind())) {
        spec.probeItem = inContext("\"probe_item\"",
                                   [&] { return makeItem(itemFromJson(object["probe_item"], data.form())); });
    }
    if (object.contains("line")) {
        const std::vector<Vec2> ends = placesField(object, "line", 2);
        if (ends[0] == ends[1]) {
            throw InputError(translated("the ends of its \"line\" are the same."));
        }
        spec.trial = Segment{ends[0], ends[1]};
    }
    if (object.contains("camera")) {
        const std::vector<Vec2> box = placesField(object, "camera", 2);
        if (!(box[1].x1 > 0 && box[1].x2 > 0)) {
            throw InputError(translated("the half sides of its \"camera\" should be positive."));
        }
        spec.camera = Camera{{box[0], box[1]}, !switchField(object, "unequal_scales")}.withinLimits();
    }
}

} // namespace

void addViewSpec(json::Object& object, const ViewSpec& spec) {
    const auto places = [](Vec2 a, Vec2 b) { return json::list(std::array{a.x1, a.x2, b.x1, b.x2}); };
    const auto numbers = [](std::array<std::size_t, 2> indices) {
        return json::list(indices, [](std::size_t index) { return std::to_string(index + 1); });
    };
    if (spec.canvas != View(canvasView())) {
        object.add("canvas", json::value(spec.canvas.text()));
    }
    if (spec.tab) {
        object.add("view", json::value(spec.tab->text()));
    }
    if (spec.panes[0] || spec.panes[1]) {
        object.add("panes", json::list(spec.panes, [](const std::optional<View>& view) {
                       return json::value(view ? view->text() : std::string(canvasView().name));
                   }));
    }
    if (spec.activePane > 0) {
        object.add("active", std::to_string(spec.activePane + 1));
    }
    if (!spec.pins.empty()) {
        object.add("pins", json::list(spec.pins, modelChoiceJson));
    }
    if (spec.probe) {
        object.add("probe", json::list(std::array{spec.probe->x1, spec.probe->x2}));
    }
    if (spec.probeItem) {
        object.add("probe_item", itemJson(*spec.probeItem));
    }
    if (spec.selected) {
        object.add("select", std::to_string(*spec.selected + 1));
    }
    if (spec.cell) {
        object.add("cell", numbers(*spec.cell));
    }
    if (spec.pair) {
        object.add("pair", numbers({spec.pair->negative, spec.pair->positive}));
    }
    if (spec.trial) {
        object.add("line", places(spec.trial->from, spec.trial->to));
    }
    if (spec.camera) {
        object.add("camera", places(spec.camera->wanted.centre, spec.camera->wanted.half));
    }
    if (spec.camera && !spec.camera->equalScales) {
        object.add("unequal_scales", "true");
    }
}

ViewSpec readViewSpec(const QJsonObject& object, const Comparison& shown) {
    ViewSpec spec;
    readViews(object, spec);
    readPanes(object, shown.paneCount(), spec);
    readPlaces(object, shown.scene.data, spec);
    return spec;
}

std::optional<ViewSpec> viewSpecOf(const SceneFile& file) {
    if (file.onShow.isEmpty()) {
        return std::nullopt;
    }
    return inContext(translated("the scene is damaged"), [&file] {
        ViewSpec spec = readViewSpec(file.onShow, file);
        spec.probeTool = spec.probe && !spec.hasProbeView();
        return spec;
    });
}

void saveScene(const Setup& setup, const QString& path) {
    const QByteArray bytes =
        sceneToJson(setup, [&setup](json::Object& object) { addViewSpec(object, setup); });
    if (std::cmp_greater(bytes.size(), limits::fileBytes)) {
        throw WriteError(
            translated("%1: the scene is larger than the limit of %2 MB, so it could not be opened again.",
                       path.toStdString(), std::to_string(limits::fileBytes >> 20U)));
    }
    writeFile(path, bytes);
}

} // namespace kernelscope
