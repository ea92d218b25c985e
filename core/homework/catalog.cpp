#include "core/homework/catalog.h"

#include "core/base/error.h"
#include "core/homework/exercises.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <random>

namespace kernelscope {

namespace {

enum class SheetUse : std::uint8_t { Homework, Practice };

Worksheet drawWorksheet(const Exercise& exercise, SheetUse use, std::string_view who,
                        std::string_view secret) {
    // Each text follows its length, so that no two lists of texts give the same numbers.
    std::vector<std::uint32_t> key{static_cast<std::uint32_t>(use)};
    for (const std::string_view text : {exercise.name, who, secret}) {
        key.push_back(static_cast<std::uint32_t>(text.size()));
        std::ranges::transform(text, std::back_inserter(key),
                               [](char c) { return static_cast<unsigned char>(c); });
    }
    // The standard fixes every bit of what a seed sequence generates.
    std::array<std::uint32_t, 2> seed{};
    std::seed_seq(key.begin(), key.end()).generate(seed.begin(), seed.end());
    Random random(std::uint64_t{seed[0]} << 32U | seed[1]);
    while (true) {
        if (std::optional<Worksheet> sheet = exercise.draw(random)) {
            sheet->exercise = &exercise;
            return std::move(*sheet);
        }
    }
}

} // namespace

const std::vector<Exercise>& exerciseCatalog() {
    static const std::vector<Exercise> catalog{
        {"perceptron", "A perceptron pass", "One pass of the perceptron through five points.",
         drawPerceptronExercise},
        {"kernel-perceptron", "A kernel perceptron", "Two passes in the dual form, with a quadratic kernel.",
         drawKernelPerceptronExercise},
        {"gram", "A Gram matrix", "A quadratic kernel on three points, and one Gaussian value.",
         drawGramExercise},
        {"feature-map", "The feature map of a kernel", "Multiply a kernel out, and read off its features.",
         drawFeatureMapExercise},
        {"distance", "Distance in feature space", "Distances from kernel values alone.",
         drawDistanceExercise},
        {"is-kernel", "Is this a kernel?", "Find a feature map, or a Gram matrix that rules one out.",
         drawIsKernelExercise},
        {"svm", "A hard-margin SVM", "The weights, the bias, the multipliers and the margin of four points.",
         drawSvmExercise},
        {"svm-ties", "An SVM with many optimal multipliers",
         "Four points on the margins: one boundary, but a choice of multipliers.", drawSvmTiesExercise},
        {"soft-margin", "Slack and the KKT cases", "What a soft-margin solution says about each point.",
         drawSoftMarginExercise},
        {"score", "The score of a new point", "f at a new point, from given multipliers.", drawScoreExercise},
        {"smo-step", "One SMO step", "Move two multipliers, within their box.", drawSmoStepExercise},
        {"strings", "A string kernel", "The spectrum kernel on three short strings.", drawStringsExercise},
    };
    return catalog;
}

const Exercise& exerciseCalled(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Exercise& exercise : exerciseCatalog()) {
        if (equalIgnoringCase(exercise.name, trimmed(name))) {
            return exercise;
        }
        names.push_back(exercise.name);
    }
    throw InputError(translated("There is no exercise %1. %2", inQuotes(name), suggestion(name, names)));
}

std::string studentKey(std::string_view id) {
    std::string key(trimmed(id));
    std::ranges::transform(key, key.begin(), lowered);
    if (!key.empty() && key.find_first_not_of("0123456789") == std::string::npos) {
        key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
    }
    return key;
}

Worksheet worksheetFor(const Exercise& exercise, std::string_view student, std::string_view secret) {
    return drawWorksheet(exercise, SheetUse::Homework, studentKey(student), secret);
}

Worksheet practiceWorksheet(const Exercise& exercise, std::uint32_t number) {
    return drawWorksheet(exercise, SheetUse::Practice, std::to_string(number), {});
}

} // namespace kernelscope
