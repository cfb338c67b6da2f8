#pragma once

#include <algorithm>
#include <exception>
#include <functional>

/// Thrown out of Progress::report() when nobody wants the result any more.
class Cancelled : public std::exception
{};

/// How long work tells whoever waits how far it is. A listener cancels the work by throwing
/// Cancelled, so work that reports often needs no other check.
class Progress
{
public:
    using Listener = std::function<void(double share)>;

    Progress() = default;
    explicit Progress(Listener listener)
        : m_listener(std::move(listener))
    {
    }

    void report(long long done, long long total) const
    {
        if (m_listener)
            m_listener(m_from
                       + m_span * std::min(1.0, double(done) / double(std::max(total, 1LL))));
    }

    /// The progress of a stage that fills this one from share `from` to share `to`.
    Progress part(double from, double to) const
    {
        Progress stage = *this;
        stage.m_from = m_from + m_span * from;
        stage.m_span = m_span * (to - from);
        return stage;
    }

private:
    Listener m_listener;
    double m_from = 0;
    double m_span = 1;
};
