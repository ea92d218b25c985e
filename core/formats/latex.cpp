#include "core/formats/latex.h"

#include "core/analysis/hand_solution.h"
#include "core/kernels/gram_matrix.h"
#include "core/lesson/latex_symbols.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"
#include "core/training/vote.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <map>
#include <utility>

namespace kernelscope {

namespace {

constexpr std::size_t mostMatrixRows = 20;
constexpr std::size_t mostTableRows = 300;

/// Calls `visit` with each character's UTF-8 bytes and its code point.
template <class Visitor>
void forEachCharacter(std::string_view text, Visitor visit) {
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::size_t length =
            std::clamp<std::size_t>(static_cast<std::size_t>(std::countl_one(lead)), 1, text.size());
        char32_t code = length == 1 ? lead : lead & (0xFFU >> (length + 1));
        for (const char c : text.substr(1, length - 1)) {
            code = code << 6U | (static_cast<unsigned char>(c) & 0x3FU);
        }
        visit(text.substr(0, length), code);
        text.remove_prefix(length);
    }
}

/// Empty for a character that has no command.
std::string mathSymbol(std::string_view bytes, char32_t code) {
    static const std::map<char32_t, const char*> symbols{
        {U'α', "\\alpha "},  {U'β', "\\beta "}, {U'γ', "\\gamma "}, {U'ε', "\\varepsilon "},
        {U'λ', "\\lambda "}, {U'ν', "\\nu "},   {U'σ', "\\sigma "}, {U'φ', "\\varphi "},
        {U'ω', "\\omega "},  {U'∫', "\\int "},  {U'ρ', "\\rho "},   {U'Σ', "\\sum "},
        {U'−', "-"},         {U'·', "\\cdot "}, {U'×', "\\times "}, {U'‖', "\\|"},
        {U'∞', "\\infty "},  {U'≤', "\\le "},   {U'≥', "\\ge "},    {U'²', "^2"},
        {U'¹', "^1"},        {U'⁻', "^-"},      {U'₁', "_1"},       {U'₂', "_2"},
        {U'θ', "\\theta "},  {U'⁰', "^0"},      {U'³', "^3"},       {U'⁴', "^4"},
        {U'⁵', "^5"},        {U'⁶', "^6"},      {U'⁷', "^7"},       {U'⁸', "^8"},
        {U'⁹', "^9"}};
    if (const auto found = symbols.find(code); found != symbols.end()) {
        return found->second;
    }
    const auto named = std::ranges::find(latexSymbols(), bytes, &LatexSymbol::text);
    return code < 0x7F || named == latexSymbols().end() ? ""
                                                        : std::string("\\").append(named->name).append(" ");
}

std::string mathText(std::string_view text) {
    std::string result;
    forEachCharacter(text, [&result](std::string_view bytes, char32_t code) {
        const std::string symbol = mathSymbol(bytes, code);
        result += std::string_view("{}%&#$").find(bytes) != std::string_view::npos ? "\\" : "";
        result += symbol.empty() ? bytes : std::string_view(symbol);
    });
    return result;
}

std::string rowLatex(const Formula& row);

std::string gridLatex(const Atom& grid, const char* environment) {
    std::string cells;
    for (const Formula& row : grid.parts) {
        cells += &row == grid.parts.data() ? "" : " \\\\ ";
        for (const Atom& cell : row.atoms) {
            cells.append(&cell == row.atoms.data() ? "" : " & ").append(rowLatex(cell.parts.front()));
        }
    }
    return filled(R"(\begin{%1}%2\end{%1})", std::array{std::string(environment), cells});
}

std::string fenceLatex(std::string_view fence) {
    return fence.empty() ? "." : mathText(fence);
}

// Only slides have other kinds of atom than these.
std::string baseLatex(const Atom& atom) {
    using enum Atom::Kind;
    const std::string text = mathText(atom.text);
    switch (atom.kind) {
    case Vector:
        return "\\boldsymbol{\\mathbf{" + text + "}}";
    case Root:
        return "\\sqrt{" + text + "}";
    case Radical:
        return "\\sqrt{" + rowLatex(atom.parts.front()) + "}";
    case Words:
        return "\\text{" + latexText(atom.text) + "}";
    case Operator:
        return " " + text + " ";
    case Number:
        return rowLatex(atom.parts.front());
    case Fraction:
    case SmallFraction:
        return (atom.kind == Fraction ? "\\frac{" : "\\tfrac{") + rowLatex(atom.parts.front()) + "}{" +
               rowLatex(atom.parts.back()) + "}";
    case Fenced:
        return "\\left" + fenceLatex(atom.text) + rowLatex(atom.parts.front()) + "\\right" +
               fenceLatex(atom.closing);
    case Group:
        return filled("{%1}", std::array{rowLatex(atom.parts.front())});
    case Space:
        return atom.value > 0.5 ? "\\quad " : "\\,";
    case Matrix:
    case Cases:
        return gridLatex(atom, "matrix");
    case Aligned:
        return gridLatex(atom, "aligned");
    default:
        break;
    }
    const bool isName =
        atom.kind == Upright && std::ranges::any_of(atom.text, [](char c) { return c >= 'a' && c <= 'z'; });
    return isName ? "\\operatorname{" + text + "}" : text;
}

std::string rowLatex(const Formula& row) {
    std::string result;
    for (const Atom& atom : row.atoms) {
        result += baseLatex(atom);
        result += atom.subscript.empty() ? "" : "_{" + rowLatex(atom.subscript) + "}";
        result += atom.superscript.empty() ? "" : "^{" + rowLatex(atom.superscript) + "}";
    }
    return result;
}

std::string inMath(double value) {
    return "$" + latexOf(math::number(value)) + "$";
}

std::string fitted(const std::string& math) {
    return "\\fitted{" + math + "}\n\n";
}

std::string table(const std::string& columns, const std::string& head, const std::string& rows) {
    return "\\begin{longtable}{" + columns + "}\n" + head + " \\\\ \\hline\n" + rows + "\\end{longtable}\n\n";
}

std::string correlationCells(const Correlates& correlates, std::size_t point) {
    return " & " + inMath(correlates.atPoints[point].x2) + " & " + inMath(correlates.coef[point].x1) + " & " +
           inMath(correlates.coef[point].x2);
}

std::string pointsTable(const Run& run, const Snapshot* snapshot) {
    const Dataset& data = run.scene.data;
    if (data.size() > mostTableRows) {
        return "The " + countText(data.size(), "point", "points") + " are too many to list.\n\n";
    }
    const auto axis = [&data](std::size_t k) {
        return data.axisNames()[k].empty() ? "$x_" + std::to_string(k + 1) + "$ "
                                           : latexText(data.axisNames()[k]);
    };
    const Weights* weights = snapshot != nullptr ? snapshot->weights.get() : nullptr;
    const Correlates* correlates = snapshot != nullptr ? snapshot->correlates.get() : nullptr;
    std::string rows;
    for (std::size_t i = 0; i < data.size(); ++i) {
        const Point& point = data.points()[i];
        constexpr std::size_t mostLetters = 40;
        const std::string where = point.item ? latexText(itemText(*point.item, mostLetters))
                                             : "$" + latexOf(math::decimal(point.position.x1)) + "$ & $" +
                                                   latexOf(math::decimal(point.position.x2)) + "$";
        rows += std::to_string(i + 1) + " & " + where + " & " + latexText(data.classes()[point.classIndex]) +
                (weights != nullptr ? " & " + inMath(weights->shown(i)) : "") +
                (snapshot != nullptr ? " & " + inMath(snapshot->f[i]) : "") +
                (correlates != nullptr ? correlationCells(*correlates, i) : "") + " \\\\\n";
    }
    std::string head = "$i$ & " + (data.hasItems() ? "item" : axis(0) + " & " + axis(1)) + " & class";
    if (weights != nullptr) {
        head += run.rules.showsAlpha() ? " & $\\alpha_i$" : " & coef$_i$";
    }
    if (correlates != nullptr) {
        return table("rrrlrrrr", head + R"( & $f(x_1)$ & $g(x_2)$ & $\alpha_i$ & $\beta_i$)", rows) +
               fitted("\\rho = " + latexOf(math::decimal(correlates->rho)) +
                      ", \\quad b_1 = " + latexOf(math::decimal(correlates->f.bias())) +
                      ", \\quad b_2 = " + latexOf(math::decimal(correlates->g.bias())));
    }
    return table(data.hasItems() ? "rllrr" : "rrrlrr",
                 head + (snapshot != nullptr ? " & $f(\\mathbf{x}_i)$" : ""), rows);
}

std::string matrices(const Run& run) {
    const std::size_t n = run.set->size();
    if (n == 0 || !run.set->matrix || !run.scene.learner.type().usesKernel ||
        run.verdict.outcome == Outcome::NotFinite) {
        return {};
    }
    if (n > mostMatrixRows) {
        return "The Gram matrix is left out: a page holds " + countText(mostMatrixRows, "row", "rows") +
               " of it.\n\n";
    }
    const auto matrix = sceneMatrix(run.scene);
    const auto written = [&](bool folded) {
        std::string text = "\\begin{pmatrix}\n";
        for (std::size_t k = 0; k < n * n; ++k) {
            const double sign = folded ? run.set->labels[k / n] * run.set->labels[k % n] : 1;
            text +=
                latexOf(math::number(sign * matrix->at(k / n, k % n))) + (k % n + 1 < n ? " & " : " \\\\\n");
        }
        return text + "\\end{pmatrix}";
    };
    return fitted("K = " + written(false)) +
           (run.rules.classifies() ? fitted("\\tilde{K} = (y_i y_j K_{ij}) = " + written(true)) : "");
}

std::string headingOf(const Formula& title) {
    std::string text;
    for (const Atom& atom : title.atoms) {
        text += atom.kind == Atom::Kind::Words ? latexText(atom.text)
                                               : "$" + std::string(trimmed(latexOf({{atom}}))) + "$";
    }
    return text;
}

std::string stepsTable(const Story& story, std::size_t lastStep) {
    const std::vector<FieldName> columns = story.traceColumns();
    std::string head = "step";
    std::string alignments = "r";
    std::string rows;
    std::size_t step = 0;
    story.trace(std::min(lastStep, mostTableRows), [&](const std::vector<ReportValue>& values) {
        rows += std::to_string(++step);
        for (std::size_t k = 0; k < columns.size(); ++k) {
            if (columns[k].title.empty()) {
                continue;
            }
            rows += " & " + valueText(values[k], {inMath, 2, "\\dots"});
            // A column of remarks needs no heading.
            if (step == 1) {
                head +=
                    " & " +
                    (std::holds_alternative<std::string_view>(values[k]) ? "" : headingOf(columns[k].title));
                alignments += std::holds_alternative<double>(values[k]) ? "r" : "l";
            }
        }
        rows += " \\\\\n";
    });
    return (rows.empty() ? "" : "{\\small\n" + table(alignments, head, rows) + "}\n") +
           (lastStep > mostTableRows ? "These are the first " + countText(mostTableRows) + " of " +
                                           countText(lastStep, "step", "steps") + ".\n\n"
                                     : "");
}

std::string kernelSentence(const Scene& scene) {
    if (!scene.learner.type().usesKernel) {
        return ", which uses no kernel.\n\n";
    }
    return ", and the kernel\n" + fitted("k(\\mathbf{x}, \\mathbf{z}) = " + latexOf(scene.kernel.formula()));
}

std::string body(const RunPointer& pointer, std::size_t wantedStep) {
    const Run& run = *pointer;
    std::string text = latexText(run.verdict.message()) + "\n\n";
    if (!run.hasModel()) {
        return text + pointsTable(run, nullptr) + (run.pairs.empty() ? matrices(run) : "");
    }
    const Snapshot snapshot = snapshotAt(run, wantedStep);
    return text + pointsTable(run, &snapshot) + matrices(*runAt(pointer, snapshot.step)) +
           stepsTable(*run.story, snapshot.step) +
           (snapshot.step < run.stepCount() ? "After step " + countText(snapshot.step) + ":\n"
                                            : "The model:\n") +
           fitted(latexOf(run.story->formula(snapshot)));
}

std::string preamble() {
    return R"(\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\usepackage[margin=2cm]{geometry}
\usepackage{amsmath,graphicx,longtable}
\setcounter{MaxMatrixCols}{)" +
           std::to_string(mostMatrixRows) + R"(}
\setlength{\parindent}{0pt}
% A display that shrinks to the line if it must.
\newcommand{\fitted}[1]{\sbox0{$\displaystyle #1$}\[\ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi\]}
\begin{document}

)";
}

// A line may break after an operator, as usual, and after a comma too.
std::string breakable(const Formula& formula) {
    std::string text;
    for (const Atom& atom : formula.atoms) {
        text += rowLatex({{atom}});
        text += atom.text.ends_with(", ") ? "\\allowbreak " : "";
    }
    return text;
}

std::string paragraphOf(const Formula& given) {
    const Formula line = math::stacked(given);
    if (!line.isProse()) {
        const bool hasMatrix = std::ranges::any_of(line.atoms, [](const Atom& atom) {
            return atom.kind == Atom::Kind::Fenced &&
                   atom.parts.front().atoms.front().kind == Atom::Kind::Matrix;
        });
        return hasMatrix ? fitted(rowLatex(line)) : filled("\\worked{%1}\n\n", std::array{breakable(line)});
    }
    std::string text;
    Formula pending;
    const auto endFormula = [&] {
        if (!pending.empty()) {
            text.append("$").append(breakable(std::exchange(pending, {}))).append("$");
        }
    };
    for (const Atom& atom : line.atoms) {
        if (atom.kind == Atom::Kind::Words) {
            endFormula();
            text += latexText(atom.text);
        } else {
            pending.atoms.push_back(atom);
        }
    }
    endFormula();
    return text + "\n\n";
}

std::string sectionOf(const Card& card) {
    std::string text = filled("\\subsection*{%1}\n", std::array{latexText(card.title)});
    for (const Formula& line : card.lines) {
        text += paragraphOf(line);
    }
    return text;
}

} // namespace

std::string latexText(std::string_view text) {
    std::string result;
    forEachCharacter(text, [&result](std::string_view bytes, char32_t code) {
        if (code < ' ' || code == 0x7F) {
            result += ' ';
        } else if (code < 0x7F) {
            // Braces also keep -- and '' from turning into ligatures, and [ or * from being read after \\.
            const bool special =
                std::string_view("\\{}$&#^_%~<>|\"`'-[*").find(bytes) != std::string_view::npos;
            result += special ? "{\\symbol{" + std::to_string(code) + "}}" : std::string(bytes);
        } else if (const std::string symbol = mathSymbol(bytes, code); !symbol.empty()) {
            result.append("${}").append(symbol).append("$");
        } else if (code >= 0xC0 && code <= 0xFF) {
            result += bytes;
        } else {
            std::array<char, 8> hex{};
            result +=
                "{[U+" +
                std::string(hex.data(),
                            std::to_chars(hex.data(), hex.data() + hex.size(), std::uint32_t{code}, 16).ptr) +
                "]}";
        }
    });
    return result;
}

std::string latexOf(const Formula& formula) {
    return rowLatex(math::stacked(formula));
}

std::string latexDocument(const std::vector<RunPointer>& runs, std::size_t step) {
    std::string text = preamble();
    for (const RunPointer& run : runs) {
        text += run == runs.front() ? "" : "\\section*{Beside it}\n";
        text += "The learner is \\texttt{" + latexText(run->scene.learner.text()) + "}" +
                kernelSentence(run->scene) + body(run, step);
        for (const auto& pair : run->pairs) {
            text += "\\subsection*{" + latexText(pairName(run->scene.data, pair->scene.data.sides())) +
                    "}\n" + body(pair, pair->stepCount());
        }
    }
    return text + "\\end{document}\n";
}

std::string latexSolution(const std::vector<RunPointer>& runs) {
    std::string text = preamble() + R"(\raggedright
\setlength{\parskip}{5pt}
% A formula that goes on over as many lines as it needs.
\newcommand{\worked}[1]{{\leftskip2em\hangindent2em\lineskiplimit3pt\lineskip3pt$#1$\par}}

)";
    for (const RunPointer& run : runs) {
        text += run == runs.front() ? "" : "\\section*{Beside it}\n";
        text += sectionOf(handAnswer(*run));
        for (const SolutionPart& part : handSolution(*run)) {
            text += sectionOf(part.card);
        }
    }
    return text + "\\end{document}\n";
}

} // namespace kernelscope
