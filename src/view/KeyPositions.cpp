#include "view/KeyPositions.h"

#include <QKeyEvent>

int usKeyOf(const QKeyEvent &event)
{
    // The scan code of each row's first key, as the PC keyboard and Linux number them.
    constexpr std::array<std::pair<int, std::string_view>, 4> rows{
        {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'"}, {44, "ZXCVBNM,./"}}};
#ifdef Q_OS_WIN
    const int code = int(event.nativeScanCode());
#else
    const int code = int(event.nativeScanCode()) - 8; // as X11 and Wayland shift them
#endif
    for (const auto &[first, keys] : rows) {
        if (code >= first && code < first + std::ssize(keys))
            return keys[code - first];
    }
    return 0;
}
