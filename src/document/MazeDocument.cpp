#include "document/MazeDocument.h"

#include "files/AtomicFile.h"
#include "generate/MazeCode.h"

#include <QFileInfo>
#include <QtConcurrentRun>

/// A stroke that has been made already when it is pushed.
class MazeDocument::Command : public QUndoCommand
{
public:
    Command(MazeDocument &document, const QString &name, MazeEdit edit,
            std::optional<Recipe> otherRecipe)
        : QUndoCommand(name)
        , m_document(document)
        , m_edit(std::move(edit))
        , m_otherRecipe(std::move(otherRecipe))
    {
    }

    void undo() override { flip(); }
    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            flip();
    }

private:
    void flip()
    {
        // The history knows nothing of a stroke that is under way, so that is taken back first.
        if (std::optional<MazeEdit> stroke = std::exchange(m_document.m_stroke, std::nullopt)) {
            stroke->flip();
            m_document.m_contents.recipe = m_document.m_recipeBeforeStroke;
        }
        m_document.takeSpare();
        m_edit.flip();
        std::swap(m_otherRecipe, m_document.m_contents.recipe);
        m_document.announceEdit();
    }

    MazeDocument &m_document;
    MazeEdit m_edit;
    std::optional<Recipe> m_otherRecipe;
    bool m_isNew = true;
};

MazeDocument::MazeDocument(QObject *parent)
    : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &MazeDocument::statusChanged);
}

MazeDocument::~MazeDocument()
{
    // The stack signals while it is destroyed.
    m_undoStack.disconnect();
}

QString MazeDocument::code() const
{
    return recipe() ? codeOf(*recipe()) : QString();
}

bool MazeDocument::isModified() const
{
    return !m_undoStack.isClean();
}

bool MazeDocument::wasFileChangedElsewhere() const
{
    return QFileInfo::exists(path()) && stampOf(path()) != m_contents.fileStamp;
}

void MazeDocument::replace(MazeContents contents)
{
    emit aboutToBeReplaced();
    m_stroke.reset();
    m_contents = std::move(contents);
    {
        // Nobody may hear of the new maze before the game and the timeline have.
        const QSignalBlocker silence(this);
        m_undoStack.clear();
        if (m_contents.isUnsaved)
            m_undoStack.resetClean();
    }
    prepareSpare();
    emit replaced();
    emit changed();
    emit statusChanged();
}

void MazeDocument::markSaved(const QString &path, const Maze &saved)
{
    m_contents.path = path;
    m_contents.fileStamp = stampOf(path);
    if (saved == maze())
        m_undoStack.setClean();
    else
        m_undoStack.resetClean();
    emit statusChanged();
}

bool MazeDocument::edit(const std::function<bool(MazeEdit &)> &change)
{
    const bool begins = !m_stroke;
    if (begins) {
        takeSpare();
        m_stroke.emplace(m_contents.maze);
        m_recipeBeforeStroke = recipe();
    }
    if (!change(*m_stroke)) {
        if (begins)
            m_stroke.reset();
        return false;
    }
    if (m_stroke->isEmpty() || !m_recipeBeforeStroke)
        m_contents.recipe = m_recipeBeforeStroke;
    else
        m_contents.recipe = m_stroke->changesCells()
                                ? std::nullopt
                                : std::optional(m_recipeBeforeStroke->withEndsOf(maze()));
    announceEdit();
    return true;
}

void MazeDocument::endStroke(const QString &name)
{
    if (!m_stroke)
        return;
    MazeEdit stroke = *std::exchange(m_stroke, std::nullopt);
    if (!stroke.isEmpty())
        m_undoStack.push(new Command(*this, name, std::move(stroke), m_recipeBeforeStroke));
    announceEdit();
}

void MazeDocument::expectEdits(bool expected)
{
    m_expectsEdits = expected;
    prepareSpare();
}

void MazeDocument::prepareSpare()
{
    constexpr Cell quickToCopy = 8'000'000;
    m_spare.cancel();
    m_spare = {};
    if (m_expectsEdits && !m_stroke && maze().grid().cellCount() > quickToCopy) {
        m_spare = QtConcurrent::run(
            [](Maze spare) {
                spare.detach();
                return spare;
            },
            maze());
    }
}

void MazeDocument::takeSpare()
{
    if (m_spare.isValid() && m_spare.isFinished() && m_spare.resultCount() > 0)
        m_contents.maze = m_spare.takeResult();
}

void MazeDocument::announceEdit()
{
    prepareSpare();
    emit beingEdited();
    emit edited();
    emit changed();
}
