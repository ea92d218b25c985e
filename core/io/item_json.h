#pragma once

#include "core/data/item_list.h"
#include "core/io/json_text.h"

#include <QJsonObject>

namespace kernelscope {

// Items in JSON, as scenes, reports and files of graphs hold them. Reading throws InputError.

/// A string; a list of numbers; {"labels": …, "edges": …}; or {"row": …, "values": …}.
std::string itemJson(const Item& item);
/// A vector must have as many numbers as the form has features.
Item::Content itemFromJson(const QJsonValue& value, const ItemForm& form);

/// The fields of a scene or a slide for its items and their form. `data` has its classes already.
void addItemFields(json::Object& object, const Dataset& data);
void readItemFields(const QJsonObject& object, Dataset& data);
/// "mean" and "deviation", if the vectors are standardised.
void addFeatureScaling(json::Object& object, const Dataset& data);

/// {"graphs": [{"labels": ["C", "O"], "edges": [[1, 2]], "class": "a"}, …]}
ItemList readGraphJson(const QByteArray& text);

} // namespace kernelscope
