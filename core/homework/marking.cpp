#include "core/homework/marking.h"

#include "core/base/error.h"
#include "core/homework/answer_reader.h"
#include "core/homework/feature_marking.h"
#include "core/homework/tolerance.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace kernelscope {

namespace {

bool entriesAgree(std::span<const double> given, std::span<const double> right, double tolerances = 1) {
    return std::ranges::equal(given, right, [tolerances](double a, double b) {
        return typing::isWithinTolerance(a, b, tolerances);
    });
}

template <class Change>
std::vector<double> withEachEntry(std::vector<double> numbers, Change change) {
    std::ranges::transform(numbers, numbers.begin(), change);
    return numbers;
}

std::vector<double> entriesInOrder(std::vector<double> numbers) {
    std::ranges::sort(numbers);
    return numbers;
}

std::string slipComment(const Question& question, const std::vector<double>& given) {
    const std::vector<double>& right = question.answer;
    for (const Slip& slip : question.slips) {
        if (entriesAgree(given, slip.numbers) && !entriesAgree(slip.numbers, right)) {
            return slip.comment;
        }
    }
    std::size_t off = 0;
    for (std::size_t i = 0; i < right.size(); ++i) {
        off += typing::isWithinTolerance(given[i], right[i]) ? 0 : 1;
    }
    if (question.form != AnswerForm::Words) {
        const auto size = [](double value) { return std::abs(value); };
        if (entriesAgree(withEachEntry(given, std::negate()), right)) {
            return right.size() == 1 ? translated("Check the sign.")
                                     : translated("Check the signs: they are all flipped.");
        }
        if (entriesAgree(withEachEntry(given, size), withEachEntry(right, size))) {
            return off == 1 ? translated("Check the signs: one is flipped.")
                            : translated("Check the signs: %1 are flipped.", countText(off));
        }
        if (entriesAgree(given, right, typing::nearMiss)) {
            return typing::nearMissComment();
        }
    }
    if (right.size() == 1) {
        return translated("That is not the answer.");
    }
    if (entriesAgree(entriesInOrder(given), entriesInOrder(right))) {
        return translated("Check the order of the entries.");
    }
    // A count of entries would hold for only one of the right answers.
    if (question.isAlsoRight) {
        return translated("Several answers are right here, and this is not within 1% of any of them.");
    }
    return off == right.size() ? translated("None of the entries is right.")
           : off == 1          ? translated("One of the %1 entries is off.", countText(right.size()))
                      : translated("%1 of the %2 entries are off.", countText(off), countText(right.size()));
}

} // namespace

Marking markAnswer(const Question& question, std::string_view typed) {
    try {
        if (question.form == AnswerForm::FeatureMap) {
            return typing::markFeatures(typing::readFeatures(typed, question.features.size()),
                                        question.features);
        }
        const std::size_t count = question.answer.size();
        const std::vector<double> given = question.form == AnswerForm::Words
                                              ? typing::readWords(typed, question.choices, count)
                                              : typing::readNumbers(typed, question.form, count);
        if (entriesAgree(given, question.answer) || (question.isAlsoRight && question.isAlsoRight(given))) {
            return {Marking::Result::Right, {}};
        }
        return {Marking::Result::Wrong, slipComment(question, given)};
    } catch (const InputError& error) {
        return {Marking::Result::Unreadable, error.what()};
    }
}

} // namespace kernelscope
