#pragma once

#include "app/command_line.h"

namespace kernelscope {

// How the kernel and the flags decide what an item is. Both throw InputError.

/// What a table's rows are read as. Nothing if the window is to go by the looks of the file.
std::optional<ItemKind> wantedKind(const Invocation& invocation);

/// Each --probe, as a place or as an item of the data's form.
std::vector<Point> probesOf(const Invocation& invocation, const ItemForm& form);

} // namespace kernelscope
