#pragma once

#include "core/base/vec2.h"

#include <cstdint>
#include <string>
#include <vector>

namespace kernelscope {

using Node = std::uint32_t;

/// An undirected graph with a label on each node. It has no loops and no double edges.
struct Graph {
    /// The lower node comes first.
    using Edge = std::pair<Node, Node>;

    std::size_t size() const { return labels.size(); }
    std::vector<std::vector<Node>> neighbours() const;

    /// Adds the edge between two different nodes, or removes it if it is there.
    void toggleEdge(Node a, Node b);
    /// Throws InputError past the limit on nodes.
    Node addNode(std::string label);
    /// With its edges. The later nodes move down by one.
    void removeNode(Node node);
    /// Puts edges that were listed in any order, or twice, into the form that `edges` promises.
    void tidyEdges();

    auto operator<=>(const Graph&) const = default;

    std::vector<std::string> labels;
    std::vector<Edge> edges; ///< in ascending order
    /// Where the nodes are drawn, within ±1. It is empty until the user has drawn on the graph.
    std::vector<Vec2> places;
};

/// Throws InputError past the limit on nodes.
void checkNodeCount(std::size_t count);

inline constexpr std::uint32_t unreachable = UINT32_MAX;
/// The number of edges on a shortest path to each node.
std::vector<std::uint32_t> distancesFrom(Node start, const std::vector<std::vector<Node>>& neighbours);

/// The graph's own places, or else some within ±1 whose distances resemble those along its edges.
std::vector<Vec2> layoutOf(const Graph& graph);

} // namespace kernelscope
