#pragma once

#include "core/homework/worksheet.h"
#include "ui/homework/paper_flow.h"
#include "ui/homework/paper_picture.h"

#include <map>

#include <utility>

namespace kernelscope {

/// One worksheet as it goes on paper.
class PaperSheet {
public:
    /// It trains the model, if the working shows one.
    PaperSheet(Worksheet sheet, const Monitor& monitor);

    const Worksheet& worksheet() const { return sheet_; }

    /// The text and the picture without a model, which a sheet and its solution both begin with.
    PaperBlocks setting(double width) const;
    /// Each with room to write and a box.
    PaperBlocks questions(double width) const;
    /// Each question with its working and its answer.
    PaperBlocks solutions(double width) const;

private:
    Worksheet sheet_;
    /// By question and step of its working. A model is pictured again only after it has changed.
    std::map<std::pair<std::size_t, std::size_t>, PaperPicture> models_;
};

} // namespace kernelscope
