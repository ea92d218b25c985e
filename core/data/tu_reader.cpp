#include "core/data/item_list.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <cmath>

namespace kernelscope {

namespace {

/// Calls `visit` with the trimmed text of each line. A failure names the file by its ending.
template <class Visitor>
void forEachTuLine(const char* ending, std::string_view text, Visitor visit) {
    for (RowScanner scanner(text); scanner.findRow(); scanner.skipLine()) {
        try {
            visit(trimmed(scanner.peekLine()));
        } catch (const InputError& error) {
            throw InputError(
                translated("in %1, line %2: %3", ending, std::to_string(scanner.line()), error.what()));
        }
    }
}

std::size_t tuIndex(std::string_view text, std::size_t count) {
    const double number = parseNumber(trimmed(text)).value_or(0);
    if (number < 1 || number > static_cast<double>(count) || number != std::trunc(number)) {
        throw InputError(
            translated("expected a number from 1 to %1, but found %2.", countText(count), inQuotes(text)));
    }
    return static_cast<std::size_t>(number) - 1;
}

void checkLineCount(const char* ending, std::size_t lines, std::size_t wanted, const char* what) {
    if (lines > 0 && lines != wanted) {
        throw InputError(translated("%1 has %2, but there are %3 %4.", ending,
                                    countText(lines, translated("line"), translated("lines")),
                                    countText(wanted), what));
    }
}

/// The files number the nodes through all graphs.
struct TuNode {
    std::uint32_t graph;
    Node node;
};

} // namespace

ItemList readTuGraphs(const TuFiles& files) {
    std::vector<Graph> graphs;
    std::vector<TuNode> nodes;
    forEachTuLine("_graph_indicator.txt", files.graphOfNode, [&](std::string_view line) {
        const std::size_t index = tuIndex(line, graphs.size() + 1);
        graphs.resize(std::max(graphs.size(), index + 1));
        nodes.push_back({static_cast<std::uint32_t>(index), graphs[index].addNode({})});
    });
    std::size_t labelled = 0;
    forEachTuLine("_node_labels.txt", files.labels, [&](std::string_view line) {
        if (labelled < nodes.size()) {
            graphs[nodes[labelled].graph].labels[nodes[labelled].node] = line;
        }
        ++labelled;
    });
    checkLineCount("_node_labels.txt", labelled, nodes.size(), translated("nodes"));
    forEachTuLine("_A.txt", files.edges, [&](std::string_view line) {
        const std::size_t comma = std::min(line.find_first_of(",;"), line.find_last_of(" \t"));
        const std::size_t second = line.find_first_not_of(",; \t", comma);
        const TuNode a = nodes[tuIndex(line.substr(0, comma), nodes.size())];
        const TuNode b = nodes[tuIndex(line.substr(std::min(second, line.size())), nodes.size())];
        if (a.graph != b.graph || a.node == b.node) {
            throw InputError(
                a.graph != b.graph
                    ? translated("this edge joins two different graphs.")
                    : translated("this edge joins a node to itself, which the kernels do not allow."));
        }
        graphs[a.graph].edges.emplace_back(a.node, b.node);
    });
    ItemList list{ItemKind::Graph};
    forEachTuLine("_graph_labels.txt", files.classes,
                  [&list](std::string_view line) { list.classes.emplace_back(line); });
    checkLineCount("_graph_labels.txt", list.classes.size(), graphs.size(), translated("graphs"));
    list.classes.resize(graphs.size());
    for (Graph& graph : graphs) {
        graph.tidyEdges();
        graph.labels.shrink_to_fit();
        list.items.push_back(makeItem(std::move(graph)));
    }
    return list;
}

} // namespace kernelscope
