#pragma once

#include "document/MazeEdit.h"
#include "jobs/Job.h"

#include <QUndoStack>

/// A maze with where it came from.
struct MazeContents
{
    Maze maze;
    std::optional<Recipe> recipe = {}; ///< only if it gives this very maze
    QString path = {};                 ///< the file that it was read from or saved to
    bool isUnsaved = false;            ///< it holds work that is in no file
    QString fileStamp = {};            ///< stampOf(path) when it was read or saved
};

/// The maze that is open, and the history of its edits.
class MazeDocument : public QObject
{
    Q_OBJECT

public:
    explicit MazeDocument(QObject *parent = nullptr);
    ~MazeDocument() override;

    const Maze &maze() const { return m_contents.maze; }
    const std::optional<Recipe> &recipe() const { return m_contents.recipe; }
    const QString &path() const { return m_contents.path; }
    /// Empty for a maze that no code gives.
    QString code() const;
    bool isModified() const;
    /// Whether something else has written the file since it was read or saved here.
    bool wasFileChangedElsewhere() const;
    MazeContents contents() const
    {
        return {maze(), recipe(), path(), isModified(), m_contents.fileStamp};
    }
    QUndoStack &undoStack() { return m_undoStack; }

    void replace(MazeContents contents);
    /// `saved` is the maze that was written, which later edits may have left behind.
    void markSaved(const QString &path, const Maze &saved);

    /// While edits are expected, a worker keeps a spare copy of a large maze's cells. The game and
    /// the searches share them, so each stroke would otherwise have to copy them first.
    void expectEdits(bool expected);
    /// Makes one change of a stroke, which begins with its first. Returns whether it did anything.
    bool edit(const std::function<bool(MazeEdit &)> &change);
    /// Makes all changes since the last call one step of the history.
    void endStroke(const QString &name);
    /// The size of a job that passes over this maze.
    Job::Size jobSize() const { return Job::sizeFor(maze().grid().cellCount()); }
    bool isAmidStroke() const { return m_stroke.has_value(); }
    /// On a large maze, what follows from an edit waits for the end of the stroke.
    bool isAmidLongStroke() const { return m_stroke && jobSize() == Job::Size::Long; }

signals:
    /// These two come first, while the game and the timeline are still those of the old maze.
    void aboutToBeReplaced();
    void beingEdited();
    /// Another maze is open.
    void replaced();
    /// The same maze was changed.
    void edited();
    /// Follows either of them, once the game and the timeline have caught up with the maze.
    void changed();
    /// The path, or whether it is modified, has changed.
    void statusChanged();

private:
    class Command;

    void announceEdit();
    void prepareSpare();
    void takeSpare();

    MazeContents m_contents;
    QUndoStack m_undoStack;
    std::optional<MazeEdit> m_stroke;
    std::optional<Recipe> m_recipeBeforeStroke;
    QFuture<Maze> m_spare;
    bool m_expectsEdits = false;
};
