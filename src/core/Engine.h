#pragma once

#include "core/Progress.h"

#include <QtGlobal>

using Steps = qint64;

/// An algorithm that can stop after any step and go on later. Engines are deterministic: the state
/// at step n is a new engine advanced by n.
class Engine
{
public:
    Engine() = default;
    virtual ~Engine() = default;
    Q_DISABLE_COPY_MOVE(Engine)

    /// Takes `count` steps, or fewer if it ends first.
    virtual void advance(Steps count) = 0;
    bool isDone() const { return m_done; }
    Steps steps() const { return m_steps; }

    /// Advances to the end, reporting progress against a guess at the number of steps.
    void finish(Steps expected, const Progress &progress)
    {
        constexpr Steps batch = 1 << 18;
        while (!m_done) {
            progress.report(m_steps, expected);
            advance(batch);
        }
    }

protected:
    /// The body of every advance(): one virtual call a batch, and none a step.
    template<typename Step>
    void repeat(Steps count, Step step)
    {
        Steps taken = 0;
        for (; taken < count && !m_done; ++taken)
            step();
        m_steps += taken;
    }
    void stop() { m_done = true; }

private:
    Steps m_steps = 0;
    bool m_done = false;
};
