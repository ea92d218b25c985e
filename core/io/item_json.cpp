#include "core/io/item_json.h"

#include "core/base/limits.h"
#include "core/data/given_gram.h"
#include "core/io/json_fields.h"
#include "core/io/text_files.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

#include <QJsonArray>

namespace kernelscope {

namespace {

// In the order of `ItemKind`.
constexpr std::array kindNames{"points", "vectors", "strings", "graphs", "distributions", "gram"};

std::vector<double> numbersFromJson(const QJsonValue& value,
                                    std::optional<std::size_t> count = std::nullopt) {
    std::vector<double> numbers;
    for (const auto& entry : value.toArray()) {
        numbers.push_back(entry.toDouble(std::nan("")));
    }
    if (!value.isArray() || count.value_or(numbers.size()) != numbers.size() ||
        std::ranges::any_of(numbers, [](double x) { return std::isnan(x); })) {
        throw InputError(count ? translated("expected a list of %1 numbers.", countText(*count))
                               : translated("expected a list of numbers."));
    }
    return numbers;
}

/// A label or a class may be written as a number.
std::string nameFromJson(const QJsonValue& value, const char* key) {
    if (value.isArray() || value.isObject()) {
        throw InputError(translated("%1 takes names in quotes, or numbers.", inQuotes(key)));
    }
    return value.isDouble() ? roundTripText(value.toDouble()) : composedText(value.toVariant().toString());
}

QJsonArray optionalList(const QJsonObject& object, const char* key) {
    return object.contains(key) ? field(object, key, QJsonValue::Array, translated("a list")).toArray()
                                : QJsonArray();
}

// Without labels, the nodes are as many as "nodes" says, or as the edges need.
Graph graphFromJson(const QJsonValue& value) {
    const QJsonObject object = value.toObject();
    if (!object.contains("edges") && !object.contains("labels")) {
        throw InputError(
            translated("a graph should be an object in braces, with \"edges\" and perhaps \"labels\"."));
    }
    Graph graph;
    const QJsonArray labels = optionalList(object, "labels");
    checkNodeCount(static_cast<std::size_t>(labels.size()));
    graph.labels.reserve(static_cast<std::size_t>(labels.size()));
    for (const auto& label : labels) {
        graph.addNode(nameFromJson(label, "labels"));
    }
    if (labels.isEmpty()) {
        graph.labels.resize(wholeField(object, "nodes", 0, limits::nodes).value_or(0));
    }
    const bool isCounted = graph.size() > 0;
    for (const auto& entry : optionalList(object, "edges")) {
        const std::string name = translated("edge %1", std::to_string(graph.edges.size() + 1));
        const std::vector<double> ends = inContext(name, [&entry] { return numbersFromJson(entry, 2); });
        const auto [low, high] = std::minmax(ends[0], ends[1]);
        if (low < 1 || (isCounted && high > static_cast<double>(graph.size())) || low != std::trunc(low) ||
            high != std::trunc(high)) {
            throw InputError(translated("%1 is [%2, %3], but the nodes are numbered from 1%4.", name,
                                        roundTripText(ends[0]), roundTripText(ends[1]),
                                        isCounted ? translated(" to %1", countText(graph.size())) : ""));
        }
        if (low == high) {
            throw InputError(translated("%1 joins a node to itself, which the kernels do not allow.", name));
        }
        const auto count = static_cast<std::size_t>(std::min(high, 1e15));
        checkNodeCount(count);
        graph.labels.resize(std::max(graph.size(), count));
        graph.edges.emplace_back(static_cast<Node>(low) - 1, static_cast<Node>(high) - 1);
    }
    graph.tidyEdges();
    if (object.contains("places")) {
        const std::vector<double> numbers = numbersFromJson(object["places"], 2 * graph.size());
        for (std::size_t k = 0; k < numbers.size(); k += 2) {
            graph.places.push_back(
                {std::clamp(numbers[k], -1.0, 1.0), std::clamp(numbers[k + 1], -1.0, 1.0)});
        }
    }
    return graph;
}

std::string graphJson(const Graph& graph) {
    json::Object object(json::Object::Shape::OneLine);
    object.add("labels",
               json::list(graph.labels, [](const std::string& label) { return json::value(label); }, ","));
    object.add("edges", json::list(
                            graph.edges,
                            [](Graph::Edge edge) {
                                return "[" + std::to_string(edge.first + 1) + "," +
                                       std::to_string(edge.second + 1) + "]";
                            },
                            ","));
    if (!graph.places.empty()) {
        object.add("places", json::list(graph.places, [](Vec2 place) {
                       return json::value(place.x1) + ", " + json::value(place.x2);
                   }));
    }
    return object.text();
}

ItemForm formFromJson(const QJsonObject& object) {
    const std::string name = object["kind"].toString().toStdString();
    const auto found = std::find(kindNames.begin() + 1, kindNames.end(), name);
    if (found == kindNames.end()) {
        throw InputError(translated("its \"kind\" should be %1.",
                                    alternativesText({kindNames.begin() + 1, kindNames.end()})));
    }
    ItemForm form{static_cast<ItemKind>(found - kindNames.begin())};
    if (form.kind != ItemKind::Vector) {
        return form;
    }
    for (const auto& feature : optionalList(object, "features")) {
        form.features.push_back(nameFromJson(feature, "features"));
    }
    const std::size_t count = form.features.size();
    form.imageWidth = wholeField(object, "image_width", 1, count).value_or(0);
    if (count == 0 || (form.imageWidth > 0 && count % form.imageWidth != 0)) {
        throw InputError(
            translated("vectors need the names of their \"features\", which fill whole rows of an image."));
    }
    if (object.contains("mean") || object.contains("deviation")) {
        const std::vector<double> means =
            inContext("\"mean\"", [&] { return numbersFromJson(object["mean"], count); });
        const std::vector<double> deviations =
            inContext("\"deviation\"", [&] { return numbersFromJson(object["deviation"], count); });
        if (std::ranges::min(deviations) <= 0) {
            throw InputError(translated("\"deviation\" should be positive."));
        }
        std::ranges::transform(means, deviations, std::back_inserter(form.scaling),
                               [](double mean, double deviation) { return Spread{mean, deviation}; });
    }
    return form;
}

std::vector<Point> itemsFromJson(const QJsonObject& object, const char* key, const Dataset& data) {
    const QJsonArray entries = optionalList(object, key);
    checkItemCount(data.form(), static_cast<std::size_t>(entries.size()));
    std::vector<Point> points;
    for (const auto& value : entries) {
        const QJsonArray entry = value.toArray();
        points.push_back(
            inContext(translated("entry %1 of %2", std::to_string(points.size() + 1), inQuotes(key)), [&] {
                const std::optional<ClassIndex> index =
                    data.classCalled(entry.at(1).toString().toStdString());
                if (!entry.at(1).isString() || !index || entry.size() > 3 ||
                    (entry.size() == 3 && !entry.at(2).isDouble())) {
                    throw InputError(translated(
                        "it should be [item, \"class\"] with one of the \"classes\", and perhaps a target."));
                }
                return Point{.classIndex = *index,
                             .item = makeItem(itemFromJson(entry.at(0), data.form()),
                                              entry.size() == 3 ? std::optional(entry.at(2).toDouble())
                                                                : std::nullopt)};
            }));
    }
    return points;
}

// Rows may have been removed since the matrix was read, so those that are left need not be as many as its
// columns.
void checkSavedGram(const Dataset& data) {
    std::vector<const GramRow*> known;
    std::optional<std::size_t> width;
    for (const std::vector<Point>* group : {&data.points(), &data.testPoints()}) {
        for (const Point& point : *group) {
            const GramRow& row = point.item->gramRow();
            width = width.value_or(row.values.size());
            const auto mirrors = [&row](const GramRow* other) {
                return other->values[row.column.value_or(0)] == row.values[other->column.value_or(0)];
            };
            if (row.values.size() != width ||
                (row.column ? !std::ranges::all_of(known, mirrors) : group == &data.points())) {
                throw InputError(translated("its rows do not make a symmetric Gram matrix."));
            }
            if (row.column) {
                known.push_back(&row);
            }
        }
    }
}

/// A document whose objects in a list at the top level are cut out. Each is replaced by {"part": its index}.
/// Parsed whole, the edges of many large graphs would take ten times the memory of the file.
struct JsonParts {
    explicit JsonParts(const QByteArray& text) {
        constexpr int partDepth = 3;
        int depth = 0;
        bool inString = false;
        qsizetype copied = 0;
        qsizetype start = 0;
        for (qsizetype at = 0; at < text.size(); ++at) {
            const char c = text[at];
            if (inString || c == '"') {
                inString = inString != (c == '"');
                at += c == '\\' ? 1 : 0;
            } else if (c == '{' || c == '[') {
                start = ++depth == partDepth ? at : start;
            } else if ((c == '}' || c == ']') && depth-- == partDepth && text[start] == '{') {
                const QByteArray part = QByteArray::fromRawData(text.constData() + start, at + 1 - start);
                rest += text.mid(copied, start - copied) + R"({"part": )" + QByteArray::number(parts.size()) +
                        QByteArray(part.count('\n'), '\n') + "}";
                parts << part;
                copied = at + 1;
            }
        }
        rest += text.mid(copied);
    }

    QByteArray rest;
    QList<QByteArray> parts;
};

} // namespace

std::string itemJson(const Item& item) {
    if (item.kind() == ItemKind::String) {
        return json::value(item.string());
    }
    if (item.kind() == ItemKind::Graph) {
        return graphJson(item.graph());
    }
    if (item.kind() != ItemKind::GramRow) {
        return json::list(numbersOf(item));
    }
    json::Object object(json::Object::Shape::OneLine);
    if (const std::optional<std::size_t> column = item.gramRow().column) {
        object.add("row", std::to_string(*column + 1));
    }
    object.add("values", json::list(item.gramRow().values));
    return object.text();
}

Item::Content itemFromJson(const QJsonValue& value, const ItemForm& form) {
    if (form.kind == ItemKind::String) {
        if (!value.isString()) {
            throw InputError(translated("expected a string in quotes."));
        }
        return composedText(value.toString());
    }
    if (form.kind == ItemKind::Graph) {
        return graphFromJson(value);
    }
    if (form.kind == ItemKind::GramRow) {
        GramRow row{numbersFromJson(value["values"])};
        const std::optional<std::size_t> number = wholeField(value.toObject(), "row", 1, row.values.size());
        row.column = number ? std::optional(*number - 1) : std::nullopt;
        return row;
    }
    return contentOfNumbers(form.kind,
                            numbersFromJson(value, form.kind == ItemKind::Vector ? form.features.size()
                                                                                 : gaussianColumns.size()));
}

void addItemFields(json::Object& object, const Dataset& data) {
    const ItemForm& form = data.form();
    object.add("kind", json::value(kindNames[static_cast<std::size_t>(form.kind)]));
    if (form.kind == ItemKind::Vector) {
        object.add("features", json::list(form.features));
    }
    if (form.imageWidth > 0) {
        object.add("image_width", std::to_string(form.imageWidth));
    }
    addFeatureScaling(object, data);
    const auto listOf = [&data](const std::vector<Point>& points) {
        std::string text = json::list(
            points,
            [&data](const Point& point) {
                const std::optional<double> target = point.item->target;
                return "\n    [" + itemJson(*point.item) + ", " +
                       json::value(data.classes()[point.classIndex]) +
                       (target ? ", " + json::value(*target) : "") + "]";
            },
            ",");
        text.insert(text.size() - 1, "\n  ");
        return text;
    };
    object.add("items", listOf(data.points()));
    if (!data.testPoints().empty()) {
        object.add("test_items", listOf(data.testPoints()));
    }
}

void addFeatureScaling(json::Object& object, const Dataset& data) {
    if (const std::vector<Spread>& scaling = data.form().scaling; !scaling.empty()) {
        object.add("mean", json::list(scaling, [](Spread spread) { return json::value(spread.mean); }));
        object.add("deviation",
                   json::list(scaling, [](Spread spread) { return json::value(spread.deviation); }));
    }
}

void readItemFields(const QJsonObject& object, Dataset& data) {
    data.setForm(formFromJson(object));
    field(object, "items", QJsonValue::Array, translated("a list"));
    for (const Point& point : itemsFromJson(object, "items", data)) {
        data.addItem(point.item, point.classIndex);
    }
    data.setTestPoints(itemsFromJson(object, "test_items", data));
    if (data.kind() == ItemKind::GramRow) {
        checkSavedGram(data);
    }
}

ItemList readGraphJson(const QByteArray& text) {
    const JsonParts document(text);
    ItemList list{ItemKind::Graph};
    for (const auto& entry :
         field(parseJsonObject(document.rest), "graphs", QJsonValue::Array, translated("a list")).toArray()) {
        inContext(translated("graph %1", std::to_string(list.items.size() + 1)), [&] {
            const QJsonObject object =
                parseJsonObject(document.parts.value(entry.toObject().value("part").toInt(-1), "{}"));
            list.items.push_back(makeItem(graphFromJson(object)));
            list.classes.push_back(nameFromJson(object["class"], "class"));
        });
    }
    return list;
}

} // namespace kernelscope
