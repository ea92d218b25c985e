#include "core/homework/answer_reader.h"
#include "core/homework/marking.h"
#include "core/text/utf8.h"
#include "tests/fuzz/laws.h"

#include <algorithm>
#include <cmath>

namespace kernelscope::testing {

namespace {

bool isExplained(const Marking& marking) {
    return (marking.result == Marking::Result::Right || !marking.comment.empty()) &&
           utf8Of(codePoints(marking.comment)) == marking.comment;
}

bool numberLawsHold(std::string_view text, AnswerForm form, std::size_t count) {
    Question question{.form = form, .answer = std::vector<double>(count, 0.5)};
    const Marking marking = markAnswer(question, text);
    if (marking.result == Marking::Result::Unreadable) {
        return isExplained(marking);
    }
    question.answer = typing::readNumbers(text, form, count);
    return isExplained(marking) && question.answer.size() == count &&
           std::ranges::all_of(question.answer, [](double value) { return std::isfinite(value); }) &&
           markAnswer(question, text).result == Marking::Result::Right &&
           markAnswer(question, answerText(question)).result == Marking::Result::Right;
}

} // namespace

bool answerLawsHold(std::string_view text) {
    const Question words{
        .form = AnswerForm::Words,
        .answer = {0, 2},
        .choices = {{"zero", {"0"}}, {"free", {"0 < α < C"}}, {"bound", {"C", "at the bound"}}}};
    const Question map{.form = AnswerForm::FeatureMap, .features = {{{2, 0}, 1}, {{1, 1}, 2}, {{0, 0}, 3}}};
    return numberLawsHold(text, AnswerForm::Number, 1) && numberLawsHold(text, AnswerForm::Vector, 2) &&
           numberLawsHold(text, AnswerForm::Matrix, 4) && isExplained(markAnswer(words, text)) &&
           isExplained(markAnswer(map, text));
}

} // namespace kernelscope::testing
