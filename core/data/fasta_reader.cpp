#include "core/data/item_list.h"
#include "core/data/row_scanner.h"
#include "core/text/translation.h"
#include "core/text/words.h"

namespace kernelscope {

namespace {

/// Moves past blank lines, and the comments that begin with a semicolon. False at the end.
bool findFastaLine(RowScanner& scanner) {
    while (scanner.findRow()) {
        if (!trimmed(scanner.peekLine()).starts_with(';')) {
            return true;
        }
        scanner.skipLine();
    }
    return false;
}

// In DNA and RNA, small letters only mark repeats. A few letters may be codes for an uncertain base.
bool raiseNucleotides(std::vector<std::string>& sequences) {
    const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
    std::size_t letters = 0;
    std::size_t bases = 0;
    bool hasSmall = false;
    for (const std::string& sequence : sequences) {
        for (const char c : sequence) {
            bases += std::string_view("ACGTUN-acgtun").find(c) != std::string_view::npos ? 1 : 0;
            hasSmall = hasSmall || isSmall(c);
        }
        letters += sequence.size();
    }
    if (!hasSmall || 10 * bases < 9 * letters) {
        return false;
    }
    for (std::string& sequence : sequences) {
        std::ranges::transform(sequence, sequence.begin(), [isSmall](char c) {
            return isSmall(c) ? static_cast<char>(c - 'a' + 'A') : c;
        });
    }
    return true;
}

} // namespace

bool looksLikeFasta(std::string_view text) {
    RowScanner scanner(text);
    return findFastaLine(scanner) && trimmed(scanner.peekLine()).starts_with('>');
}

ItemList readFasta(std::string_view text) {
    ItemList list{ItemKind::String};
    std::vector<std::string> sequences;
    std::vector<std::size_t> lines;
    for (RowScanner scanner(text); findFastaLine(scanner); scanner.skipLine()) {
        const std::string_view line = trimmed(scanner.peekLine());
        if (line.starts_with('>')) {
            const std::string_view heading = line.substr(1);
            list.classes.emplace_back(heading.substr(heading.find_last_of(" \t") + 1));
            sequences.emplace_back();
            lines.push_back(scanner.line());
        } else if (sequences.empty()) {
            failAt(scanner.line(), translated("a sequence must follow a line that begins with >."));
        } else {
            std::ranges::copy_if(line, std::back_inserter(sequences.back()),
                                 [](char c) { return c != ' ' && c != '\t'; });
        }
    }
    if (raiseNucleotides(sequences)) {
        list.notes.emplace_back(translated("The small letters of the nucleotides were read as capitals."));
    }
    for (std::size_t i = 0; i < sequences.size(); ++i) {
        try {
            sequences[i].shrink_to_fit();
            list.items.push_back(makeItem(std::move(sequences[i])));
        } catch (const InputError& error) {
            failAt(lines[i], error.what());
        }
    }
    return list;
}

} // namespace kernelscope
