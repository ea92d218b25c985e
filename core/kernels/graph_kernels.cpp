#include "core/base/numerics.h"
#include "core/kernels/counting_kernel.h"
#include "core/kernels/item_functions.h"
#include "core/text/translation.h"
#include "core/text/utf8.h"

#include <numeric>
#include <utility>

namespace kernelscope {

namespace {

using Neighbours = std::vector<std::vector<Node>>;

std::vector<std::uint64_t> labelHashes(const Graph& graph) {
    std::vector<std::uint64_t> hashes(graph.size());
    std::ranges::transform(graph.labels, hashes.begin(), [](const std::string& label) {
        std::uint64_t hash = hashed(0, label.size());
        for (const char c : label) {
            hash = hashed(hash, static_cast<unsigned char>(c));
        }
        return hash;
    });
    return hashes;
}

std::string labelText(const Graph& graph, Node node) {
    return graph.labels[node].empty() ? "•" : abridged(graph.labels[node], 8);
}

class WalkKernel final : public CountingKernel {
public:
    explicit WalkKernel(std::size_t length) : length_(length) {}

    // Walks with the same labels that end at the same node go on together.
    void count(const Item& x, std::vector<Count>& counts) const override {
        const Neighbours neighbours = x.graph().neighbours();
        const std::vector<std::uint64_t> labels = labelHashes(x.graph());
        std::vector<std::vector<Count>> endingAt(labels.size());
        for (Node node = 0; node < labels.size(); ++node) {
            endingAt[node] = {{hashed(0, labels[node])}};
        }
        for (std::size_t step = 0; step < length_; ++step) {
            std::vector<std::vector<Count>> longer(labels.size());
            for (Node node = 0; node < labels.size(); ++node) {
                std::vector<Count> arriving;
                for (const Node before : neighbours[node]) {
                    for (const Count& walks : endingAt[before]) {
                        arriving.push_back({hashed(walks.feature, labels[node]), walks.count});
                    }
                }
                longer[node] = merged(std::move(arriving));
            }
            endingAt = std::move(longer);
        }
        for (const std::vector<Count>& own : endingAt) {
            counts.insert(counts.end(), own.begin(), own.end());
        }
    }

    double mostCounts(const Item& x) const override {
        std::vector<std::uint64_t> labels = labelHashes(x.graph());
        std::ranges::sort(labels);
        return work(x.graph(),
                    static_cast<double>(std::unique(labels.begin(), labels.end()) - labels.begin()));
    }

    std::optional<std::vector<Occurrence>> occurrences(const Item& x, std::size_t most) const override {
        const Graph& graph = x.graph();
        if (work(graph, infinity) > static_cast<double>(most)) {
            return std::nullopt;
        }
        const Neighbours neighbours = graph.neighbours();
        const std::vector<std::uint64_t> labels = labelHashes(graph);
        std::vector<Occurrence> walks;
        walks.reserve(graph.size());
        for (Node node = 0; node < graph.size(); ++node) {
            walks.push_back({hashed(0, labels[node]), labelText(graph, node), 1, {node}});
        }
        for (std::size_t step = 0; step < length_; ++step) {
            for (const Occurrence& walk : std::exchange(walks, {})) {
                for (const Node next : neighbours[walk.parts.back()]) {
                    walks.push_back({hashed(walk.feature, labels[next]),
                                     walk.name + "–" + labelText(graph, next), 1, walk.parts});
                    walks.back().parts.push_back(next);
                }
            }
        }
        return walks;
    }

private:
    static std::vector<Count> merged(std::vector<Count> counts) {
        std::ranges::sort(counts, {}, &Count::feature);
        std::vector<Count> distinct;
        for (const Count& own : counts) {
            if (distinct.empty() || distinct.back().feature != own.feature) {
                distinct.push_back({own.feature, 0});
            }
            distinct.back().count += own.count;
        }
        return distinct;
    }

    /// A bound on the entries that all steps of `count` make, with this many different labels.
    double work(const Graph& graph, double labels) const {
        std::vector<double> endingAt(graph.size(), 1);
        auto total = static_cast<double>(graph.size());
        for (std::size_t step = 0; step < length_; ++step) {
            std::vector<double> longer(graph.size());
            for (const auto& [a, b] : graph.edges) {
                longer[a] += endingAt[b];
                longer[b] += endingAt[a];
            }
            total += std::reduce(longer.begin(), longer.end());
            const double sequences = std::pow(labels, step + 1);
            std::ranges::transform(longer, endingAt.begin(),
                                   [sequences](double walks) { return std::min(walks, sequences); });
        }
        return total;
    }

    std::size_t length_;
};

/// Borgwardt and Kriegel 2005.
class ShortestPathKernel final : public CountingKernel {
public:
    void count(const Item& x, std::vector<Count>& counts) const override {
        forEachPair(x.graph(), [&counts](std::uint64_t feature, Node, Node, std::uint32_t) {
            counts.push_back({feature});
        });
    }

    // The searches along the edges cost less than the pairs that they find, unless the graph is dense.
    double mostCounts(const Item& x) const override {
        const auto nodes = static_cast<double>(x.graph().size());
        return nodes * std::max(nodes, static_cast<double>(x.graph().edges.size()) / 8);
    }

    std::optional<std::vector<Occurrence>> occurrences(const Item& x, std::size_t most) const override {
        if (mostCounts(x) > static_cast<double>(most)) {
            return std::nullopt;
        }
        std::vector<Occurrence> found;
        forEachPair(x.graph(), [&](std::uint64_t feature, Node from, Node to, std::uint32_t distance) {
            found.push_back({feature,
                             translated("%1 to %2 in %3", labelText(x.graph(), from),
                                        labelText(x.graph(), to), std::to_string(distance)),
                             1,
                             {from, to}});
        });
        return found;
    }

private:
    template <class Visitor>
    static void forEachPair(const Graph& graph, Visitor visit) {
        const Neighbours neighbours = graph.neighbours();
        const std::vector<std::uint64_t> labels = labelHashes(graph);
        for (Node from = 0; from < graph.size(); ++from) {
            const std::vector<std::uint32_t> distances = distancesFrom(from, neighbours);
            for (Node to = 0; to < graph.size(); ++to) {
                if (to != from && distances[to] != unreachable) {
                    visit(hashed(hashed(hashed(0, labels[from]), labels[to]), distances[to]), from, to,
                          distances[to]);
                }
            }
        }
    }
};

/// Shervashidze, Schweitzer, van Leeuwen, Mehlhorn and Borgwardt 2011.
class WeisfeilerLehmanKernel final : public CountingKernel {
public:
    explicit WeisfeilerLehmanKernel(std::size_t rounds) : rounds_(rounds) {}

    void count(const Item& x, std::vector<Count>& counts) const override {
        for (const std::vector<std::uint64_t>& round : weisfeilerLehmanColours(x.graph(), rounds_)) {
            for (const std::uint64_t colour : round) {
                counts.push_back({colour});
            }
        }
    }

    double mostCounts(const Item& x) const override {
        return static_cast<double>(x.graph().size() * (rounds_ + 1));
    }

    std::optional<std::vector<Occurrence>> occurrences(const Item& x, std::size_t most) const override {
        const Graph& graph = x.graph();
        if (mostCounts(x) + static_cast<double>(graph.edges.size()) > static_cast<double>(most)) {
            return std::nullopt;
        }
        const auto colours = weisfeilerLehmanColours(graph, rounds_);
        const Neighbours neighbours = graph.neighbours();
        std::vector<Occurrence> found;
        for (Node node = 0; node < graph.size(); ++node) {
            std::vector<std::string> around;
            for (const Node next : neighbours[node]) {
                around.push_back(labelText(graph, next));
            }
            std::ranges::sort(around);
            const std::string list =
                abridged(std::accumulate(around.begin(), around.end(), std::string()), 8);
            for (std::size_t round = 0; round <= rounds_; ++round) {
                const std::string shape = labelText(graph, node) + (round > 0 ? "(" + list + ")" : "");
                found.push_back({colours[round][node],
                                 translated("round %1 at %2", std::to_string(round), shape),
                                 1,
                                 {node}});
            }
        }
        return found;
    }

private:
    std::size_t rounds_;
};

} // namespace

// A sum of hashes stands for the multiset of the neighbours' colours, since it does not depend on their
// order.
std::vector<std::vector<std::uint64_t>> weisfeilerLehmanColours(const Graph& graph, std::size_t rounds) {
    std::vector<std::vector<std::uint64_t>> colours{labelHashes(graph)};
    while (colours.size() <= rounds) {
        const std::vector<std::uint64_t>& before = colours.back();
        std::vector<std::uint64_t> next(graph.size());
        for (const auto& [a, b] : graph.edges) {
            next[a] += before[b];
            next[b] += before[a];
        }
        for (Node node = 0; node < graph.size(); ++node) {
            next[node] = hashed(hashed(colours.size(), before[node]), next[node]);
        }
        colours.push_back(std::move(next));
    }
    return colours;
}

ItemKernelPointer walkKernel(std::size_t length) {
    return std::make_shared<WalkKernel>(length);
}

ItemKernelPointer shortestPathKernel() {
    return std::make_shared<ShortestPathKernel>();
}

ItemKernelPointer weisfeilerLehmanKernel(std::size_t rounds) {
    return std::make_shared<WeisfeilerLehmanKernel>(rounds);
}

} // namespace kernelscope
