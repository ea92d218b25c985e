#pragma once

#include "ui/export/exporter.h"
#include "ui/export/figure_look.h"

namespace kernelscope {

/// Which steps of a run get a picture. The start and the last step always do.
struct StepChoice {
    enum class Kind { Automatic, Updates, Passes, Every };

    static constexpr std::size_t mostByDefault = 200;
    static constexpr std::size_t mostPictures = 2000;

    Kind kind = Kind::Automatic;
    std::size_t stride = 1; ///< of `Every`
};

/// One picture, or with `wholeRun` or for a GIF, one for each chosen step. Throws InputError.
PageOrder runPages(const Figures& figures, const QString& path, const FigureLook& look,
                   std::optional<StepChoice> wholeRun);

} // namespace kernelscope
