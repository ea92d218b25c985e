#include "core/learners/model_name.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include <map>

namespace kernelscope {

namespace {

std::string settingInWords(const Parameter& parameter, double value) {
    if (parameter.kind == Parameter::Kind::Word) {
        return std::string(parameter.options[static_cast<std::size_t>(value)].summary);
    }
    if (parameter.key == "C" && value == infinity) {
        return translated("hard margin");
    }
    return std::string(parameter.symbol.empty() ? parameter.title : parameter.symbol) + " = " +
           (parameter.isKeyword(value) ? std::string(parameter.keyword) : decimalText(value));
}

std::string settingsInWords(const Settings& settings, Naming naming) {
    std::string all;
    for (std::size_t i = 0; i < settings.entry().parameters.size(); ++i) {
        const Parameter& parameter = settings.entry().parameters[i];
        if ((parameter.kind != Parameter::Kind::Word &&
             (i == 0 || (naming == Naming::Full && !parameter.advanced && !parameter.optional))) ||
            settings.at(i) != parameter.initial) {
            std::string words = settingInWords(parameter, settings.at(i));
            // An option's summary may stand alone, and so begin with a capital.
            if (parameter.kind == Parameter::Kind::Word && !words.empty() && words[0] >= 'A' &&
                words[0] <= 'Z') {
                words[0] = static_cast<char>(words[0] - 'A' + 'a');
            }
            all += all.empty() ? "" : ", ";
            all += words;
        }
    }
    return all;
}

std::string entryInWords(std::string_view title, const Settings& settings, Naming naming) {
    const std::string rest = settingsInWords(settings, naming);
    return std::string(title) + (rest.empty() ? "" : ", " + rest);
}

std::string kernelPartName(const Kernel& kernel, Naming naming) {
    if (kernel.base) {
        const std::string rest = settingsInWords(*kernel.base, naming);
        return kernelTitle(kernel.base->entry()) + (rest.empty() ? "" : " (" + rest + ")");
    }
    if (kernel.kind == Kernel::Kind::Constant) {
        return decimalText(kernel.constant);
    }
    std::string joined;
    for (const Kernel& operand : kernel.operands) {
        const bool bracketed = operand.kind == Kernel::Kind::Sum && kernel.kind == Kernel::Kind::Product;
        if (!joined.empty()) {
            joined += kernel.kind == Kernel::Kind::Sum ? " + " : " × ";
        }
        joined += bracketed ? "(" : "";
        joined += kernelPartName(operand, naming);
        joined += bracketed ? ")" : "";
    }
    if (kernel.kind == Kernel::Kind::Exp) {
        return "exp(" + joined + ")";
    }
    return kernel.kind == Kernel::Kind::Normalize ? translated("normalised (%1)", joined) : joined;
}

} // namespace

std::string learnerName(const Learner& learner, Naming naming) {
    return entryInWords(learner.entry().title, learner, naming);
}

// The catalog's titles are made for buttons.
std::string kernelTitle(const CatalogEntry& type) {
    const std::map<std::string_view, const char*> names{{"linear", translated("linear kernel")},
                                                        {"poly", translated("polynomial kernel")},
                                                        {"gaussian", translated("Gaussian kernel")},
                                                        {"fourier", translated("random Fourier features")},
                                                        {"subsequence", translated("subsequence kernel")},
                                                        {"shortest-path", translated("shortest-path kernel")},
                                                        {"wl", translated("Weisfeiler–Lehman kernel")},
                                                        {"product", translated("probability product kernel")},
                                                        {"embedding", translated("mean embedding kernel")}};
    const auto found = names.find(type.name);
    return found != names.end() ? found->second : translated("%1 kernel", std::string(type.title));
}

std::string kernelName(const Kernel& kernel, Naming naming) {
    return kernel.base ? entryInWords(kernelTitle(kernel.base->entry()), *kernel.base, naming)
                       : kernelPartName(kernel, naming);
}

std::string modelName(const ModelChoice& model, Naming naming) {
    return learnerName(model.learner, naming) +
           (model.learner.type().usesKernel ? "; " + kernelName(model.kernel, naming) : "");
}

} // namespace kernelscope
