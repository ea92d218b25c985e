#include "core/homework/answer_reader.h"
#include "core/homework/marking.h"
#include "core/homework/tolerance.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

std::string typedSize(double size) {
    if (typing::countsAsZero(size)) {
        return "0";
    }
    if (const std::optional<std::string> exact = fractionOrRootText(size)) {
        return *exact;
    }
    constexpr int largestDenominator = 2000;
    for (int below = 1; below <= largestDenominator; ++below) {
        const double above = std::round(size * below);
        if (above >= 1 && std::abs(size * below - above) <= 1e-9) {
            return below == 1 ? roundTripText(above)
                              : roundTripText(above).append("/").append(std::to_string(below));
        }
    }
    return roundTripText(roundedToDigits(size, 5));
}

std::string typedNumber(double value) {
    return std::string(value < 0 && !typing::countsAsZero(value) ? "-" : "")
        .append(typedSize(std::abs(value)));
}

std::string typedFeature(const Feature& feature) {
    const double factor = std::sqrt(feature.weight);
    std::string text =
        fractionOrRootText(factor).value_or(std::string("√(").append(typedSize(feature.weight)).append(")"));
    if (text == "1" && feature.monomial.degree() > 0) {
        text.clear();
    }
    for (const auto& [name, power] :
         {std::pair("x1", feature.monomial.power1), std::pair("x2", feature.monomial.power2)}) {
        if (power > 0) {
            text.append(text.empty() ? "" : " ").append(name);
        }
        if (power > 1) {
            text.append("^").append(std::to_string(power));
        }
    }
    return text;
}

std::string typedList(const std::vector<std::string>& entries, AnswerForm form) {
    const bool isMatrix = form == AnswerForm::Matrix;
    const bool isBare = form == AnswerForm::Number || form == AnswerForm::Words;
    const std::size_t side = typing::sideOf(entries.size());
    std::string text = isBare ? "" : isMatrix ? "[" : "(";
    for (std::size_t i = 0; i < entries.size(); ++i) {
        text.append(i == 0 ? "" : isMatrix && i % side == 0 ? "; " : ", ").append(entries[i]);
    }
    return text.append(isBare ? "" : isMatrix ? "]" : ")");
}

} // namespace

std::string answerText(const Question& question) {
    const bool isMap = question.form == AnswerForm::FeatureMap;
    std::vector<std::string> entries(isMap ? question.features.size() : question.answer.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[i] = isMap ? typedFeature(question.features[i])
                     : question.form == AnswerForm::Words
                         ? question.choices.at(static_cast<std::size_t>(question.answer[i])).name
                         : typedNumber(question.answer[i]);
    }
    return typedList(entries, question.form);
}

std::string typingAdvice(const Question& question) {
    const std::size_t count = question.answer.size();
    switch (question.form) {
    case AnswerForm::Number:
        return translated("A number, such as -3/7, 0.429 or sqrt(7)/3.");
    case AnswerForm::Vector:
        return count == 2 ? translated("2 numbers, such as (7, -3/7).")
                          : translated("%1 numbers, such as (7, -3/7, …).", countText(count));
    case AnswerForm::Matrix:
        return translated(
            "%1 rows of %1 numbers, with a semicolon after each row, such as [7, -3/7, …; 11, …].",
            countText(typing::sideOf(count)));
    case AnswerForm::FeatureMap:
        return translated("Features with commas between them, such as (x1^5, sqrt(7) x1 x2^4, …).");
    case AnswerForm::Words:
        break;
    }
    std::vector<std::string_view> names(question.choices.size());
    std::ranges::transform(question.choices, names.begin(), &AnswerWord::name);
    return count == 1 ? translated("One word: %1.", alternativesText(names))
                      : translated("%1 words with commas between them, each %2.", countText(count),
                                   alternativesText(names));
}

} // namespace kernelscope
