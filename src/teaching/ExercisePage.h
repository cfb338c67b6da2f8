#pragma once

#include "render/MazePicture.h"
#include "teaching/Exercises.h"

class QPainter;

/// One exercise sheet and its key.
class ExercisePage
{
public:
    enum class Side { Question, Key };

    ExercisePage(const Exercises &exercises, const Recipe &recipe, int number);

    Steps steps() const { return m_rows.size(); }
    /// The page is laid out for A4, and scaled to the room.
    void paint(QPainter &painter, QSizeF room, int rows, Side side) const;

private:
    /// Returns where the text ends.
    double paintHeading(QPainter &painter, Side side) const;
    void paintMazeAndRule(QPainter &painter, const QRectF &area, Side side) const;
    void paintTable(QPainter &painter, const QRectF &area, int rows, Side side) const;

    SolverChoice m_solver;
    QString m_title;
    QString m_code;
    int m_number;
    MazePicture m_question;
    MazePicture m_key;
    QList<QStringList> m_rows;
    QString m_answer;
};
