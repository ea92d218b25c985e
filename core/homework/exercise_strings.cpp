#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/sheet_text.h"
#include "core/text/number_text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace kernelscope {

namespace {

using PieceCounts = std::map<std::string, double>;

PieceCounts twoLetterPieces(const std::string& word) {
    PieceCounts counts;
    for (std::size_t k = 0; k + 1 < word.size(); ++k) {
        ++counts[word.substr(k, 2)];
    }
    return counts;
}

/// The Gram matrix if each piece counted only once.
std::vector<double> sharedPieceCounts(const std::vector<PieceCounts>& pieces) {
    std::vector<double> shared;
    for (const PieceCounts& row : pieces) {
        for (const PieceCounts& column : pieces) {
            shared.push_back(static_cast<double>(std::ranges::count_if(
                row, [&column](const auto& piece) { return column.contains(piece.first); })));
        }
    }
    return shared;
}

std::vector<WorkingStep> spectrumWorking(const std::vector<PieceCounts>& pieces,
                                         const std::vector<double>& gram) {
    Card counts{"Count the pieces"};
    Card products{"Multiply the counts of the shared pieces"};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        std::string list;
        for (const auto& [piece, count] : pieces[i]) {
            list.append(list.empty() ? "" : ", ")
                .append(piece)
                .append(count > 1 ? withNumbers(" (%1 times)", {count}) : "");
        }
        counts.lines.push_back(sheetLine("$s_{#1}$ has #2.", {math::pointNumber(i), math::words(list)}));
        for (std::size_t j = i; j < pieces.size(); ++j) {
            Formula sum;
            for (const auto& [piece, count] : pieces[i]) {
                if (pieces[j].contains(piece)) {
                    appendExact(sum, count);
                    sum += math::op("·") + exactFactor(pieces[j].at(piece));
                }
            }
            products.lines.push_back(
                sheetLine("$K_{#1#2} = #3 = #4$",
                          {math::pointNumber(i), math::pointNumber(j), sum, gram[i * pieces.size() + j]}));
        }
    }
    return {{counts},
            {products},
            {{"The Gram matrix is symmetric", {sheetLine("$K = #1$", {exactMatrix(gram)})}}}};
}

} // namespace

std::optional<Worksheet> drawStringsExercise(Random& random) {
    Worksheet sheet{.scene = {.kernel = parseKernel("spectrum(p=2)")}, .usesClasses = false};
    sheet.scene.data.setForm({.kind = ItemKind::String});
    std::vector<std::string> words(3, std::string(6, ' '));
    std::vector<PieceCounts> pieces(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
        std::ranges::generate(words[i], [&random] { return std::string_view("abc")[random.below(3)]; });
        pieces[i] = twoLetterPieces(words[i]);
        sheet.scene.data.addItem(makeItem(words[i]), static_cast<ClassIndex>(i % 2));
    }
    const std::vector<double> gram = gramEntries(sheet.scene);
    const std::vector<double> shared = sharedPieceCounts(pieces);
    if (largestSize(gram) > 9 || std::ranges::count(gram, 0) > 0 || gram[1] == shared[1] ||
        pieces[0] == pieces[1] || pieces[0] == pieces[2] || pieces[1] == pieces[2]) {
        return std::nullopt;
    }
    const double cosine = gram[1] / std::sqrt(gram[0] * gram[4]);

    sheet.text = {
        sheetLine("The strings are $s_1$ = #1, $s_2$ = #2 and $s_3$ = #3.",
                  {math::words(words[0]), math::words(words[1]), math::words(words[2])}),
        sheetLine(
            R"(Let $\varphi_u(s)$ be the number of places where $u$ stands in $s$, as two letters side by side. Places may overlap, so aa stands twice in aaa. )"
            "The spectrum kernel adds over all $u$ of two letters:"),
        sheetLine(R"($k(s, t) = \sum_u \varphi_u(s) \varphi_u(t)$)")};
    sheet.questions = {
        {.id = "gram",
         .prompt = sheetLine("Give the 3 × 3 Gram matrix, whose entries are $K_{ij} = k(s_i, s_j)$."),
         .hint = sheetLine("A string of six letters has five pieces. Make a table of their counts, with a "
                           "row for each string."),
         .form = AnswerForm::Matrix,
         .answer = gram,
         .slips =
             {{shared,
               "It looks as if each piece was counted once. Its counts in the two strings are multiplied."}},
         .working = spectrumWorking(pieces, gram)},
        {.id = "normalized",
         .prompt = sheetLine(
             R"(Give the cosine of the angle between $\varphi(s_1)$ and $\varphi(s_2)$, which is the normalised kernel.)"),
         .hint = sheetLine(
             "Divide the dot product by both lengths. Their squares are on the diagonal of the Gram matrix."),
         .answer = {cosine},
         .slips = {{{gram[1] / (gram[0] * gram[4])},
                    "The diagonal holds the squares of the lengths, so a root is missing."},
                   {{gram[1]}, "That is the kernel before it is normalised."}},
         .working = {
             {{"Normalise",
               {sheetLine(R"($\frac{K_{12}}{\sqrt{K_{11} K_{22}}} = \frac{#1}{\sqrt{#2 \cdot #3}} = #4$)",
                          {gram[1], gram[0], gram[4], cosine})}}}}}};
    return sheet;
}

} // namespace kernelscope
