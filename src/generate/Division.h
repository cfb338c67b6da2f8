#pragma once

#include "generate/Generator.h"

/// Starts from one open room and adds walls: each step cuts a room across its longer side, and
/// leaves one door. The rooms that wait are kept on a stack, in place of recursion. O(cells).
class Division final : public RectangleGenerator
{
public:
    Division(const Region &region, std::uint64_t seed)
        : RectangleGenerator(region, seed)
    {
        m_carving.clearAll();
        add(region.grid().rect());
        if (m_rooms.empty())
            stop();
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    void step()
    {
        const QRect room = m_rooms.back();
        m_rooms.pop_back();
        QRect first = room;
        QRect second = room;
        if (room.width() == room.height() ? m_random.coin() : room.width() > room.height()) {
            first.setWidth(1 + int(m_random.below(room.width() - 1)));
            second.setLeft(first.right() + 1);
            buildWall(first.topRight(), Direction::South, room.height(), Direction::East);
        } else {
            first.setHeight(1 + int(m_random.below(room.height() - 1)));
            second.setTop(first.bottom() + 1);
            buildWall(first.bottomLeft(), Direction::East, room.width(), Direction::South);
        }
        add(second);
        add(first);
        if (m_rooms.empty())
            stop();
    }

    void buildWall(QPoint from, Direction along, int length, Direction side)
    {
        const PaddedIndex first = m_carving.indexAt(from.x(), from.y());
        const PaddedIndex stride = m_carving.neighbour(0, along);
        for (int i = 0; i < length; ++i)
            m_carving.buildWall(first + i * stride, side);
        m_head = first + m_random.below(length) * stride;
        m_carving.carve(m_head, side);
    }

    /// A room that is one cell wide is a corridor already.
    void add(const QRect &room)
    {
        if (room.width() > 1 && room.height() > 1)
            m_rooms.push_back(room);
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        for (const QRect &room : m_rooms) {
            const Mark mark = &room == &m_rooms.back() ? Mark::Active : Mark::Uncarved;
            for (int y = room.top(); y <= room.bottom(); ++y)
                std::fill_n(marks.begin() + m_carving.grid().cellAt(room.left(), y), room.width(),
                            mark);
        }
    }

    std::vector<QRect> m_rooms;
};
