#pragma once

#include "core/Geometry.h"
#include "model/MazeModel.h"
#include "view/InteractionMode.h"

/// For a presentation or a quiz: nothing walks or moves an end, and a click answers the quiz.
class WatchMode final : public InteractionMode
{
public:
    explicit WatchMode(MazeModel &model)
        : m_model(model)
    {
    }

    bool key(const QKeyEvent & /*event*/) override { return false; }
    bool press(QPointF /*place*/, Qt::MouseButton /*button*/, double /*reach*/) override
    {
        return false;
    }
    void drag(QPointF /*place*/) override {}
    void click(QPointF place, int lane) override
    {
        if (const std::optional<Cell> cell = Geometry(m_model.maze().grid()).cellAt(place))
            m_model.answerQuiz(lane, *cell);
    }
    void finish() override {}
    Qt::CursorShape hover(QPointF /*place*/, double /*reach*/) override
    {
        return m_model.isOn(MazeModel::Mode::Quiz) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

private:
    MazeModel &m_model;
};
