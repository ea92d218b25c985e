#include "core/data/graph.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <numbers>

namespace kernelscope {

namespace {

// One round of stress majorisation (Gansner, Koren and North 2004), a node at a time.
void relax(std::vector<Vec2>& places, const std::vector<std::vector<std::uint32_t>>& distances) {
    // Parts that are not connected are kept this many edges apart.
    constexpr double betweenParts = 2.5;
    for (std::size_t i = 0; i < places.size(); ++i) {
        Vec2 sum;
        double total = 0;
        for (std::size_t j = 0; j < places.size(); ++j) {
            const Vec2 away = places[i] - places[j];
            if (const double now = length(away); now > 0) {
                const double wanted = distances[i][j] == unreachable
                                          ? std::max(betweenParts, std::min(now, 4.0))
                                          : distances[i][j];
                sum = sum + (1 / (wanted * wanted)) * (places[j] + (wanted / now) * away);
                total += 1 / (wanted * wanted);
            }
        }
        places[i] = total > 0 ? (1 / total) * sum : places[i];
    }
}

// Around a circle in this order, neighbours mostly start side by side.
std::vector<Node> depthFirstOrder(const std::vector<std::vector<Node>>& neighbours) {
    std::vector<Node> order;
    std::vector<bool> seen(neighbours.size());
    std::vector<Node> waiting;
    for (auto node = static_cast<Node>(neighbours.size()); node > 0; --node) {
        waiting.push_back(node - 1);
    }
    while (!waiting.empty()) {
        const Node node = waiting.back();
        waiting.pop_back();
        if (!seen[node]) {
            seen[node] = true;
            order.push_back(node);
            waiting.insert(waiting.end(), neighbours[node].rbegin(), neighbours[node].rend());
        }
    }
    return order;
}

} // namespace

std::vector<std::vector<Node>> Graph::neighbours() const {
    std::vector<std::vector<Node>> lists(size());
    for (const auto& [a, b] : edges) {
        lists[a].push_back(b);
        lists[b].push_back(a);
    }
    return lists;
}

void Graph::toggleEdge(Node a, Node b) {
    if (std::erase(edges, Edge(std::minmax(a, b))) == 0) {
        edges.emplace_back(a, b);
        tidyEdges();
    }
}

Node Graph::addNode(std::string label) {
    checkNodeCount(size() + 1);
    labels.push_back(std::move(label));
    return static_cast<Node>(size() - 1);
}

void Graph::removeNode(Node node) {
    labels.erase(labels.begin() + node);
    if (!places.empty()) {
        places.erase(places.begin() + node);
    }
    std::erase_if(edges, [node](Edge edge) { return edge.first == node || edge.second == node; });
    for (auto& [a, b] : edges) {
        a -= a > node ? 1 : 0;
        b -= b > node ? 1 : 0;
    }
}

void Graph::tidyEdges() {
    for (Edge& edge : edges) {
        edge = {std::min(edge.first, edge.second), std::max(edge.first, edge.second)};
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    edges.shrink_to_fit();
}

void checkNodeCount(std::size_t count) {
    if (count > limits::nodes) {
        throw InputError(translated("a graph has %1 nodes, past the limit of %2.", countText(count),
                                    countText(limits::nodes)));
    }
}

std::vector<std::uint32_t> distancesFrom(Node start, const std::vector<std::vector<Node>>& neighbours) {
    std::vector<std::uint32_t> distances(neighbours.size(), unreachable);
    std::vector<Node> reached{start};
    distances[start] = 0;
    for (std::size_t k = 0; k < reached.size(); ++k) {
        for (const Node next : neighbours[reached[k]]) {
            if (distances[next] == unreachable) {
                distances[next] = distances[reached[k]] + 1;
                reached.push_back(next);
            }
        }
    }
    return distances;
}

std::vector<Vec2> layoutOf(const Graph& graph) {
    // A larger graph stays on its circle, since a small drawing of it could not be read anyway.
    constexpr std::size_t mostRelaxed = 60;
    constexpr int rounds = 40;
    if (!graph.places.empty() || graph.size() == 0) {
        return graph.places;
    }
    const std::vector<std::vector<Node>> neighbours = graph.neighbours();
    const auto count = static_cast<double>(graph.size());
    std::vector<Vec2> places(graph.size());
    double angle = std::numbers::pi / 2;
    for (const Node node : depthFirstOrder(neighbours)) {
        places[node] = std::sqrt(count / 2) * Vec2{std::cos(angle), std::sin(angle)};
        angle -= 2 * std::numbers::pi / count;
    }
    if (graph.size() <= mostRelaxed) {
        std::vector<std::vector<std::uint32_t>> distances(graph.size());
        for (Node node = 0; node < graph.size(); ++node) {
            distances[node] = distancesFrom(node, neighbours);
        }
        for (int round = 0; round < rounds; ++round) {
            relax(places, distances);
        }
    }
    const Box box = boundingBox(places);
    for (Vec2& place : places) {
        place = (1 / std::max({box.half.x1, box.half.x2, 1.0})) * (place - box.centre);
    }
    return places;
}

} // namespace kernelscope
