#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/data/bundled_tables.h"
#include "core/data/examples.h"
#include "core/data/table_reader.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

Dataset emptyOf(ItemKind kind, std::vector<std::string> classes) {
    Dataset data(std::move(classes));
    data.setForm({kind});
    return data;
}

Dataset vectorsOf(std::string_view table, bool standardised) {
    Dataset data = readTable(table, {.kind = ItemKind::Vector}).data;
    data.setStandardised(standardised);
    return data;
}

/// `classOf` names the class of each digit. One without a name is left out.
Dataset digitImages(std::string (*classOf)(int digit)) {
    static const Dataset all = vectorsOf(bundled::digits(), false);
    std::vector<std::string> classes;
    classes.reserve(10);
    for (int digit = 0; digit < 10; ++digit) {
        classes.push_back(classOf(digit));
    }
    std::erase(classes, "");
    Dataset data(classes);
    data.setForm({ItemKind::Vector, all.form().features, 8});
    for (const Point& point : all.points()) {
        if (const auto index = data.classCalled(classOf(static_cast<int>(point.classIndex)))) {
            data.addItem(point.item, *index);
        }
    }
    return data;
}

Dataset xorInWords(const Settings& /*settings*/) {
    Dataset data = emptyOf(ItemKind::String, {});
    for (const auto& [word, index] : {std::pair("cat", 1U), {"car", 0U}, {"bar", 1U}, {"bat", 0U}}) {
        data.addItem(makeItem(std::string(word)), index);
    }
    return data;
}

// Every second string has the motif somewhere, and half of those have one letter of it changed at random.
Dataset plantedMotif(const Settings& settings) {
    constexpr std::string_view bases = "ACGT";
    constexpr std::string_view motif = "GATTACAG";
    Random random(settings.whole("seed"));
    Dataset data = emptyOf(ItemKind::String, {"background", "motif"});
    for (std::size_t i = 0; i < settings.whole("n"); ++i) {
        std::string sequence(30, ' ');
        std::ranges::generate(sequence, [&] { return bases[random.below(bases.size())]; });
        if (i % 2 == 1) {
            const std::size_t start = random.below(sequence.size() - motif.size() + 1);
            sequence.replace(start, motif.size(), motif);
            const std::size_t place = start + random.below(motif.size());
            sequence[place] = i % 4 == 3 ? bases[random.below(bases.size())] : sequence[place];
        }
        data.addItem(makeItem(std::move(sequence)), i % 2);
    }
    return data;
}

Graph cycles(std::size_t count, std::size_t length, const std::string& label = {}) {
    Graph graph{std::vector(count * length, label)};
    for (Node node = 0; node < graph.size(); ++node) {
        graph.toggleEdge(node, static_cast<Node>(node - node % length + (node + 1) % length));
    }
    return graph;
}

/// Hangs a node on one that has this label and fewer than three neighbours.
Node addBranch(Graph& graph, const std::string& onto, const std::string& label, Random& random) {
    std::vector<Node> open;
    const std::vector<std::vector<Node>> neighbours = graph.neighbours();
    for (Node node = 0; node < graph.size(); ++node) {
        if (graph.labels[node] == onto && neighbours[node].size() < 3) {
            open.push_back(node);
        }
    }
    const Node added = graph.addNode(label);
    graph.toggleEdge(open.empty() ? 0 : open[random.below(open.size())], added);
    return added;
}

Dataset ringsAndTrees(const Settings& settings) {
    Random random(settings.whole("seed"));
    Dataset data = emptyOf(ItemKind::Graph, {"ring", "tree"});
    for (std::size_t i = 0; i < settings.whole("n"); ++i) {
        const std::size_t nodes = 5 + random.below(4);
        Graph graph = i % 2 == 0 ? cycles(1, nodes - random.below(3)) : Graph{{""}};
        while (graph.size() < nodes) {
            addBranch(graph, "", "", random);
        }
        data.addItem(makeItem(std::move(graph)), i % 2);
    }
    return data;
}

Dataset hexagonAndTriangles(const Settings& /*settings*/) {
    Dataset data = emptyOf(ItemKind::Graph, {"hexagon", "triangles"});
    data.addItem(makeItem(cycles(1, 6)), 0);
    data.addItem(makeItem(cycles(2, 3)), 1);
    return data;
}

// Both classes have one N and two O. Only in the active ones do the O hang on the N.
Dataset molecules(const Settings& settings) {
    Random random(settings.whole("seed"));
    Dataset data = emptyOf(ItemKind::Graph, {"active", "inactive"});
    for (std::size_t i = 0; i < settings.whole("n"); ++i) {
        Graph graph = cycles(1, 5 + random.below(2), "C");
        for (std::size_t extra = random.below(4); extra > 0; --extra) {
            addBranch(graph, "C", "C", random);
        }
        addBranch(graph, "C", "N", random);
        addBranch(graph, i % 2 == 0 || random.below(2) == 0 ? "N" : "C", "O", random);
        addBranch(graph, i % 2 == 0 ? "N" : "C", "O", random);
        data.addItem(makeItem(std::move(graph)), i % 2);
    }
    data.makePositive(0);
    return data;
}

// Each mean has an ellipse of each class: one leans to the left, and one to the right.
Dataset sameMeans(const Settings& settings) {
    Random random(settings.whole("seed"));
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
    Dataset data = emptyOf(ItemKind::Gaussian, {"falling", "rising"});
    const double side = std::ceil(std::sqrt(settings.number("n") / 2));
    Vec2 mean;
    for (std::size_t i = 0; i < settings.whole("n"); ++i) {
        if (const double pair = std::floor(static_cast<double>(i) / 2); i % 2 == 0) {
            const Vec2 cell{std::fmod(pair, side) - (side - 1) / 2, std::floor(pair / side) - (side - 1) / 2};
            mean = {rounded(0.55 * cell.x1 + random.uniform(-0.1, 0.1)),
                    rounded(0.55 * cell.x2 + random.uniform(-0.1, 0.1))};
        }
        const double angle = (i % 2 == 0 ? -1 : 1) * random.uniform(0.6, 0.95);
        const double longer = random.uniform(1.2, 1.7);
        const Gaussian shape = Gaussian::withAxes(mean, longer * Vec2{std::cos(angle), std::sin(angle)},
                                                  random.uniform(0.3, 0.45));
        data.addItem(makeItem(Gaussian{mean, rounded(shape.var1), rounded(shape.var2), rounded(shape.cov)}),
                     i % 2);
    }
    return data;
}

std::vector<Parameter> drawnItems(double count) {
    return {{.key = "n",
             .symbol = "n",
             .title = translated("items"),
             .help = translated("How many items to draw."),
             .kind = Parameter::Kind::Whole,
             .initial = count,
             .allowed = {2, limits::items},
             .scale = Parameter::Scale::Logarithmic,
             .slider = {4, 1000}},
            seedParameter(translated("The same seed gives the same items."))};
}

std::vector<ExampleType> vectorExamples() {
    const ItemKind kind = ItemKind::Vector;
    const char* digitKernel = "gaussian(sigma=25)";
    return {
        {{"iris", "", translated("Iris"),
          translated(
              "Four measurements of 150 flowers of three species, by Edgar Anderson and R. A. Fisher.")},
         "linear",
         "svm(C=1)",
         [](const Settings&) { return vectorsOf(bundled::iris(), false); },
         kind},
        {{"wine", "", translated("Wine"),
          translated(
              "13 standardised measurements of 178 wines of three cultivars, by M. Forina and others.")},
         "linear",
         "svm(C=1)",
         [](const Settings&) { return vectorsOf(bundled::wine(), true); },
         kind},
        {{"penguins", "", translated("Penguins"),
          translated(
              "Four standardised measurements of 342 penguins, by Kristen Gorman and Palmer Station LTER.")},
         "linear",
         "svm(C=1)",
         [](const Settings&) { return vectorsOf(bundled::penguins(), true); },
         kind},
        {{"digits", "", translated("Digits"),
          translated("1,797 handwritten digits of 8 × 8 pixels, by E. Alpaydin and C. Kaynak.")},
         digitKernel,
         "svm(C=10)",
         [](const Settings&) { return digitImages([](int digit) { return std::to_string(digit); }); },
         kind},
        {{"three-eight", "three_eight", translated("Digits: 3 against 8"),
          translated("Two of those digits, of which the support vectors are the doubtful ones.")},
         "linear",
         "svm(C=10)",
         [](const Settings&) {
             return digitImages(
                 [](int digit) { return digit == 3 || digit == 8 ? std::to_string(digit) : ""; });
         },
         kind},
        {{"even-odd", "even_odd", translated("Digits: even against odd"),
          translated("All of those digits in two classes, which no hyperplane separates.")},
         digitKernel,
         "svm(C=10)",
         [](const Settings&) {
             return digitImages([](int digit) { return std::string(digit % 2 == 0 ? "even" : "odd"); });
         },
         kind}};
}

} // namespace

std::vector<ExampleType> itemExamples() {
    std::vector<ExampleType> all = vectorExamples();
    all.insert(
        all.end(),
        {{{"xor-words", "xor_words", translated("XOR in words"),
           translated("cat and bar against car and bat. It takes pieces of three letters to separate them.")},
          "spectrum(p=3)",
          "svm(C=10)",
          xorInWords,
          ItemKind::String},
         {{"countries", "", translated("Countries in two languages"),
           translated("Names of countries in German and in Spanish, from the iso-codes project.")},
          "normalize(spectrum(p=2))",
          "svm(C=1)",
          [](const Settings&) {
              return readTable(bundled::countries(),
                               {.layout = {.holdsWords = true}, .kind = ItemKind::String})
                  .data;
          },
          ItemKind::String},
         {{"dna", "", translated("Synthetic DNA"),
           translated("Random bases. One class has the motif GATTACAG, at times with a letter changed."),
           false, drawnItems(120)},
          "normalize(mismatch(p=6, m=1))",
          "svm(C=1)",
          plantedMotif,
          ItemKind::String},
         {{"rings-trees", "rings_trees", translated("Rings against trees"),
           translated("Small graphs with one cycle, and with none."), false, drawnItems(16)},
          "wl(rounds=1)",
          "svm(C=10)",
          ringsAndTrees,
          ItemKind::Graph},
         {{"hexagon", "", translated("A hexagon and two triangles"),
           translated("Shortest paths tell them apart. Walks and Weisfeiler–Lehman cannot.")},
          "shortest-path",
          "svm(C=10)",
          hexagonAndTriangles,
          ItemKind::Graph},
         {{"molecules", "", translated("Synthetic molecules"),
           translated("Made-up molecules, which are active if both O hang on the N."), false, drawnItems(40)},
          "normalize(wl(rounds=1))",
          "svm(C=100)",
          molecules,
          ItemKind::Graph},
         {{"shapes", "", translated("Same means, other shapes"),
           translated("Ellipses that no kernel on their means separates."), false, drawnItems(12)},
          "product(rho=0.5)",
          "svm(C=10)",
          sameMeans,
          ItemKind::Gaussian}});
    return all;
}

} // namespace kernelscope
