#include "core/learners/round_off.h"

#include "core/solver/working_set.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

const char* precisionRemedy(const Run& run) {
    return run.scene.learner.has("C")
               ? translated("Lower C, or bring the coordinates and the kernel's scale nearer to 1.")
               : translated("Bring the coordinates and the kernel's scale nearer to 1.");
}

void warnOfRoundOff(Run& run, double noise) {
    const std::string brief = translated("Round-off in f is about %1.", decimalText(noise));
    run.warnings.push_back({brief, brief + " " + precisionRemedy(run)});
}

std::optional<Verdict> judgeExactWeights(Run& run, const Iterate& iterate, double unit) {
    const KernelMatrix& matrix = *run.set->matrix;
    const double noise = ScoreBound::of(iterate, matrix).scoreNoise();
    if (residualSafety * noise > noiseLimit * unit) {
        return Verdict{
            Outcome::PrecisionLimit, translated("Solved, but a double cannot hold the answer."),
            translated("The terms of f cancel in nearly all of its digits. Standardise the axes.")};
    }
    if (noise > sixDigits * unit) {
        const std::string brief = translated("Round-off is about %1 of f's size.", decimalText(noise / unit));
        run.warnings.push_back({brief, translated("%1 Standardised axes would give more digits.", brief)});
    }
    if (unit > 0 &&
        ScoreBound::of(run.set->pointWeights(iterate.coef), matrix).scoreNoise() > sixDigits * unit) {
        run.warnings.push_back(
            {"", translated("The kernel's terms cancel in many digits here, so w was found in higher "
                            "precision. To compute f, use w and b, and not the sum over the points.")});
    }
    return std::nullopt;
}

} // namespace kernelscope
