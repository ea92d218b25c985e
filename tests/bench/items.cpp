#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/io/item_json.h"
#include "core/kernels/item_matrix.h"
#include "tests/bench/measure.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <numeric>

namespace kernelscope::bench {

namespace {

// Each script defines gram(items). This times it, and sums each row with weights that tell the columns apart.
constexpr const char* timedGram = R"(
import json, sys, time
import numpy as np
items = json.load(sys.stdin)["items"]
times = []
for _ in range(5):
    began = time.perf_counter()
    K = gram(items)
    times.append(1000 * (time.perf_counter() - began))
print(json.dumps({"ms": sorted(times)[2], "sums": (K @ np.arange(1.0, len(items) + 1)).tolist()}))
)";

constexpr const char* countVectorizer = R"(
from sklearn.feature_extraction.text import CountVectorizer
def gram(strings):
    X = CountVectorizer(analyzer="char", ngram_range=(3, 3), lowercase=False).fit_transform(strings)
    return X @ X.T
)";

// GraKeL is in neither Debian nor conda-forge. This stands in for it: the algorithm as it is published, with
// a dictionary of colours, and one sparse product for all rounds.
constexpr const char* dictionaryRecolouring = R"(
from scipy.sparse import csr_matrix
def gram(graphs):
    numbers, rows, columns = {}, [], []
    for row, graph in enumerate(graphs):
        around = [[] for _ in graph["labels"]]
        for a, b in graph["edges"]:
            around[a - 1].append(b - 1)
            around[b - 1].append(a - 1)
        colours = [numbers.setdefault(label, len(numbers)) for label in graph["labels"]]
        columns += colours
        for _ in range(2):
            colours = [numbers.setdefault((own, *sorted(colours[n] for n in near)), len(numbers))
                       for own, near in zip(colours, around)]
            columns += colours
        rows += [row] * (len(columns) - len(rows))
    X = csr_matrix((np.ones(len(rows)), (rows, columns)))
    return X @ X.T
)";

std::string randomString(std::string_view alphabet, std::size_t length, Random& random) {
    std::string text(length, ' ');
    std::ranges::generate(text, [&] { return alphabet[random.below(alphabet.size())]; });
    return text;
}

/// A random tree, with one more edge for every ten nodes.
Graph randomGraph(std::size_t nodes, std::string_view labels, Random& random) {
    Graph graph;
    for (Node node = 0; node < nodes; ++node) {
        graph.addNode(randomString(labels, 1, random));
        for (int edge = 0; node > 0 && edge < (node % 10 == 9 ? 2 : 1); ++edge) {
            graph.edges.emplace_back(random.below(node), node);
        }
    }
    graph.tidyEdges();
    return graph;
}

void raceGram(Results& results, const std::string& work, const char* kernel,
              const std::vector<Item::Content>& contents, const char* script, double target) {
    Dataset data;
    data.setForm({parseKernel(kernel).itemKind()});
    for (const Item::Content& content : contents) {
        data.addItem(makeItem(content), 0);
    }
    Monitor monitor;
    std::vector<double> times(9);
    std::ranges::generate(
        times, [&] { return millisecondsOf([&] { itemMatrix(parseKernel(kernel), data, monitor); }); });
    const std::string items =
        json::list(data.items(), [](const ItemPointer& item) { return itemJson(*item); });
    const QJsonObject theirs =
        runPython((std::string(script) + timedGram).c_str(),
                  {{"items", QJsonDocument::fromJson(QByteArray::fromStdString(items)).array()}});
    results.addSpeedUp(work, {median(times), theirs["ms"].toDouble()}, target);
    std::vector<double> weights(data.size());
    std::iota(weights.begin(), weights.end(), 1);
    const std::vector<double> sums =
        itemMatrix(parseKernel(kernel), data, monitor)->times(weights, Precision::Double, monitor);
    const QJsonArray theirSums = theirs["sums"].toArray();
    results.checkAgreement(
        work,
        std::ranges::equal(sums, theirSums, {}, {}, [](const QJsonValue& sum) { return sum.toDouble(); }) ? 0
                                                                                                          : 1,
        0);
}

void writeLines(const QString& path, const char* start, const std::function<std::string(std::size_t)>& line,
                const char* end) {
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(start);
    for (std::size_t i = 0; i < limits::items; ++i) {
        file.write(line(i).c_str());
    }
    file.write(end);
}

} // namespace

void measureItems(Results& results) {
    measureDigits(results);
    Random random(1);
    for (const std::string_view alphabet : {"ACGT", "abcdefghijklmnopqrstuvwxyz"}) {
        std::vector<Item::Content> strings(2000);
        std::ranges::generate(strings, [&] { return randomString(alphabet, 200, random); });
        raceGram(results,
                 "spectrum, 2,000 strings of 200, from " + std::to_string(alphabet.size()) + " letters",
                 "spectrum(p=3)", strings, countVectorizer, 5);
    }
    std::vector<Item::Content> graphs(1000);
    std::ranges::generate(graphs, [&random] { return randomGraph(30, "CNOS", random); });
    raceGram(results, "wl, 1,000 graphs of 30, against Python's dictionaries", "wl(rounds=2)", graphs,
             dictionaryRecolouring, 10);
    measureItemEdits(results);
}

// The graphs have no labels, since with those they would be past the limit on a file's size.
void measureItemMemory(Results& results) {
    const QTemporaryDir folder;
    Random random(1);
    const auto classOf = [](std::size_t i) { return std::to_string(i % 2); };
    writeLines(
        folder.filePath("strings.csv"), "",
        [&](std::size_t i) {
            return randomString("ACGT", limits::letters, random) + "," + classOf(i) + "\n";
        },
        "");
    writeLines(
        folder.filePath("graphs.json"), R"({"graphs": [)",
        [&](std::size_t i) {
            const std::string graph = itemJson({randomGraph(limits::nodes, "C", random)});
            return (i > 0 ? ",\n" : "") + (R"({"class": )" + classOf(i)) + ", " +
                   graph.substr(graph.find("\"edges\""));
        },
        "]}");
    for (const auto& [file, kernel] : {std::pair("strings.csv", "normalize(spectrum(p=3))"),
                                       {"strings.csv", "normalize(spectrum(p=12))"},
                                       {"graphs.json", "normalize(wl)"}}) {
        double peak = 0;
        const double time = millisecondsOf([&, path = folder.filePath(file), text = kernel] {
            peak = peakOfChild(results, {"peak-of-file", path, text});
        });
        results.addLimit(QString("peak memory at the limits, %1, in %2 s")
                             .arg(kernel)
                             .arg(qRound(time / 1000))
                             .toStdString(),
                         peak, 600, "MB");
    }
}

} // namespace kernelscope::bench
