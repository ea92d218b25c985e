#pragma once

#include <string_view>

namespace kernelscope::bundled {

// The text of each file in resources/data, which also says whose it is.
std::string_view countries();
std::string_view digits();
std::string_view iris();
std::string_view penguins();
std::string_view wine();

} // namespace kernelscope::bundled
