#include "core/base/error.h"
#include "core/homework/answer_reader.h"
#include "core/homework/answer_tokens.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <iterator>
#include <optional>

namespace kernelscope::typing {

namespace {

constexpr std::string_view wordSeparators = " \n,;/|.!()[]{}'";

bool isWithinWord(std::string_view text, std::size_t i) {
    const auto isPart = [](char c) { return isLetter(c) || isDigit(c); };
    return i > 0 && i < text.size() &&
           ((isPart(text[i - 1]) && isPart(text[i])) ||
            (isDigit(text[i - 1]) && text[i] == '.' && i + 1 < text.size() && isDigit(text[i + 1])));
}

// How much of the front of `text` spells `word`, or 0. Spaces and hyphens within the word may differ.
std::size_t lengthSpelling(std::string_view text, std::string_view word) {
    std::size_t i = 0;
    for (std::size_t k = 0; k < word.size(); ++k) {
        const bool isGap = word[k] == ' ' || (word[k] == '-' && k > 0 && isLetter(word[k - 1]));
        const bool allowsSpace =
            isGap ||
            (k > 0 && (word[k] == '<' || word[k] == '=' || word[k - 1] == '<' || word[k - 1] == '='));
        while (allowsSpace && i < text.size() && (text[i] == ' ' || (isGap && text[i] == '-'))) {
            ++i;
        }
        if (!isGap && (i == text.size() || lowered(text[i]) != lowered(word[k]))) {
            return 0;
        }
        i += isGap ? 0 : 1;
    }
    return isWithinWord(text, i) ? 0 : i;
}

// The length of "x1:", "point 2 =", "α3 is", "1." or "b)" at the front, or 0.
std::size_t lengthOfLabel(std::string_view text, bool startsWithChoice) {
    std::size_t end = std::min({text.find_first_of(" \n,;:="), text.find("→"), text.size()});
    const std::size_t name = end;
    while (end < text.size() && (text[end] == ' ' || (!startsWithChoice && isDigit(text[end])))) {
        ++end;
    }
    for (const std::string_view mark : {":", "=", "→", "is "}) {
        if (text.substr(end).starts_with(mark)) {
            return end + mark.size();
        }
    }
    if (startsWithChoice || name < 2) {
        return 0;
    }
    const bool isNumbering =
        name == 2 && (text[1] == ')' || text[1] == '.') && (isLetter(text[0]) || isDigit(text[0]));
    const bool isPoint = name <= 3 && lowered(text[0]) == 'x' && isDigit(text[name - 1]);
    return isNumbering || isPoint ? name : 0;
}

struct ChoiceSpelling {
    std::string text;
    std::size_t choice = 0;
};

std::vector<ChoiceSpelling> spellingsOf(std::span<const AnswerWord> choices) {
    std::vector<ChoiceSpelling> spellings;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        spellings.push_back({plainSpelling(choices[i].name), i});
        for (const std::string& synonym : choices[i].synonyms) {
            spellings.push_back({plainSpelling(synonym), i});
        }
    }
    return spellings;
}

std::string unknownWordText(std::string_view rest, std::span<const AnswerWord> choices) {
    std::vector<std::string_view> names(choices.size());
    std::ranges::transform(choices, names.begin(), &AnswerWord::name);
    return translated("%1 is not understood. Use only %2.",
                      inQuotes(rest.substr(0, rest.find_first_of(" \n,;", 1))), alternativesText(names));
}

} // namespace

std::vector<double> readWords(std::string_view typed, std::span<const AnswerWord> choices,
                              std::size_t count) {
    const std::string plain = plainSpelling(typed);
    const std::vector<ChoiceSpelling> spellings = spellingsOf(choices);
    std::vector<double> words;
    std::vector<std::string> indices;
    std::string index;
    for (std::string_view rest = plain; !rest.empty();) {
        std::size_t length = 0;
        std::size_t choice = 0;
        for (const ChoiceSpelling& spelling : spellings) {
            if (const std::size_t spelt = lengthSpelling(rest, spelling.text); spelt > length) {
                length = spelt;
                choice = spelling.choice;
            }
        }
        const bool startsNumber = rest.size() > 1 && isDigit(rest[1]);
        const bool isSeparator = wordSeparators.find(rest[0]) != std::string_view::npos ||
                                 (rest[0] == '<' && rest.size() == plain.size()) || rest == ">" ||
                                 (rest[0] == '-' && !startsNumber);
        // After "a)", "c)" is a label even if C is a choice.
        const bool isChoice = length > 0 && !(plain.starts_with("a)") && rest.substr(1).starts_with(") "));
        const std::size_t label = isSeparator ? 0 : lengthOfLabel(rest, isChoice);
        if (label > length) {
            index.clear();
            std::ranges::copy_if(rest.substr(0, label), std::back_inserter(index), isDigit);
            length = label;
        } else if (length > 0) {
            words.push_back(static_cast<double>(choice));
            indices.push_back(index);
            index.clear();
        } else {
            length = isSeparator ? 1 : lengthSpelling(rest, "and");
        }
        if (length == 0) {
            throw InputError(unknownWordText(rest, choices));
        }
        rest.remove_prefix(length);
    }
    if (words.empty()) {
        throw InputError(translated("No answer is given."));
    }
    if (words.size() != count) {
        throw InputError(
            count == 1 ? translated("One word is wanted, and this answer has %1.", countText(words.size()))
                       : translated("%1 words are wanted, and this answer has %2.", countText(count),
                                    countText(words.size())));
    }
    std::vector<double> ordered(count);
    std::ranges::transform(orderOfLabels(indices, AnswerForm::Words), ordered.begin(),
                           [&words](std::size_t i) { return words[i]; });
    return ordered;
}

} // namespace kernelscope::typing
