#include "tables/LectureModel.h"

#include "document/SnapshotCommand.h"

void LectureModel::open(const Lecture &lecture)
{
    apply(lecture);
    m_undoStack.clear();
    m_undoStack.setClean(); // an empty stack keeps its mark through clear()
}

void LectureModel::insert(int row, const Stop &stop)
{
    edit([&](Lecture &stops) { stops.insert(row, stop); });
}

void LectureModel::replace(int row, const Stop &stop)
{
    edit([&](Lecture &stops) { stops[row] = stop; });
}

void LectureModel::setWords(int row, const QString &title, const QString &caption)
{
    edit(
        [&](Lecture &stops) {
            stops[row].title = title;
            stops[row].caption = caption;
        },
        row);
}

void LectureModel::move(int from, int to)
{
    edit([&](Lecture &stops) { stops.move(from, to); });
}

void LectureModel::remove(int row)
{
    edit([&](Lecture &stops) { stops.removeAt(row); });
}

void LectureModel::edit(const std::function<void(Lecture &)> &change, int mergeId)
{
    Lecture after = m_lecture;
    change(after);
    if (after != m_lecture)
        m_undoStack.push(new SnapshotCommand<Lecture>(
            m_lecture, after, [this](const Lecture &state) { apply(state); }, mergeId));
}

void LectureModel::apply(const Lecture &lecture)
{
    const bool keepsRows = lecture.size() == m_lecture.size() && !lecture.isEmpty();
    if (!keepsRows)
        beginResetModel();
    m_lecture = lecture;
    if (keepsRows)
        emit dataChanged(index(0), index(rowCount() - 1));
    else
        endResetModel();
    emit changed();
}

int LectureModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_lecture.size());
}

QVariant LectureModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Stop &stop = m_lecture[index.row()];
    QStringList names;
    for (const SolverChoice &solver : stop.solvers)
        names.append(solver.shortName());
    const QString name = !stop.title.isEmpty()     ? stop.title
                         : !stop.caption.isEmpty() ? stop.caption.simplified()
                         : !names.isEmpty()        ? names.join(QLatin1String(", "))
                                                   : tr("A maze");
    return QStringLiteral("%1  %2").arg(index.row() + 1).arg(name);
}
