#include "ui/presenter/clicker.h"

#include <QKeyEvent>
#include <algorithm>
#include <array>
#include <string_view>

namespace kernelscope {

namespace {

/// The letter or full stop that an American keyboard has in the key's place, or 0.
int americanKey(const QKeyEvent& event) {
#if defined(Q_OS_MACOS)
    constexpr std::array<std::pair<quint32, std::string_view>, 3> rows{
        {{1, "SDFHGZXCV"}, {11, "BQWERYT"}, {45, "NM."}}};
    const quint32 code = event.nativeVirtualKey();
#else
    constexpr std::array<std::pair<quint32, std::string_view>, 3> rows{
        {{16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM,."}}};
#if defined(Q_OS_WIN)
    const quint32 code = event.nativeScanCode();
#else
    const quint32 code = event.nativeScanCode() - 8; // X11 and Wayland count from 8
#endif
#endif
    for (const auto& [first, keys] : rows) {
        if (code >= first && code - first < keys.size()) {
            return keys[code - first];
        }
    }
    return 0;
}

} // namespace

int presenterKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Forward || key == Qt::Key_MediaNext) {
        return Qt::Key_PageDown;
    }
    if (key == Qt::Key_Back || key == Qt::Key_MediaPrevious) {
        return Qt::Key_PageUp;
    }
    const int american = americanKey(event);
    if ((american == Qt::Key_Period || american == Qt::Key_B) && event.modifiers() == Qt::NoModifier) {
        return Qt::Key_Period;
    }
    const bool isOtherAlphabet =
        key < Qt::Key_Escape && QChar::script(static_cast<char32_t>(key)) > QChar::Script_Latin;
    return isOtherAlphabet && american != 0 ? american : key;
}

bool isClickerKey(int key) {
    constexpr std::array keys{Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Right,  Qt::Key_Left,
                              Qt::Key_Down,     Qt::Key_Up,     Qt::Key_Period, Qt::Key_B};
    return std::ranges::find(keys, key) != keys.end();
}

} // namespace kernelscope
