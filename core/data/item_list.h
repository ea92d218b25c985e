#pragma once

#include "core/data/table_reader.h"

namespace kernelscope {

/// The items of a file that is no table, each with the name of its class.
struct ItemList {
    ItemKind kind = ItemKind::String;
    std::vector<ItemPointer> items;
    std::vector<std::string> classes; ///< empty names where there is no class
    std::vector<std::string> notes;
};

/// Only the sample and the purpose of `options` count. For a regression, classes that are numbers become
/// targets. Throws InputError.
Table tableOf(const ItemList& list, const TableOptions& options);

// These readers throw InputError, naming the line.

bool looksLikeFasta(std::string_view text);
/// The class is the last word of each > line.
ItemList readFasta(std::string_view text);

/// The files of a graph data set in the format of TU Dortmund's collection.
struct TuFiles {
    std::string edges;       ///< NAME_A.txt
    std::string graphOfNode; ///< NAME_graph_indicator.txt
    std::string classes;     ///< NAME_graph_labels.txt, or empty
    std::string labels;      ///< NAME_node_labels.txt, or empty
};
ItemList readTuGraphs(const TuFiles& files);

} // namespace kernelscope
