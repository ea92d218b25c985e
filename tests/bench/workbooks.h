#pragma once

#include "core/data/dataset.h"

#include <string>

namespace kernelscope::bench {

// The bytes of a workbook with these points, in the markup that spreadsheets write.

std::string pointsAsXlsx(const Dataset& data);
std::string pointsAsOds(const Dataset& data);

} // namespace kernelscope::bench
