#pragma once

#include "core/Direction.h"
#include "view/KeyPositions.h"

#include <QKeyEvent>

/// The four keys that walk besides the arrows, by direction. Unless they were rebound, they are the
/// places of W A S D on any layout.
struct MovementKeys
{
    static constexpr std::array<int, 4> arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down,
                                               Qt::Key_Left};
    std::array<int, 4> keys{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A};

    std::optional<Direction> directionOf(const QKeyEvent &event) const
    {
        const bool isShortcut = event.type() == QEvent::KeyPress
                                && event.modifiers().testAnyFlags(
                                    Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
        const int key =
            keys == MovementKeys().keys && usKeyOf(event) != 0 ? usKeyOf(event) : event.key();
        for (const Direction direction : allDirections) {
            if (!isShortcut
                && (event.key() == arrows[indexOf(direction)] || key == keys[indexOf(direction)]))
                return direction;
        }
        return std::nullopt;
    }
};
