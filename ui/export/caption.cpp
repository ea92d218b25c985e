#include "ui/export/caption.h"

#include "core/learners/model_name.h"
#include "core/text/number_text.h"
#include "ui/style/theme.h"

#include <QStringList>

namespace kernelscope {

namespace {

// A reader cannot know the defaults, so it names every number that the window shows at first sight.
QString kernelWithNumbers(const Settings& kernel) {
    QStringList parts{toQString(kernelTitle(kernel.entry()))};
    const std::vector<Parameter>& parameters = kernel.entry().parameters;
    for (std::size_t k = 0; k < parameters.size(); ++k) {
        const Parameter& parameter = parameters[k];
        const double value = kernel.at(k);
        if (value != parameter.initial || !(parameter.advanced || parameter.optional)) {
            const bool isRounded = parameter.kind == Parameter::Kind::Real && !parameter.isKeyword(value);
            parts << toQString(parameter.symbol.empty() ? parameter.title : parameter.symbol) + " = " +
                         toQString(isRounded ? decimalText(value) : parameter.valueText(value));
        }
    }
    return parts.join(", ");
}

} // namespace

QString captionOf(const Kernel& kernel, const Learner& learner) {
    QString caption = toQString(learnerName(learner));
    if (learner.type().usesKernel) {
        caption += "; " + (kernel.base ? kernelWithNumbers(*kernel.base) : toQString(kernelName(kernel)));
    }
    return caption.replace(" = ", "\u00a0=\u00a0") + ".";
}

} // namespace kernelscope
