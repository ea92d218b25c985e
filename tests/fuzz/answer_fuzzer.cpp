#include "tests/fuzz/laws.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    return kernelscope::testing::abortUnless(kernelscope::testing::answerLawsHold({bytes, size}));
}
