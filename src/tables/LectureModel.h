#pragma once

#include "teaching/Lecture.h"

#include <QAbstractListModel>
#include <QUndoStack>

/// The stops of the user's lecture, and the history of their edits.
class LectureModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const Lecture &lecture() const { return m_lecture; }
    QUndoStack &undoStack() { return m_undoStack; }

    /// Another lecture, with no history.
    void open(const Lecture &lecture);
    /// These are steps of the history.
    void insert(int row, const Stop &stop);
    void replace(int row, const Stop &stop);
    void setWords(int row, const QString &title, const QString &caption);
    void move(int from, int to);
    void remove(int row);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    /// After each change, undone ones too.
    void changed();

private:
    void edit(const std::function<void(Lecture &)> &change, int mergeId = -1);
    void apply(const Lecture &lecture);

    Lecture m_lecture;
    QUndoStack m_undoStack;
};
