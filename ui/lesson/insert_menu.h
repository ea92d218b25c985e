#pragma once

#include "ui/lesson/lesson.h"

class QMenu;

namespace kernelscope {

/// What the editor's Insert menu puts at the cursor.
struct Snippet {
    enum class Place { Anywhere, InFormula, AtStartOfLine };

    QString text;
    Place place = Place::Anywhere;

    /// With the $ signs or the new line that it needs after this text.
    QString after(const QString& before) const;
};

/// Fills the menu afresh with the symbols and the live numbers, as this notation writes them.
void fillInsertMenu(QMenu& menu, Notation notation, const std::function<void(const Snippet&)>& insert);

} // namespace kernelscope
