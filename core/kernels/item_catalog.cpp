#include "core/base/error.h"
#include "core/base/numerics.h"
#include "core/kernels/catalog.h"
#include "core/kernels/item_functions.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

using namespace math;

Parameter countParameter(std::string_view key, std::string_view symbol, std::string_view title,
                         std::string_view help, double initial, Interval allowed) {
    constexpr double sliderEnd = 8;
    return {.key = key,
            .symbol = symbol,
            .title = title,
            .help = help,
            .kind = Parameter::Kind::Whole,
            .initial = initial,
            .allowed = allowed,
            .scale = Parameter::Scale::Linear,
            .slider = {allowed.low, std::min(allowed.high, sliderEnd)}};
}

Parameter wordLength(double initial) {
    return countParameter("p", "p", translated("letters in a piece"),
                          translated("Each word of this many letters is a feature."), initial, {1, 30});
}

/// Σ φᵤ(x) φᵤ(z), and what u is.
Formula featureSum(const std::string& features) {
    const Formula phi = var("φ").sub(var("u"));
    return text("Σ").sub(var("u")) + text(" ") + phi + brackets(vec("x")) + text(" ") + phi +
           brackets(vec("z")) + words(" " + features);
}

KernelType itemType(CatalogEntry entry, ItemKind kind, Formula (*formula)(const Settings&),
                    ItemKernelPointer (*onItems)(const Settings&, Items)) {
    KernelType type{std::move(entry)};
    type.formula = formula;
    type.why = translated("It is a dot product of features.");
    type.kind = kind;
    type.onItems = onItems;
    return type;
}

ItemKernelPointer mismatchOn(const Settings& s, Items strings) {
    std::u32string alphabet = alphabetOf(strings);
    const std::size_t letters = s.ifGiven("letters") ? s.whole("letters") : alphabet.size();
    if (letters < alphabet.size()) {
        throw InputError(translated("the strings have %1 different letters, which is more than letters=%2.",
                                    countText(alphabet.size()), std::to_string(letters)));
    }
    return mismatchKernel(s.whole("p"), s.whole("m"), letters, std::move(alphabet));
}

std::vector<KernelType> stringKernelTypes() {
    return {
        itemType(
            {"spectrum",
             "",
             translated("Spectrum"),
             translated("For strings: how often each word of p letters occurs."),
             true,
             {wordLength(3)}},
            ItemKind::String,
            [](const Settings& s) {
                return featureSum(translated("over pieces of length %1", countText(s.whole("p"))));
            },
            [](const Settings& s, Items) { return spectrumKernel(s.whole("p")); }),
        itemType(
            {"mismatch",
             "",
             translated("Mismatch"),
             translated(
                 "For strings: how many pieces of p letters differ from each word in at most m places."),
             true,
             {wordLength(3),
              countParameter(
                  "m", "m", translated("mismatches"),
                  translated(
                      "A piece counts for each word from which it differs in at most this many places."),
                  1, {0, 4}),
              {.key = "letters",
               .title = translated("alphabet"),
               .help = translated(
                   "The number of letters that there are. Leave it out to count those of the strings."),
               .kind = Parameter::Kind::Whole,
               .allowed = {1, 0x110000},
               .optional = true,
               .advanced = true}}},
            ItemKind::String,
            [](const Settings& s) {
                return featureSum(translated("over words of length %1, with up to %2 wrong",
                                             countText(s.whole("p")), countText(s.whole("m"))));
            },
            mismatchOn),
        itemType(
            {"subsequence",
             "",
             translated("Gapped"),
             translated("The subsequence kernel, for strings: each word of p letters, also with gaps, "
                        "weighted by λ to the length "
                        "that it spans."),
             true,
             {wordLength(2),
              {.key = "lambda",
               .symbol = "λ",
               .title = translated("decay"),
               .help = translated("Each letter that an occurrence spans multiplies its weight by this."),
               .initial = 0.5,
               .allowed = {1e-3, 1},
               .scale = Parameter::Scale::Linear,
               .slider = {0.05, 1},
               .lowHint = translated("no gaps"),
               .highHint = translated("any gaps")}}},
            ItemKind::String,
            [](const Settings& s) {
                return featureSum(translated("over words of length %1, with gaps", countText(s.whole("p"))));
            },
            [](const Settings& s, Items) { return subsequenceKernel(s.whole("p"), s.number("lambda")); })};
}

std::vector<KernelType> graphKernelTypes() {
    return {
        itemType(
            {"walk",
             "",
             translated("Walk"),
             translated("For graphs: how often each sequence of labels lies along a walk."),
             true,
             {countParameter("length", "ℓ", translated("edges in a walk"),
                             translated("A walk may go back along an edge, and counts in both directions."),
                             2, {0, 20})}},
            ItemKind::Graph,
            [](const Settings& s) {
                return featureSum(translated("over walks of length %1", countText(s.whole("length"))));
            },
            [](const Settings& s, Items) { return walkKernel(s.whole("length")); }),
        itemType(
            {"shortest-path",
             "shortest_path",
             translated("Paths"),
             translated("For graphs: how often two labels lie at each distance from each other."),
             true,
             {}},
            ItemKind::Graph,
            [](const Settings&) { return featureSum(translated("over two labels and a distance")); },
            [](const Settings&, Items) { return shortestPathKernel(); }),
        itemType(
            {"wl",
             "weisfeiler-lehman",
             "WL",
             translated("For graphs: how often each Weisfeiler–Lehman colour occurs."),
             true,
             {countParameter("rounds", "h", translated("rounds"),
                             translated("In each round, a node's new colour stands for its old one and those "
                                        "of its neighbours."),
                             2, {0, 20})}},
            ItemKind::Graph,
            [](const Settings& s) {
                return featureSum(translated("over colours of rounds 0 to %1", countText(s.whole("rounds"))));
            },
            [](const Settings& s, Items) { return weisfeilerLehmanKernel(s.whole("rounds")); })};
}

std::vector<KernelType> distributionKernelTypes() {
    return {
        itemType(
            {"product",
             "",
             translated("Product"),
             translated("For distributions: the integral of their densities' product, each to the power ρ."),
             true,
             {{.key = "rho",
               .symbol = "ρ",
               .title = translated("power"),
               .help = translated("At ½ this is Bhattacharyya's kernel, and at 1 the expected likelihood."),
               .initial = 0.5,
               .allowed = {1e-3, 10},
               .scale = Parameter::Scale::Logarithmic,
               .slider = {0.05, 2}}}},
            ItemKind::Gaussian,
            [](const Settings& s) {
                return text("∫ ") + brackets(var("p").sub(vec("x")) + text(" ") + var("p").sub(vec("z")))
                                        .sup(decimal(s.number("rho")));
            },
            [](const Settings& s, Items) { return probabilityProductKernel(s.number("rho")); }),
        itemType(
            {"embedding",
             "",
             translated("Embedding"),
             translated("For distributions: the mean of the Gaussian kernel between a draw from each."),
             true,
             {{.key = "sigma",
               .symbol = "σ",
               .title = translated("width"),
               .help = translated("Of the Gaussian kernel between the draws."),
               .initial = 1,
               .allowed = {1e-50, 1e50},
               .scale = Parameter::Scale::Logarithmic,
               .slider = {0.05, 10},
               .unit = Parameter::Unit::Length,
               .keyword = "auto"}}},
            ItemKind::Gaussian,
            [](const Settings& s) {
                return text("E exp") +
                       brackets(text("−‖") + vec("x") + text(" − ") + vec("z") + text("‖").sup(text("2")) +
                                text("/") + decimal(2 * wholePower(s.number("sigma"), 2)));
            },
            [](const Settings& s, Items) { return meanEmbeddingKernel(s.number("sigma")); })};
}

} // namespace

std::vector<KernelType> itemKernelTypes() {
    std::vector<KernelType> all = stringKernelTypes();
    std::ranges::move(graphKernelTypes(), std::back_inserter(all));
    std::ranges::move(distributionKernelTypes(), std::back_inserter(all));
    all.push_back(itemType(
        {"precomputed",
         "",
         translated("Precomputed"),
         translated("The values are given, as a table with a row for each item."),
         true,
         {}},
        ItemKind::GramRow,
        [](const Settings&) { return var("K").sub(vec("x") + vec("z")) + words(translated(", as given")); },
        [](const Settings&, Items) { return precomputedKernel(); }));
    all.back().whyNot = translated("A given matrix is a kernel only if none of its eigenvalues is negative.");
    return all;
}

} // namespace kernelscope
