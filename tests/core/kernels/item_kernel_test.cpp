#include "core/analysis/item_features.h"
#include "core/base/limits.h"
#include "core/kernels/item_matrix.h"
#include "core/text/number_text.h"
#include "core/text/utf8.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <map>
#include <numbers>
#include <numeric>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// φ by enumeration, with each feature under a name of its own.
using Enumerated = std::map<std::u32string, double>;

double dotOf(const Enumerated& a, const Enumerated& b) {
    double sum = 0;
    for (const auto& [feature, value] : a) {
        sum += b.contains(feature) ? value * b.at(feature) : 0;
    }
    return sum;
}

constexpr std::u32string_view testLetters = U"aé𝒳 ";

std::vector<std::u32string> allWords(std::u32string_view letters, std::size_t length) {
    std::vector<std::u32string> words{U""};
    for (std::size_t k = 0; k < length; ++k) {
        for (const std::u32string& word : std::exchange(words, {})) {
            for (const char32_t letter : letters) {
                words.push_back(word + letter);
            }
        }
    }
    return words;
}

Enumerated windowsNear(const Item& x, std::size_t p, std::size_t m, std::u32string_view letters) {
    const std::u32string text = codePoints(x.string());
    Enumerated phi;
    for (const std::u32string& word : allWords(letters, p)) {
        for (std::size_t start = 0; start + p <= text.size(); ++start) {
            phi[word] += std::inner_product(word.begin(), word.end(), &text[start], 0U, std::plus(),
                                            std::not_equal_to()) <= m
                             ? 1
                             : 0;
        }
    }
    return phi;
}

Enumerated subsequences(const Item& x, std::size_t p, double lambda) {
    const std::u32string text = codePoints(x.string());
    Enumerated phi;
    for (unsigned mask = 1; mask < 1U << text.size(); ++mask) {
        std::u32string word;
        for (std::size_t k = 0; k < text.size(); ++k) {
            word.append(mask >> k & 1U, text[k]);
        }
        phi[word] += word.size() == p
                         ? std::pow(lambda, static_cast<int>(std::bit_width(mask)) - std::countr_zero(mask))
                         : 0;
    }
    return phi;
}

bool joins(const Graph& graph, std::size_t a, std::size_t b) {
    return std::ranges::count(graph.edges, Graph::Edge(std::min(a, b), std::max(a, b))) > 0;
}

std::u32string nodesOf(const Graph& graph) {
    std::u32string nodes(graph.size(), 0);
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
}

Enumerated walks(const Graph& graph, std::size_t length) {
    Enumerated phi;
    for (const std::u32string& nodes : allWords(nodesOf(graph), length + 1)) {
        std::string labels;
        bool isWalk = true;
        for (std::size_t k = 0; k < nodes.size(); ++k) {
            labels += graph.labels[nodes[k]] + "|";
            isWalk = isWalk && (k == 0 || joins(graph, nodes[k - 1], nodes[k]));
        }
        phi[codePoints(labels)] += isWalk ? 1 : 0;
    }
    return phi;
}

// By Floyd and Warshall.
Enumerated shortestPaths(const Graph& graph) {
    const std::size_t n = graph.size();
    std::vector distance(n, std::vector(n, 99));
    for (const auto& [a, b] : graph.edges) {
        distance[a][b] = distance[b][a] = 1;
    }
    Enumerated phi;
    for (std::size_t k = 0; k < n * n * n; ++k) {
        int& own = distance[k / n % n][k % n];
        own = std::min(own, distance[k / n % n][k / n / n] + distance[k / n / n][k % n]);
    }
    for (std::size_t k = 0; k < n * n; ++k) {
        const int own = distance[k / n][k % n];
        phi[codePoints(graph.labels[k / n] + "|" + graph.labels[k % n] + "|" + std::to_string(own))] +=
            k / n != k % n && own < 99 ? 1 : 0;
    }
    return phi;
}

// A colour is its whole history, written out.
Enumerated writtenColours(const Graph& graph, std::size_t rounds) {
    Enumerated phi;
    std::vector<std::string> colours = graph.labels;
    for (std::size_t round = 0; round <= rounds; ++round) {
        std::vector<std::string> next;
        for (std::size_t a = 0; a < graph.size(); ++a) {
            ++phi[codePoints(std::to_string(round) + colours[a])];
            std::vector<std::string> around;
            around.reserve(graph.size());
            for (std::size_t b = 0; b < graph.size(); ++b) {
                around.push_back(joins(graph, a, b) ? colours[b] + "," : "");
            }
            std::ranges::sort(around);
            next.push_back(colours[a] + "(" + std::accumulate(around.begin(), around.end(), std::string()) +
                           ")");
        }
        colours = next;
    }
    return phi;
}

Dataset randomStrings(Random& random, std::size_t count = 12) {
    std::vector<Item::Content> strings{std::string(), utf8Of(testLetters)};
    while (strings.size() < count) {
        std::u32string text(random.below(9), 0);
        std::ranges::generate(text, [&random] { return testLetters[random.below(testLetters.size())]; });
        strings.emplace_back(utf8Of(text));
    }
    return itemsOf(strings);
}

// Many of them are not connected.
Dataset randomGraphs(Random& random) {
    std::vector<Item::Content> graphs{Graph()};
    while (graphs.size() < 12) {
        Graph graph{std::vector<std::string>(1 + random.below(6))};
        for (Node a = 0; a < graph.size(); ++a) {
            graph.labels[a] = std::array{"C", "Ö", ""}[random.below(3)];
            for (Node b = 0; b < a; ++b) {
                if (random.below(5) < 2) {
                    graph.toggleEdge(a, b);
                }
            }
        }
        graphs.emplace_back(graph);
    }
    return itemsOf(graphs);
}

ItemMatrixPointer matrixOf(const std::string& kernel, const Dataset& data) {
    Monitor monitor;
    return itemMatrix(parseKernel(kernel), data, monitor);
}

/// Of the matrix, of its row for a copy of an item, and of the features that explain it.
double errorAgainst(const std::string& kernel, const Dataset& data,
                    const std::function<Enumerated(const Item&)>& enumerate) {
    const ItemMatrixPointer matrix = matrixOf(kernel, data);
    const ItemFeatures features(parseKernel(kernel), data);
    const std::vector<ItemPointer> items = data.items();
    std::vector<Enumerated> phi(items.size());
    std::ranges::transform(items, phi.begin(),
                           [&enumerate](const ItemPointer& item) { return enumerate(*item); });
    double worst = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::vector<double> outside = matrix->against(makeItem(items[i]->content));
        const auto own = features.of(*items[i]);
        for (std::size_t j = 0; j < items.size(); ++j) {
            const double expected = dotOf(phi[i], phi[j]);
            worst = worseOf(worst, std::abs(matrix->at(i, j) - expected) + std::abs(outside[j] - expected));
            if (const auto other = features.of(*items[j]); own && other) {
                ItemFeatures::Vector vector;
                ItemFeatures::add(vector, *other, 1);
                const std::vector<double> shares = ItemFeatures::product(*items[i], *own, vector).shares;
                worst = worseOf(
                    worst, std::abs(std::reduce(shares.begin(), shares.end()) - expected) > 1e-9 ? 1 : 0);
            }
        }
    }
    return worst;
}

std::array<double, 3> threeValues(const std::string& kernel, const Item::Content& a, const Item::Content& b) {
    const ItemMatrixPointer matrix = matrixOf(kernel, itemsOf({a, b}));
    return {matrix->at(0, 0), matrix->at(0, 1), matrix->at(1, 1)};
}

double density(const Gaussian& g, Vec2 x) {
    const auto [a, b] = x - g.mean;
    return std::exp(-(g.var2 * a * a - 2 * g.cov * a * b + g.var1 * b * b) / (2 * g.determinant())) /
           (2 * std::numbers::pi * std::sqrt(g.determinant()));
}

/// Cancels once it has heard how far the kernel values have come.
class CancelAtProgress final : public Monitor {
public:
    bool cancelled() const override { return share_ > 0; }
    bool wantsProgress() const override { return true; }
    void report(const Progress& progress) override { share_ = progress.gramShare.value_or(0); }
    double share() const { return share_; }

private:
    std::atomic<double> share_ = 0;
};

} // namespace

class ItemKernelTest : public QObject {
    Q_OBJECT

private slots:
    void thePublishedValuesComeOut() {
        using Three = std::array<double, 3>;
        using Text = std::string;
        QCOMPARE(threeValues("spectrum(p=2)", Text("banana"), Text("ananas")), (Three{9, 8, 9}));
        QCOMPARE(threeValues("mismatch(p=3, m=1, letters=4)", Text("ACGT"), Text("ACCT")),
                 (Three{20, 10, 24}));
        QCOMPARE(threeValues("subsequence", Text("cat"), Text("car")), (Three{0.140625, 0.0625, 0.140625}));
        const Graph triangle{{"", "", ""}, {{0, 1}, {0, 2}, {1, 2}}};
        const Graph path{{"", "", ""}, {{0, 1}, {1, 2}}};
        for (const auto& [kernel, value] :
             {std::pair("walk(length=1)", 24.0), {"walk", 72}, {"shortest-path", 24}, {"wl", 12}}) {
            QCOMPARE(threeValues(kernel, triangle, path)[1], value);
        }
        const std::vector<ItemPointer> pair = example("hexagon").data.items();
        QCOMPARE(threeValues("wl", pair[0]->content, pair[1]->content), (Three{108, 108, 108}));
        QCOMPARE(threeValues("shortest-path", pair[0]->content, pair[1]->content), (Three{324, 144, 144}));
        const Gaussian p{{0, 0}, 1, 2, 0.5};
        const Gaussian q{{1, -1}, 0.5, 1, -0.2};
        CHECK_NEAR(threeValues("product", p, q)[1], 0.675613534586, 1e-12);
        CHECK_NEAR(threeValues("product(rho=1)", p, q)[1], 0.042508734622, 1e-12);
        CHECK_NEAR(threeValues("embedding(sigma=0.8)", p, q)[1], 0.152410379804, 1e-12);
    }

    void stringKernelsAgreeWithEnumeration() {
        Random random(1);
        for (std::size_t p = 1; p <= 4; ++p) {
            const Dataset strings = randomStrings(random);
            const std::string length = "(p=" + std::to_string(p);
            QCOMPARE(errorAgainst("spectrum" + length + ")", strings,
                                  [p](const Item& x) { return windowsNear(x, p, 0, testLetters); }),
                     0);
            QVERIFY(errorAgainst("subsequence" + length + ", lambda=0.7)", strings,
                                 [p](const Item& x) { return subsequences(x, p, 0.7); }) < 1e-12);
            for (std::size_t m = 0; m <= 3; ++m) {
                const std::string start = "mismatch" + length + ", m=" + std::to_string(m);
                QCOMPARE(errorAgainst(start + ")", strings,
                                      [p, m](const Item& x) { return windowsNear(x, p, m, testLetters); }),
                         0);
                QCOMPARE(errorAgainst(start + ", letters=5)", strings,
                                      [p, m](const Item& x) { return windowsNear(x, p, m, U"aé𝒳 z"); }),
                         0);
            }
        }
        const Dataset unary = itemsOf({std::string("aaaa"), std::string("aa")});
        QCOMPARE(
            errorAgainst("mismatch(p=2)", unary, [](const Item& x) { return windowsNear(x, 2, 1, U"a"); }),
            0);
    }

    void graphKernelsAgreeWithEnumeration() {
        Random random(2);
        for (std::size_t size = 0; size <= 3; ++size) {
            const Dataset graphs = randomGraphs(random);
            const std::string number = std::to_string(size) + ")";
            QCOMPARE(errorAgainst("walk(length=" + number, graphs,
                                  [size](const Item& x) { return walks(x.graph(), size); }),
                     0);
            QCOMPARE(errorAgainst("wl(rounds=" + number, graphs,
                                  [size](const Item& x) { return writtenColours(x.graph(), size); }),
                     0);
            QCOMPARE(
                errorAgainst("shortest-path", graphs, [](const Item& x) { return shortestPaths(x.graph()); }),
                0);
        }
    }

    // Under the embedding, q is first blurred by the kernel, which is 2πσ² times a density.
    void distributionKernelsAgreeWithIntegration() {
        Random random(3);
        const auto draw = [&random] {
            return Gaussian::withAxes({random.uniform(), random.uniform()},
                                      {random.uniform(0.5, 1), random.uniform(-1, 1)},
                                      random.uniform(0.5, 1));
        };
        for (const double rho : {0.5, 0.8, 2.0}) {
            const Gaussian p = draw();
            const Gaussian q = draw();
            const Gaussian blurred{q.mean, q.var1 + 0.49, q.var2 + 0.49, q.cov};
            double product = 0;
            double embedding = 0;
            for (int row = -60; row <= 60; ++row) {
                for (int column = -60; column <= 60; ++column) {
                    const Vec2 x{0.2 * row, 0.2 * column};
                    product += 0.04 * std::pow(density(p, x) * density(q, x), rho);
                    embedding += 0.04 * density(p, x) * 2 * std::numbers::pi * 0.49 * density(blurred, x);
                }
            }
            CHECK_NEAR(threeValues("product(rho=" + roundTripText(rho) + ")", p, q)[1], product, 1e-9);
            CHECK_NEAR(threeValues("embedding(sigma=0.7)", p, q)[1], embedding, 1e-9);
        }
    }

    void theClosureRulesHoldOnEveryKind() {
        Random random(4);
        const Scene words{randomStrings(random), parseKernel("spectrum(p=2)")};
        for (const auto& [base, items] :
             {std::pair("spectrum(p=2)", words.data),
              {"wl", randomGraphs(random)},
              {"embedding", example("shapes").data},
              {"precomputed", asGramRows(words)},
              {"linear", itemsOf({std::vector{1.0, 2.0, 3.0}, std::vector{0.0, 0.0, 0.0},
                                  std::vector{-1.0, 0.5, 2.0}})}}) {
            const ItemMatrixPointer plain = matrixOf(base, items);
            const ItemMatrixPointer joined =
                matrixOf(QString("exp(normalize(K)) + 0.5*K*K + 2").replace("K", base).toStdString(), items);
            std::vector<double> row(joined->paddedSize());
            for (std::size_t i = 0; i < items.size(); ++i) {
                joined->row(i, Precision::Double, row);
                const std::vector<double> outside =
                    joined->against(makeItem(items.points()[i].item->content));
                for (std::size_t j = 0; j < items.size(); ++j) {
                    const double k = plain->at(i, j);
                    const double lengths = std::sqrt(plain->at(i, i) * plain->at(j, j));
                    CHECK_NEAR(joined->at(i, j), std::exp(lengths > 0 ? k / lengths : 0) + 0.5 * k * k + 2,
                               1e-12);
                    QVERIFY(row[j] == joined->at(i, j) && outside[j] == row[j] && row[j] == joined->at(j, i));
                    QVERIFY(std::abs(row[j]) <= joined->sizes()[i] * joined->sizes()[j] * (1 + 1e-12));
                }
            }
        }
        CHECK_CONTAINS(errorOf<InputError>([] { parseKernel("spectrum + wl"); }), "wl compares graphs");
    }

    void anEditCostsOneRowAndGivesTheSameBits() {
        Random random(5);
        for (const char* kernel : {"normalize(spectrum) + subsequence(lambda=0.3)", "mismatch"}) {
            Dataset strings = randomStrings(random, 200);
            const ItemMatrixPointer before = matrixOf(kernel, strings);
            QCOMPARE(before->freshRows(), 200U);
            strings.setItem(77, std::string("aéa aa"));
            strings.reorder(3, 150);
            const ItemMatrixPointer after = matrixOf(kernel, strings);
            QCOMPARE(after->freshRows(), 1U);
            for (std::size_t i = 0; i < strings.size(); ++i) {
                strings.setItem(i, Item::Content(strings.points()[i].item->content));
            }
            const ItemMatrixPointer afresh = matrixOf(kernel, strings);
            QCOMPARE(afresh->freshRows(), 200U);
            for (std::size_t k = 0; k < strings.size() * strings.size(); ++k) {
                QVERIFY(after->at(k / 200, k % 200) == afresh->at(k / 200, k % 200));
            }
        }
    }

    // Each of these graphs has so many pairs of nodes that an index holds only two of them.
    void itemsThatNeedSeveralIndexesGiveTheSameMatrix() {
        const Graph apart{std::vector<std::string>(800), {{0, 1}}};
        const Graph joined{std::vector<std::string>(800), {{0, 1}, {1, 2}}};
        const ItemMatrixPointer matrix =
            matrixOf("shortest-path", itemsOf({apart, joined, joined, apart, joined}));
        const std::array isJoined{false, true, true, false, true};
        for (std::size_t k = 0; k < 25; ++k) {
            QCOMPARE(matrix->at(k / 5, k % 5),
                     (std::array{4.0, 8.0, 20.0}[isJoined[k / 5] + isJoined[k % 5]]));
        }
    }

    void workPastTheLimitIsRefusedByName() {
        const Dataset longest = itemsOf(std::vector<Item::Content>(60, std::string(limits::letters, 'a')));
        for (const std::string kernel : {"subsequence(p=2, lambda=0.5)", "mismatch(p=20, m=4, letters=4)"}) {
            CHECK_CONTAINS(errorOf<InputError>([&] { matrixOf(kernel, longest); }), qt(kernel));
            CHECK_CONTAINS(qt(train({longest, parseKernel(kernel)}).verdict.message()),
                           "past the limit on work");
        }
        CHECK_CONTAINS(errorOf<InputError>([] { makeItem(std::string(limits::letters + 1, 'a')); }),
                       "limit of 10,000");
        CHECK_CONTAINS(errorOf<InputError>([] { makeItem(Graph{std::vector<std::string>(1001)}); }),
                       "limit of 1,000");
        CHECK_CONTAINS(errorOf<InputError>([] { itemsOf(std::vector<Item::Content>(5001, std::string())); }),
                       "limit of 5,000");
        CHECK_CONTAINS(errorOf<InputError>([] { matrixOf("mismatch(letters=2)", example("dna").data); }),
                       "4 different letters");
        CHECK_CONTAINS(
            errorOf<InputError>([] { matrixOf("product", itemsOf({Gaussian(), Gaussian{{}, 1, 1, 1}})); }),
            "item 2 is flat");
    }

    void aLongMatrixReportsProgressAndCanBeCancelled() {
        CancelAtProgress monitor;
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(example("dna(n=400)", "subsequence(p=3)"), monitor));
        QVERIFY(monitor.share() > 0 && monitor.share() < 1);
    }
};

static const bool hasItemKernelTest = registerSuite<ItemKernelTest>();

#include "item_kernel_test.moc"
