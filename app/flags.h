#pragma once

#include "app/command_line.h"

namespace kernelscope {

struct Flag {
    std::string_view name;
    std::string_view valueName; ///< empty for a switch
    std::string_view help;
    std::vector<Command> commands;
    void (*apply)(Invocation&, const QString& value);
};

/// Every option, in the order of the help.
const std::vector<Flag>& flags();

} // namespace kernelscope
