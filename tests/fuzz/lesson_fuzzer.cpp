#include "tests/fuzz/laws.h"

#include <QGuiApplication>

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    new QGuiApplication(*count, *arguments); // never destroyed: libFuzzer leaves by exit()
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    return kernelscope::testing::abortUnless(kernelscope::testing::lessonLawsHold({bytes, size}));
}
