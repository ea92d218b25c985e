#include "ui/export/caption.h"

#include "core/learners/model_name.h"
#include "ui/style/theme.h"

namespace kernelscope {

QString captionOf(const Kernel& kernel, const Learner& learner) {
    QString caption = toQString(modelName({kernel, learner}, Naming::Full));
    return caption.replace(" = ", "\u00a0=\u00a0") + ".";
}

} // namespace kernelscope
