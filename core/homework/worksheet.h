#pragma once

#include "core/kernels/feature_map.h"
#include "core/learners/scene.h"
#include "core/model/story.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kernelscope {

enum class AnswerForm {
    Number,
    Vector,
    Matrix,
    Words,      ///< one or more of the question's `choices`
    FeatureMap, ///< a list of expressions in x₁ and x₂
};

/// A word that may be given as an answer. Letter case does not matter.
struct AnswerWord {
    std::string name;
    std::vector<std::string> synonyms;
};

/// A usual mistake, by the numbers that it leads to. The comment does not give the answer away.
struct Slip {
    std::vector<double> numbers;
    std::string comment;
};

/// One press of a worked solution.
struct WorkingStep {
    Card card;
    std::vector<std::size_t> points; ///< those that the canvas lights
    /// The step of the scene's run that the canvas shows, where one past the last means the last. Without
    /// one, the model is hidden.
    std::optional<std::size_t> modelStep;
};

struct Question {
    std::string id;
    Formula prompt;
    Formula hint;
    AnswerForm form = AnswerForm::Number;
    /// A matrix is square, and is given row by row. A word is its index among `choices`.
    std::vector<double> answer;
    std::vector<AnswerWord> choices;
    std::vector<Feature>
        features;            ///< one right feature map. Any other with the same dot products is right too
    std::vector<Slip> slips; ///< those that are particular to this question
    /// Null if only `answer` is right. Otherwise it judges as many numbers as `answer` has.
    std::function<bool(std::span<const double>)> isAlsoRight;
    std::vector<WorkingStep> working;
};

struct Exercise;

/// An exercise with one student's numbers.
struct Worksheet {
    const Exercise* exercise = nullptr;
    Scene scene;
    bool usesClasses = true;   ///< otherwise the points' classes mean nothing, and are not shown
    std::optional<Vec2> probe; ///< a further place that the questions ask about
    /// Paragraphs and formulas with all the data and every convention, so that it can be worked without a
    /// picture.
    std::vector<Formula> text;
    std::vector<Question> questions;
};

/// An answer is right if each number is within this share of the right one.
inline constexpr double answerTolerance = 0.01;

} // namespace kernelscope
