#pragma once

#include <cstdlib>
#include <string_view>

// What must hold of any input: it is refused with an InputError, or what is read can be written and read
// again. The fuzzers search for a breach, and the tests run these on all that they have found.

namespace kernelscope::testing {

bool tableLawsHold(std::string_view bytes);
bool sceneLawsHold(std::string_view bytes);
bool expressionLawsHold(std::string_view text);

inline int abortUnless(bool held) {
    if (!held) {
        std::abort();
    }
    return 0;
}

} // namespace kernelscope::testing
