#pragma once

#include <QUndoCommand>

#include <functional>

/// A step in the history of a document that is cheap to copy: it holds the whole before and after.
template<typename Value>
class SnapshotCommand final : public QUndoCommand
{
public:
    /// Steps in a row with the same `mergeId` become one, as typing does. -1 never merges.
    SnapshotCommand(Value before, Value after, std::function<void(const Value &)> apply,
                    int mergeId = -1)
        : m_before(std::move(before))
        , m_after(std::move(after))
        , m_apply(std::move(apply))
        , m_mergeId(mergeId)
    {
    }

    void undo() override { m_apply(m_before); }
    void redo() override { m_apply(m_after); }
    int id() const override { return m_mergeId; }
    bool mergeWith(const QUndoCommand *later) override
    {
        m_after = static_cast<const SnapshotCommand *>(later)->m_after;
        return true;
    }

private:
    Value m_before;
    Value m_after;
    std::function<void(const Value &)> m_apply;
    int m_mergeId;
};
