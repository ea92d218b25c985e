#include "core/lesson/latex_reader.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <utility>

namespace kernelscope {

using namespace math;

namespace {

class LatexProseReader {
public:
    LatexProseReader(std::string_view text, const Filler& fill)
        : rest_(text), fill_(fill), reader_(rest_, fill, prose_.problems) {}

    Prose read() {
        while (!rest_.empty()) {
            if (reader_.skip("\n") || reader_.skip("\\\\")) {
                endParagraph();
            } else if (!(isAtStart() && (reader_.skip(" ") || reader_.skip("\t") || takeBullet())) &&
                       !takeList() && !takeFormula()) {
                takeWords();
            }
        }
        endParagraph();
        return std::move(prose_);
    }

private:
    bool isAtStart() const {
        return std::ranges::all_of(line_.atoms,
                                   [](const Atom& atom) { return atom.kind == Atom::Kind::Pause; });
    }

    bool isAtEndOfLine() const { return trimmed(rest_.substr(0, rest_.find('\n'))).empty(); }

    bool isBetweenWords() const {
        return line_.empty() || line_.atoms.back().text.empty() ||
               line_.atoms.back().kind == Atom::Kind::Bullet ||
               std::string_view(" (\"").find(line_.atoms.back().text.back()) != std::string_view::npos;
    }

    // A pause on a line of its own waits for the next paragraph.
    void endParagraph() {
        if (!isAtStart()) {
            prose_.paragraphs.push_back(std::exchange(line_, {}));
        }
        boldGroups_.clear();
        isBetweenStars_ = false;
    }

    void add(const Formula& more) { line_ += (isAtStart() ? words("") : Formula()) + more; }

    void addWords(std::string_view text) {
        const bool isBold = isBetweenStars_ || std::ranges::count(boldGroups_, true) > 0;
        add(compound(isBold ? Atom::Kind::BoldWords : Atom::Kind::Words, {}, text));
    }

    bool takeBullet() {
        const std::size_t digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
        std::string_view bullet = "•";
        if (digits > 0 && digits < 3 && rest_.substr(digits).starts_with(". ")) {
            bullet = rest_.substr(0, digits + 1);
            rest_.remove_prefix(digits + 2);
        } else if (!reader_.skip("- ") && !reader_.skip("* ") && !reader_.skip("• ")) {
            return false;
        }
        line_ += compound(Atom::Kind::Bullet, {}, bullet);
        return true;
    }

    bool takeList() {
        const bool counts = reader_.skip("\\begin{enumerate}");
        if (counts || reader_.skip("\\begin{itemize}") || reader_.skip("\\end{itemize}") ||
            reader_.skip("\\end{enumerate}")) {
            endParagraph();
            nextItem_ = counts ? 1 : 0;
            return true;
        }
        if (reader_.nextCommand() != "item") {
            return false;
        }
        endParagraph();
        reader_.skip("\\item");
        reader_.skip(" ");
        line_ += compound(Atom::Kind::Bullet, {}, nextItem_ > 0 ? std::to_string(nextItem_++) + "." : "•");
        return true;
    }

    /// Where `closing` is, leaving aside escaped signs.
    std::size_t find(std::string_view closing, std::size_t from) const {
        for (std::size_t k = from; k < rest_.size(); k += rest_[k] == '\\' ? 2 : 1) {
            if (rest_.substr(k).starts_with(closing)) {
                return k;
            }
        }
        return std::string_view::npos;
    }

    void addFormula(std::string_view source, bool isDisplay) {
        const Formula formula = LatexReader(source, fill_, prose_.problems).formula();
        if (isDisplay || (isAtStart() && isAtEndOfLine())) {
            endParagraph();
            line_ += space(0) + formula;
            endParagraph();
        } else {
            add(formula);
        }
    }

    bool takeFormula() {
        const std::string_view all = rest_;
        if (rest_.starts_with("\\begin{")) {
            const std::string closing = std::string("\\end").append(rest_.substr(6, rest_.find('}') - 5));
            const std::size_t end = std::min(find(closing, 0), rest_.size()) + closing.size();
            rest_.remove_prefix(std::min(end, rest_.size()));
            addFormula(all.substr(0, end), true);
            return true;
        }
        using Pair = std::pair<std::string_view, std::string_view>;
        for (const auto& [opening, closing] :
             {Pair("$$", "$$"), {"\\[", "\\]"}, {"\\(", "\\)"}, {"$", "$"}}) {
            if (!reader_.skip(opening)) {
                continue;
            }
            // A stray $ must not swallow the lines after it.
            const std::size_t end = find(closing, 0);
            const std::size_t lineEnd = rest_.find('\n');
            if (end != std::string_view::npos &&
                (opening != "$" || end < lineEnd || rest_.find("\\begin") < lineEnd)) {
                rest_.remove_prefix(end + closing.size());
                addFormula(all.substr(opening.size(), end), opening == "$$" || opening == "\\[");
            } else {
                prose_.problems.push_back(
                    translated("A %1 is not closed. Write \\$ for a dollar sign.", std::string(opening)));
                addWords(opening);
            }
            return true;
        }
        return false;
    }

    // A brace that belongs to no command is a sign like any other.
    void takeWords() {
        if (reader_.skip("\\textbf{") || reader_.skip("\\emph{") || reader_.skip("\\textit{") ||
            reader_.skip("\\alert{")) {
            boldGroups_.push_back(true);
        } else if (rest_.starts_with("**") &&
                   (isBetweenStars_ || (isBetweenWords() && rest_.find("**", 2) < rest_.find('\n')))) {
            reader_.skip("**");
            isBetweenStars_ = !isBetweenStars_;
        } else if (rest_.starts_with('\\')) {
            takeCommand();
        } else if (reader_.skip("{")) {
            addWords("{");
            boldGroups_.push_back(false);
        } else if (!boldGroups_.empty() && reader_.skip("}")) {
            addWords(boldGroups_.back() ? "" : "}");
            boldGroups_.pop_back();
        } else {
            const std::string_view text = rest_.substr(0, rest_.find_first_of("\n\\${}*", 1));
            rest_.remove_prefix(text.size());
            addWords(text);
        }
    }

    void takeCommand() {
        const std::string_view name = reader_.nextCommand();
        rest_.remove_prefix(name.size() + 1);
        if (name == "live") {
            add(reader_.live());
        } else if (name == "pause") {
            line_ += compound(Atom::Kind::Pause, {});
            reader_.skip(" ");
        } else if (name == "textbackslash") {
            addWords("\\");
            reader_.skip("{}");
        } else if (isEscapedSign(name)) {
            addWords(name);
        } else if (std::ranges::count(latexSymbols(), name, &LatexSymbol::name) > 0 || name == "frac" ||
                   name == "sqrt") {
            const std::string written = std::string("\\").append(name);
            prose_.problems.push_back(
                translated("%1 belongs in a formula, between two $.", inQuotes(written)));
            addWords(written);
        } else {
            add(reader_.unknown(name, {"live", "pause", "textbf", "emph", "item", "textbackslash"}));
        }
    }

    Prose prose_;
    std::string_view rest_; ///< `reader_` takes from its front too
    const Filler& fill_;
    LatexReader reader_;
    Formula line_;
    std::vector<bool> boldGroups_; ///< for each open brace, whether it began bold words
    bool isBetweenStars_ = false;
    int nextItem_ = 0; ///< 0 outside a numbered list
};

} // namespace

Prose readLatexProse(std::string_view text, const Filler& fill) {
    return LatexProseReader(text, fill).read();
}

} // namespace kernelscope
