#include "window/dialogs/ExperimentWindow.h"

#include "arguments/Sweeps.h"
#include "arguments/Values.h"
#include "core/Error.h"
#include "core/Shapes.h"
#include "files/ExperimentFiles.h"
#include "files/MazeFiles.h"
#include "ui_ExperimentWindow.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/Messages.h"
#include "window/dialogs/SolverSettingsDialog.h"
#include "window/widgets/JobIndicator.h"
#include "window/widgets/OrderBox.h"
#include "window/widgets/Sizing.h"

#include <QClipboard>
#include <QFileDialog>
#include <QShortcut>

namespace {

/// The choice of ends that follows the placements.
constexpr int ownEnds = int(Placement::Farthest) + 1;

template<typename Row, typename NameOf>
void listRows(QListWidget &list, const QList<Row> &rows, const QList<Row> &checked, NameOf nameOf)
{
    list.clear();
    for (const Row &row : rows)
        (new QListWidgetItem(std::invoke(nameOf, row), &list))
            ->setCheckState(checked.contains(row) ? Qt::Checked : Qt::Unchecked);
    list.setCurrentRow(int(rows.indexOf(checked.first())), QItemSelectionModel::NoUpdate);
}

template<typename Row>
QList<Row> checkedIn(const QListWidget &list, const QList<Row> &rows)
{
    QList<Row> checked;
    for (int index = 0; index < list.count(); ++index) {
        if (list.item(index)->checkState() == Qt::Checked)
            checked.append(rows[index]);
    }
    return checked;
}

void setChoices(QComboBox &box, const QStringList &choices, int chosen)
{
    box.clear();
    box.addItems(choices);
    box.setCurrentIndex(std::min(chosen, box.count() - 1));
}

} // namespace

ExperimentWindow::ExperimentWindow(QWidget *parent)
    : QWidget(parent, Qt::Window)
    , m_ui(std::make_unique<Ui::ExperimentWindow>())
{
    m_ui->setupUi(this);
    resizeWithinScreen(*this, size());
    for (const GeneratorInfo &generator : allGenerators())
        m_generators.append(&generator);
    for (const Measure measure : allMeasures)
        m_ui->measure->addItem(nameOf(measure));
    m_ui->status->setTextFormat(Qt::PlainText);
    m_ui->status->setWordWrap(true);
    m_ui->progress->setMaximum(Job::progressRange);
    // Cancel must appear where Run was.
    QSizePolicy keepsItsPlace = m_ui->progress->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_ui->progress->setSizePolicy(keepsItsPlace);
    setUpTables();
    setUpExports();

    connect(m_ui->run, &QPushButton::clicked, this, &ExperimentWindow::runOrCancel);
    connect(m_ui->sweep, &QComboBox::currentIndexChanged, this, &ExperimentWindow::offerSweep);
    for (QComboBox *box :
         {m_ui->kind, m_ui->measure, m_ui->condition, m_ui->solverA, m_ui->solverB})
        connect(box, &QComboBox::activated, this, &ExperimentWindow::requestChart);
    connect(m_ui->log, &QCheckBox::toggled, this, &ExperimentWindow::requestChart);
    connect(m_ui->addSolver, &QPushButton::clicked, this, &ExperimentWindow::askForSolver);
    connect(m_ui->files, &QPushButton::clicked, this, &ExperimentWindow::askForFiles);
    connect(m_ui->chart, &ChartView::chosen, this, &ExperimentWindow::openRace);
    connect(m_ui->lopsided, &QPushButton::clicked, this, [this] {
        openRace(mostLopsided(*m_model.trials(), m_model.summary().trials,
                              m_model.request().solverA, m_model.request().solverB));
    });
    connect(&m_model, &ExperimentModel::progressed, this, &ExperimentWindow::showProgress);
    connect(&m_model, &ExperimentModel::resultsChanged, this, &ExperimentWindow::showResults);
    connect(&m_model, &ExperimentModel::failed, this,
            [this](const QString &message) { showMessage(this, QMessageBox::Warning, message); });
    connect(new QShortcut(QKeySequence::Close, this), &QShortcut::activated, this, &QWidget::close);
    offerSweep(0);
    requestChart();
    showResults();
    m_ui->run->setFocus();
}

ExperimentWindow::~ExperimentWindow() = default;

void ExperimentWindow::fillIn(const Recipe &recipe, const QList<SolverChoice> &solvers,
                              NeighbourOrder order)
{
    if (m_model.isRunning())
        return;
    if (m_solvers.isEmpty())
        m_solvers = {allSolvers().begin(), allSolvers().end()};
    for (const SolverChoice &solver : solvers) {
        if (!m_solvers.contains(solver))
            m_solvers.append(solver);
    }
    listRows(*m_ui->generators, m_generators, {recipe.generator}, &GeneratorInfo::name);
    listRows(*m_ui->solvers, m_solvers, solvers, &SolverChoice::name);
    m_ui->mazeWidth->setValue(recipe.size.width());
    m_ui->mazeHeight->setValue(recipe.size.height());
    m_ui->loops->setValue(recipe.loops);
    m_ui->terrain->setValue(recipe.terrain);
    showOrder(*m_ui->order, order.on(recipe.grid().sideCount()));
    m_ui->mazeHeight->setVisible(recipe.shape != Shape::Circle);
    setWindowTitle(recipe.grid().isSquare()
                       ? tr("Experiment")
                       : tr("Experiment: %1").arg(infoOf(recipe.grid().shape()).name()));
    m_ui->seed->setText(QString::number(recipe.seed));
    m_filledIn = recipe;
    const bool hasOwnEnds = recipe.start || !recipe.goals.isEmpty();
    m_ui->placement->removeItem(ownEnds);
    if (hasOwnEnds)
        m_ui->placement->addItem(tr("As in this maze"));
    m_ui->placement->setCurrentIndex(hasOwnEnds ? ownEnds : int(recipe.placement));
}

void ExperimentWindow::setTheme(const Theme &theme)
{
    m_theme = theme;
    m_ui->chart->setTheme(theme);
}

void ExperimentWindow::closeEvent(QCloseEvent * /*event*/)
{
    m_model.cancel();
}

Experiment ExperimentWindow::experiment() const
{
    const bool keepsEnds = m_ui->placement->currentIndex() == ownEnds;
    const Recipe recipe{
        {m_ui->mazeWidth->value(),
         (m_filledIn.shape == Shape::Circle ? m_ui->mazeWidth : m_ui->mazeHeight)->value()},
        &allGenerators().front(),
        seedFromText(m_ui->seed->text()),
        m_ui->loops->value(),
        m_ui->terrain->value(),
        keepsEnds ? m_filledIn.placement : Placement(m_ui->placement->currentIndex()),
        keepsEnds ? m_filledIn.start : std::nullopt,
        keepsEnds ? m_filledIn.goals : QList<QPoint>(),
        m_filledIn.shape,
        m_filledIn.weave,
        m_filledIn.outline};
    const auto sweep = Experiment::Sweep(m_ui->sweep->currentIndex());
    Experiment wanted{recipe,
                      checkedIn(*m_ui->generators, m_generators),
                      checkedIn(*m_ui->solvers, m_solvers),
                      m_ui->trials->value(),
                      orderFromText(m_ui->order->currentText()),
                      sweep,
                      sweepFromText(sweep, m_ui->values->text(), recipe.shape)};
    wanted.dropEndsThatDoNotFit();
    if (!m_mazes.isEmpty())
        wanted.useFiles(m_mazes);
    return wanted;
}

void ExperimentWindow::setUpTables()
{
    m_sortedSummary.setSourceModel(&m_summary);
    m_sortedSummary.setSortRole(SummaryModel::SortRole);
    m_ui->summary->setModel(&m_sortedSummary);
    m_ui->summary->sortByColumn(SummaryTable::ConditionName, Qt::AscendingOrder);
    m_ui->summary->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->trialTable->setModel(&m_trials);
    m_ui->trialTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const auto openRow = [this](const QModelIndex &index) {
        openRace(m_trials.trialAt(index.row()));
    };
    connect(m_ui->trialTable, &QTableView::clicked, this, openRow);
    connect(m_ui->trialTable, &QTableView::activated, this, openRow);
}

void ExperimentWindow::setUpExports()
{
    auto *jobs = new JobIndicator(this);
    jobs->watchJobsOf(*this);
    m_ui->exports->insertWidget(1, jobs);
    connect(m_ui->copySummary, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_summary.clipboardText()); });
    connect(m_ui->saveCsv, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, tr("Save Trials"), QStringLiteral("trials"),
                       {tr("Comma-separated values (*.csv)")}, [this](const QString &path) {
                           const std::shared_ptr<const Trials> trials = m_model.trials();
                           const qint64 count = m_model.summary().trials;
                           m_files.write(
                               [=](const Progress &progress) {
                                   writeTrialsCsv(path, *trials, count, progress);
                               },
                               [this, trials, count] { m_model.markSaved(trials, count); });
                       });
    });
    connect(m_ui->saveChart, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, tr("Save Chart"), QStringLiteral("chart"), pictureFilters(),
                       [this](const QString &path) {
                           m_files.write([path, chart = m_model.chart(), theme = m_theme](
                                             const Progress &) { writeChart(path, chart, theme); });
                       });
    });
}

void ExperimentWindow::askForSolver()
{
    auto *dialog = openDialog(new SolverSettingsDialog(
        SolverChoice(*m_solvers.value(m_ui->solvers->currentRow()).info), m_filledIn.grid(), this));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const QList<SolverChoice> checked =
            QList{dialog->solver()} + checkedIn(*m_ui->solvers, m_solvers);
        if (!m_solvers.contains(dialog->solver()))
            m_solvers.append(dialog->solver());
        listRows(*m_ui->solvers, m_solvers, checked, &SolverChoice::name);
    });
}

void ExperimentWindow::askForFiles()
{
    if (!m_mazes.isEmpty())
        return setFiles({});
    auto *dialog = new QFileDialog(this, tr("Open Mazes"), lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList &paths) {
        rememberFolderOf(paths.value(0));
        m_readJob.start(
            tr("Opening"), Job::Size::Long,
            [paths](const Progress &progress) { return readMazeFiles(paths, {}, progress); },
            [this](const QList<NamedMaze> &mazes) { setFiles(mazes); });
    });
    openDialog(dialog);
}

void ExperimentWindow::setFiles(const QList<NamedMaze> &mazes)
{
    m_mazes = mazes;
    m_ui->files->setText(mazes.isEmpty()
                             ? tr("Use My &Files…")
                             : tr("Stop Using %Ln &File(s)", nullptr, int(mazes.size())));
    for (QWidget *part : std::initializer_list<QWidget *>{
             m_ui->generators, m_ui->mazeWidth, m_ui->mazeHeight, m_ui->loops, m_ui->terrain,
             m_ui->placement, m_ui->trials, m_ui->seed})
        part->setEnabled(mazes.isEmpty());
}

void ExperimentWindow::runOrCancel()
{
    if (m_model.isRunning())
        return m_model.cancel();
    if (!holdsLongUnsavedWork())
        return run();
    confirm(this, tr("The trials of the last experiment are not saved. Replace them?"),
            [this] { run(); });
}

void ExperimentWindow::run()
{
    const std::optional<QString> problem = failureOf([this] {
        const Experiment wanted = experiment();
        m_model.start(wanted);
        QStringList conditions;
        for (const Condition &condition : wanted.conditions())
            conditions.append(wanted.nameOf(condition));
        QStringList solvers;
        for (const SolverChoice &solver : wanted.solvers)
            solvers.append(solver.shortName());
        setChoices(*m_ui->condition, conditions, 0);
        setChoices(*m_ui->solverA, solvers, 0);
        setChoices(*m_ui->solverB, solvers, 1);
        if (conditions.size() > 1 || m_ui->kind->currentIndex() == int(Chart::Kind::Lines))
            m_ui->kind->setCurrentIndex(
                int(conditions.size() > 1 ? Chart::Kind::Lines : Chart::Kind::Histogram));
        requestChart();
    });
    if (problem)
        showMessage(this, QMessageBox::Warning, *problem);
}

void ExperimentWindow::offerSweep(int sweep)
{
    const QStringList examples{{},
                               QStringLiteral("10x10 20x20 40x40 80x80"),
                               QStringLiteral("0 25 50 75 100"),
                               QStringLiteral("NESW ESWN SWNE WNES"),
                               QStringLiteral("0 20 40 60 80"),
                               QStringLiteral("0 0.5 1 1.5 2 3 5")};
    // Ends that were placed in one maze mean nothing at another size.
    if (Experiment::Sweep(sweep) == Experiment::Sweep::Size
        && m_ui->placement->currentIndex() == ownEnds)
        m_ui->placement->setCurrentIndex(int(m_filledIn.placement));
    m_ui->values->setEnabled(sweep > 0);
    m_ui->values->setText(examples[sweep]);
}

void ExperimentWindow::requestChart()
{
    const auto kind = Chart::Kind(m_ui->kind->currentIndex());
    m_ui->condition->setVisible(kind != Chart::Kind::Lines && m_ui->condition->count() > 1);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_ui->solverA, m_ui->against, m_ui->solverB})
        part->setVisible(m_ui->solverA->count() > 1);
    m_model.setRequest({kind, Measure(m_ui->measure->currentIndex()),
                        m_ui->condition->currentIndex(), m_ui->solverA->currentIndex(),
                        m_ui->solverB->currentIndex(), m_ui->log->isChecked()});
}

void ExperimentWindow::showProgress()
{
    const std::optional<qint64> seconds = m_model.secondsLeft();
    m_ui->run->setText(m_model.isRunning() ? tr("Cancel") : tr("&Run"));
    m_ui->progress->setVisible(m_model.isRunning());
    m_ui->progress->setValue(m_model.progress());
    if (m_model.isRunning())
        m_ui->status->setText(!seconds ? QString()
                              : *seconds < 120
                                  ? tr("About %Ln second(s) left", nullptr, int(*seconds))
                                  : tr("About %Ln minute(s) left", nullptr, int(*seconds / 60)));
    else if (m_model.trials())
        m_ui->status->setText(
            tr("%1 of %2 trials")
                .arg(Text::number(m_model.summary().trials),
                     Text::number(m_model.trials()->experiment().trials))
            + (QStringList{QString()} + m_model.trials()->firstFaults()).join(u'\n'));
}

void ExperimentWindow::showResults()
{
    const bool hasResults = m_model.summary().trials > 0;
    for (QPushButton *button : {m_ui->lopsided, m_ui->copySummary, m_ui->saveCsv, m_ui->saveChart})
        button->setEnabled(hasResults);
    const bool hasConditions = m_model.trials() && m_model.trials()->conditions().size() > 1;
    m_ui->summary->setColumnHidden(SummaryTable::ConditionName, !hasConditions);
    m_ui->trialTable->setColumnHidden(1, !hasConditions);
    m_ui->chart->setChart(m_model.chart());
    showProgress();
}

void ExperimentWindow::openRace(TrialId id)
{
    const Trials &trials = *m_model.trials();
    const Condition &condition = trials.conditions()[id.condition];
    const QList<SolverChoice> &solvers = condition.solvers;
    QList<SolverChoice> racers{solvers.value(m_model.request().solverA, solvers.first())};
    if (solvers.size() > 1)
        racers.append(solvers.value(m_model.request().solverB, solvers.last()));
    Stop race{.solvers = racers, .order = condition.order};
    if (trials.fileOf(id))
        race.maze = trials.fileOf(id)->maze;
    else
        race.recipe = trials.recipeOf(id);
    emit raceWanted(race);
}
