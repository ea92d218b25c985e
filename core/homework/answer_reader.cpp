#include "core/homework/answer_reader.h"

#include "core/base/error.h"
#include "core/homework/answer_parser.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <set>

namespace kernelscope::typing {

namespace {

using Tokens = std::vector<Token>;

Tokens someTokens(std::string_view typed) {
    Tokens tokens = tokensOf(typed);
    if (tokens.size() == 1) {
        throw InputError(translated("No answer is given."));
    }
    return tokens;
}

// Whether the token at `i` is a comma with digits right beside it, and not that of 1/2,1/4.
bool mayBeDecimalComma(const Tokens& tokens, std::size_t i) {
    if (i == 0 || tokens[i].text != "," || tokens[i].followsSpace || !isWhole(tokens[i - 1])) {
        return false;
    }
    const Token& after = tokens[i + 1];
    return after.kind == Token::Kind::Number && !after.followsSpace &&
           after.text.find('.') == std::string::npos &&
           !(i > 1 && tokens[i - 2].kind == Token::Kind::Over && tokens[i + 2].kind == Token::Kind::Over);
}

enum class DecimalCommas {
    All,       ///< and the other commas have a space after them
    AfterZero, ///< at least two, as in 0,25,0,0,25
};

// Empty if the text is not written in this way.
Tokens withDecimalCommas(const Tokens& tokens, DecimalCommas which) {
    Tokens result;
    int count = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (mayBeDecimalComma(tokens, i) && isWhole(result.back()) &&
            (which == DecimalCommas::All || (result.back().text == "0" && tokens[i + 1].value != 0))) {
            Token& number = result.back();
            number.text.append(".").append(tokens[++i].text);
            const std::optional<double> value = parseNumber(number.text);
            if (!value) {
                return {};
            }
            number.value = *value;
            ++count;
            continue;
        }
        if (which == DecimalCommas::All && tokens[i].kind == Token::Kind::Comma &&
            !tokens[i + 1].followsSpace) {
            const Token::Kind next = tokens[i + 1].kind;
            if (next != Token::Kind::Name && next != Token::Kind::Open && next != Token::Kind::RowEnd) {
                return {};
            }
        }
        result.push_back(tokens[i]);
    }
    return count >= (which == DecimalCommas::All ? 1 : 2) ? result : Tokens();
}

// "(1,2)" and "w = (1,2)" are vectors, whatever is asked for.
bool holdsPair(const Tokens& tokens) {
    for (std::size_t i = 0; i + 5 < tokens.size(); ++i) {
        const Token::Kind after = tokens[i + 5].kind;
        if (tokens[i].kind == Token::Kind::Open && (i == 0 || tokens[i - 1].kind == Token::Kind::Equals) &&
            mayBeDecimalComma(tokens, i + 2) && tokens[i + 4].kind == Token::Kind::Close &&
            (after == Token::Kind::End || after == Token::Kind::Comma || after == Token::Kind::RowEnd ||
             after == Token::Kind::Name)) {
            return true;
        }
    }
    return false;
}

/// Reads a text in several ways, and keeps the reason of the first that fails.
class Readings {
public:
    explicit Readings(Variables variables) : variables_(variables) {}

    std::optional<Value> attempt(const Tokens& tokens, Spaces spaces) {
        try {
            return tokens.empty() ? std::nullopt : std::optional(valueOf(tokens, spaces, variables_));
        } catch (const UnclearAnswer& error) {
            reason_ = error.what();
            isUnclear_ = true;
        } catch (const InputError& error) {
            reason_ = reason_.empty() ? error.what() : reason_;
        }
        return std::nullopt;
    }

    const std::string& reason() const { return reason_; }
    bool isUnclear() const { return isUnclear_; }

private:
    Variables variables_;
    std::string reason_;
    bool isUnclear_ = false;
};

std::string unclearCommasText() {
    return translated("It is not clear which commas are decimal commas. Put a semicolon between the entries, "
                      "or use decimal points.");
}

std::string wrongCountText(AnswerForm form, std::size_t count, const std::set<std::size_t>& found) {
    const std::string side = countText(sideOf(count));
    std::string text = count == 1 ? translated("One number is wanted")
                       : form == AnswerForm::Matrix
                           ? translated("%1 entries are wanted, in %2 rows of %2", countText(count), side)
                           : translated("%1 entries are wanted", countText(count));
    return found.size() == 1 ? translated("%1, and this answer has %2.", text, countText(*found.begin()))
                             : text.append(".");
}

std::vector<double> numbersIn(const Value& value, AnswerForm form) {
    const std::size_t side = sideOf(value.entries.size());
    std::vector<std::string> indices(value.entries.size());
    std::ranges::transform(value.entries, indices.begin(), &Entry::index);
    const auto rowsHave = [&value](std::size_t length) {
        return std::ranges::count(value.rows, length) == std::ssize(value.rows);
    };
    if (form == AnswerForm::Matrix && indices.back().empty() && value.rows.size() > 1 && !rowsHave(side) &&
        !rowsHave(1)) {
        throw InputError(translated("The matrix has %1 rows, and each needs %1 entries.", countText(side)));
    }
    std::vector<double> numbers(indices.size());
    std::ranges::transform(orderOfLabels(indices, form), numbers.begin(),
                           [&value](std::size_t i) { return constantOf(value.entries[i].terms); });
    return numbers;
}

} // namespace

std::size_t sideOf(std::size_t entries) {
    return static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(entries))));
}

std::vector<std::size_t> orderOfLabels(std::span<const std::string> indices, AnswerForm form) {
    const std::size_t count = indices.size();
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    // A label before the first entry alone names the whole list.
    if (count < 2 || std::ranges::all_of(indices.subspan(1), &std::string::empty)) {
        return order;
    }
    const std::size_t side = sideOf(count);
    const bool startsAtZero =
        std::ranges::any_of(indices, [](const std::string& index) { return index == "0" || index == "00"; });
    const std::size_t first = startsAtZero ? 0 : 1;
    const auto indexAt = [=](std::size_t place) {
        return form == AnswerForm::Matrix
                   ? std::to_string(place / side + first).append(std::to_string(place % side + first))
                   : std::to_string(place + first);
    };
    std::vector<std::size_t> named(count);
    bool isInPlace = true;
    for (std::size_t place = 0; place < count; ++place) {
        named[place] = static_cast<std::size_t>(std::ranges::find(indices, indexAt(place)) - indices.begin());
        isInPlace = isInPlace && (indices[place].empty() || named[place] == place);
    }
    if (std::ranges::count(named, count) == 0) {
        return named;
    }
    if (!isInPlace) {
        throw InputError(translated("The labels do not name each entry once. Give the entries without "
                                    "labels, in the order of the question."));
    }
    return order;
}

std::vector<double> readNumbers(std::string_view typed, AnswerForm form, std::size_t count) {
    const Tokens plain = someTokens(typed);
    const Tokens decimal = holdsPair(plain) ? Tokens() : withDecimalCommas(plain, DecimalCommas::All);
    const Tokens crowded = withDecimalCommas(plain, DecimalCommas::AfterZero);
    using Way = std::pair<const Tokens*, Spaces>;
    // The ways of one line are equally likely, and a later line is tried only if none of them fits.
    const std::vector<std::vector<Way>> ways{{{&decimal, Spaces::Separate},
                                              {&plain, Spaces::Separate},
                                              {&decimal, Spaces::Multiply},
                                              {&plain, Spaces::Multiply}},
                                             {{&decimal, Spaces::MeanNothing}, {&plain, Spaces::MeanNothing}},
                                             {{&crowded, Spaces::Separate}}};
    Readings readings(Variables::Refused);
    std::set<std::size_t> counts;
    for (const std::vector<Way>& line : ways) {
        std::set<std::vector<double>> fitting;
        for (const auto& [tokens, spaces] : line) {
            const std::optional<Value> value = readings.attempt(*tokens, spaces);
            if (value && value->entries.size() == count) {
                fitting.insert(numbersIn(*value, form));
            } else if (value && (counts.empty() || spaces == Spaces::Separate)) {
                counts.insert(value->entries.size());
            }
        }
        if (fitting.size() > 1) {
            throw InputError(unclearCommasText());
        }
        if (!fitting.empty()) {
            return *fitting.begin();
        }
    }
    if (counts.empty() || readings.isUnclear()) {
        throw InputError(readings.reason());
    }
    std::string reason = wrongCountText(form, count, counts);
    for (std::size_t i = 0; count > 1 && *counts.rbegin() > count && i < plain.size(); ++i) {
        if (mayBeDecimalComma(plain, i)) {
            reason.append(" ").append(
                translated("If you use decimal commas, put a semicolon between the entries."));
            break;
        }
    }
    throw InputError(reason);
}

std::vector<Terms> readFeatures(std::string_view typed, std::size_t usualCount) {
    const Tokens plain = someTokens(typed);
    const Tokens decimal = withDecimalCommas(plain, DecimalCommas::All);
    Readings readings(Variables::Allowed);
    const auto read = [&](const Tokens& tokens) -> std::optional<Value> {
        std::optional<Value> joined = readings.attempt(tokens, Spaces::MeanNothing);
        if (joined && (joined->isList() || usualCount == 1)) {
            return joined;
        }
        // Without commas, a space may be a product or may separate two features.
        std::optional<Value> spaced = readings.attempt(tokens, Spaces::Separate);
        if (spaced && spaced->isList() && spaced->entries.size() != usualCount) {
            throw InputError(
                translated("It is not clear where each feature ends. Put a comma and a space between them."));
        }
        return spaced ? spaced : joined;
    };
    std::optional<Value> value = read(decimal);
    if (!value || (!value->isList() && usualCount > 1)) {
        for (std::size_t i = 0; i < plain.size(); ++i) {
            const bool followsExponent = i > 1 && plain[i - 2].kind == Token::Kind::Power;
            if (decimal.empty() && mayBeDecimalComma(plain, i) && !followsExponent &&
                plain[i + 1].text.size() > 1) {
                throw InputError(unclearCommasText());
            }
        }
        value = read(plain);
    }
    if (!value) {
        throw InputError(readings.reason());
    }
    std::vector<Terms> features(value->entries.size());
    std::ranges::transform(value->entries, features.begin(), &Entry::terms);
    return features;
}

} // namespace kernelscope::typing
