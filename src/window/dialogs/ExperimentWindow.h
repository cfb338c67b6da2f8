#pragma once

#include "jobs/SerialWriter.h"
#include "render/Theme.h"
#include "tables/ExperimentTables.h"
#include "teaching/Lecture.h"

#include <QSortFilterProxyModel>
#include <QWidget>

namespace Ui {
class ExperimentWindow;
}

/// Sets up an experiment, and shows its results as they come.
class ExperimentWindow : public QWidget
{
    Q_OBJECT

public:
    explicit ExperimentWindow(QWidget *parent = nullptr);
    ~ExperimentWindow() override;

    /// Does nothing while an experiment runs.
    void fillIn(const Recipe &recipe, const QList<SolverChoice> &solvers, NeighbourOrder order);
    void setTheme(const Theme &theme);
    bool isWriting() const { return m_files.isWriting(); }
    bool holdsLongUnsavedWork() const { return m_model.holdsLongUnsavedWork(); }

signals:
    void raceWanted(const Stop &race);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    /// Throws Error.
    Experiment experiment() const;
    void setUpTables();
    void setUpExports();
    void askForSolver();
    void askForFiles();
    void setFiles(const QList<NamedMaze> &mazes);
    void runOrCancel();
    void run();
    void offerSweep(int sweep);
    void requestChart();
    void showProgress();
    void showResults();
    void openRace(TrialId id);

    std::unique_ptr<Ui::ExperimentWindow> m_ui;
    ExperimentModel m_model;
    SummaryModel m_summary{m_model};
    QSortFilterProxyModel m_sortedSummary;
    TrialsModel m_trials{m_model};
    SerialWriter m_files{this};
    QList<const GeneratorInfo *> m_generators; ///< the rows of the two lists
    QList<SolverChoice> m_solvers;
    Recipe m_filledIn;
    QList<NamedMaze> m_mazes; ///< of the files that stand in for generators
    Job m_readJob{this};
    Theme m_theme = Theme::light();
};
