#include "core/lesson/latex_symbols.h"

#include "core/text/utf8.h"

#include <algorithm>
#include <vector>

namespace kernelscope {

namespace {

// Unicode has some of each alphabet's letters elsewhere, and leaves gaps for them.
std::string styledLetter(std::string_view letter, char32_t first, std::string_view gaps,
                         std::u32string_view elsewhere) {
    if (letter.size() != 1 || letter[0] < 'A' || letter[0] > 'Z') {
        return std::string(letter);
    }
    const std::size_t gap = gaps.find(letter[0]);
    return utf8Of(std::u32string(
        1, gap == std::string_view::npos ? first + static_cast<char32_t>(letter[0] - 'A') : elsewhere[gap]));
}

} // namespace

std::span<const LatexSymbol> latexSymbols() {
    using enum LatexSymbol::Role;
    // clang-format off
    static const std::vector<LatexSymbol> symbols{
        {"coloneqq", ":=", Relation},
        {"alpha", "α", Letter}, {"beta", "β", Letter}, {"gamma", "γ", Letter}, {"delta", "δ", Letter},
        {"epsilon", "ϵ", Letter}, {"varepsilon", "ε", Letter}, {"zeta", "ζ", Letter}, {"eta", "η", Letter},
        {"theta", "θ", Letter}, {"vartheta", "ϑ", Letter}, {"iota", "ι", Letter}, {"kappa", "κ", Letter},
        {"lambda", "λ", Letter}, {"mu", "μ", Letter}, {"nu", "ν", Letter}, {"xi", "ξ", Letter},
        {"pi", "π", Letter}, {"rho", "ρ", Letter}, {"sigma", "σ", Letter}, {"tau", "τ", Letter},
        {"upsilon", "υ", Letter}, {"phi", "ϕ", Letter}, {"varphi", "φ", Letter}, {"chi", "χ", Letter},
        {"psi", "ψ", Letter}, {"omega", "ω", Letter}, {"ell", "ℓ", Letter}, {"Gamma", "Γ", Plain},
        {"Delta", "Δ", Plain}, {"Theta", "Θ", Plain}, {"Lambda", "Λ", Plain}, {"Xi", "Ξ", Plain},
        {"Pi", "Π", Plain}, {"Sigma", "Σ", Plain}, {"Phi", "Φ", Plain}, {"Psi", "Ψ", Plain},
        {"Omega", "Ω", Plain}, {"infty", "∞", Plain}, {"partial", "∂", Plain}, {"nabla", "∇", Plain},
        {"top", "⊤", Plain}, {"prime", "′", Plain}, {"forall", "∀", Plain}, {"exists", "∃", Plain},
        {"emptyset", "∅", Plain}, {"dots", "…", Plain}, {"ldots", "…", Plain}, {"cdots", "⋯", Plain},
        {"vdots", "⋮", Plain}, {"ddots", "⋱", Plain}, {"langle", "⟨", Plain}, {"rangle", "⟩", Plain},
        {"lVert", "‖", Plain}, {"rVert", "‖", Plain}, {"Vert", "‖", Plain}, {"|", "‖", Plain},
        {"lvert", "|", Plain}, {"rvert", "|", Plain}, {"vert", "|", Plain}, {"lfloor", "⌊", Plain},
        {"rfloor", "⌋", Plain}, {"lceil", "⌈", Plain}, {"rceil", "⌉", Plain}, {"{", "{", Plain},
        {"}", "}", Plain}, {"lbrace", "{", Plain}, {"rbrace", "}", Plain}, {"%", "%", Plain},
        {"$", "$", Plain}, {"&", "&", Plain}, {"#", "#", Plain}, {"_", "_", Plain}, {"star", "⋆", Plain},
        {"le", "≤", Relation}, {"leq", "≤", Relation}, {"ge", "≥", Relation}, {"geq", "≥", Relation},
        {"ne", "≠", Relation}, {"neq", "≠", Relation}, {"approx", "≈", Relation}, {"equiv", "≡", Relation},
        {"sim", "∼", Relation}, {"propto", "∝", Relation}, {"ll", "≪", Relation}, {"gg", "≫", Relation},
        {"in", "∈", Relation}, {"notin", "∉", Relation}, {"subset", "⊂", Relation},
        {"subseteq", "⊆", Relation}, {"perp", "⊥", Relation}, {"succeq", "⪰", Relation},
        {"mid", "|", Relation}, {"to", "→", Relation}, {"rightarrow", "→", Relation},
        {"gets", "←", Relation}, {"leftarrow", "←", Relation}, {"mapsto", "↦", Relation},
        {"Rightarrow", "⇒", Relation}, {"implies", "⇒", Relation}, {"Leftrightarrow", "⇔", Relation},
        {"iff", "⇔", Relation}, {"pm", "±", Binary}, {"mp", "∓", Binary}, {"times", "×", Binary},
        {"cdot", "·", Binary}, {"div", "÷", Binary}, {"circ", "∘", Binary}, {"ast", "∗", Binary},
        {"cup", "∪", Binary}, {"cap", "∩", Binary}, {"setminus", "∖", Binary}, {"otimes", "⊗", Binary},
        {"exp", "exp", Function}, {"log", "log", Function}, {"ln", "ln", Function},
        {"sin", "sin", Function}, {"cos", "cos", Function}, {"tan", "tan", Function},
        {"tanh", "tanh", Function}, {"sgn", "sgn", Function}, {"sign", "sign", Function},
        {"det", "det", Function}, {"dim", "dim", Function}, {"arg", "arg", Function},
        {"Pr", "Pr", Function}, {"sum", "∑", Large}, {"prod", "∏", Large}, {"int", "∫", Large},
        {"min", "min", Large}, {"max", "max", Large}, {"lim", "lim", Large}, {"sup", "sup", Large},
        {"inf", "inf", Large}, {"argmin", "argmin", Large}, {"argmax", "argmax", Large},};
    // clang-format on
    return symbols;
}

LatexSymbol::Role roleOfCharacter(std::string_view character) {
    using enum LatexSymbol::Role;
    const char c = character.size() == 1 ? character[0] : '\0';
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
        return Letter;
    }
    if (c == '=' || c == '<' || c == '>') {
        return Relation;
    }
    if (c == '+' || character == "−") {
        return Binary;
    }
    const auto symbol = std::ranges::find(latexSymbols(), character, &LatexSymbol::text);
    return symbol == latexSymbols().end() ? Plain : symbol->role;
}

std::string blackboardLetter(std::string_view letter) {
    return styledLetter(letter, 0x1D538, "CHNPQRZ", U"ℂℍℕℙℚℝℤ");
}

std::string scriptLetter(std::string_view letter) {
    return styledLetter(letter, 0x1D49C, "BEFHILMR", U"ℬℰℱℋℐℒℳℛ");
}

} // namespace kernelscope
