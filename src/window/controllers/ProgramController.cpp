#include "window/controllers/ProgramController.h"

#include "files/AtomicFile.h"
#include "model/Stops.h"
#include "programs/Checking.h"
#include "ui_MainWindow.h"
#include "ui_ProgramDialog.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/Messages.h"

#include <QFileDialog>
#include <QSettings>

namespace {

constexpr auto commandSetting = "program/command";
constexpr auto claimSetting = "program/claim";

} // namespace

ProgramController::ProgramController(const WindowParts &parts, SaveController &saver,
                                     SolverController &solvers)
    : Controller(parts)
    , m_saver(saver)
    , m_solvers(solvers)
{
    on(ui().myProgram, [this] { askForProgram(); });
    on(ui().newPython, [this] { writeStarter(QStringLiteral("py"), tr("Python program (*.py)")); });
    on(ui().newCpp, [this] { writeStarter(QStringLiteral("cpp"), tr("C++ program (*.cpp)")); });
    connect(ui().stage, &Stage::programSettingsWanted, this, &ProgramController::askForProgram);
    connect(ui().stage, &Stage::exampleWanted, this, &ProgramController::openSmallestExample);
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settleTimer,
            qOverload<>(&QTimer::start));
    connect(&m_settleTimer, &QTimer::timeout, this, &ProgramController::runAgain);
    onChange(Change::Lanes | Change::OtherMaze | Change::Edit, [this] {
        m_exampleJob.abandon();
        watchFiles();
    });
}

void ProgramController::askForProgram()
{
    auto *dialog = new QDialog(&window());
    Ui::ProgramDialog form;
    form.setupUi(dialog);
    dialog->setMinimumWidth(32 * dialog->fontMetrics().height());
    QString command = QSettings().value(commandSetting).toString();
    QString claim = QSettings().value(claimSetting).toString();
    for (const SolverChoice &solver : model().race().solvers()) {
        if (solver.program) {
            command = solver.program->command();
            claim = QLatin1String(solver.program->claim() ? solver.info->id : "");
        }
    }
    form.command->setText(command);
    for (const QString &id : claimIds())
        form.claim->addItem(claimById(id) ? claimById(id)->name() : tr("Any search"), id);
    form.claim->setCurrentIndex(std::max(0, form.claim->findData(claim)));
    connect(form.choose, &QPushButton::clicked, dialog, [dialog, field = form.command] {
        auto *chooser = new QFileDialog(dialog, tr("Choose a Program"), lastFolder());
        chooser->setFileMode(QFileDialog::ExistingFile);
        connect(chooser, &QFileDialog::fileSelected, field, &QLineEdit::setText);
        openDialog(chooser);
    });
    connect(openDialog(dialog), &QDialog::accepted, this, [this, form] {
        race(form.command->text().trimmed(), form.claim->currentData().toString());
    });
}

void ProgramController::writeStarter(const QString &suffix, const QString &filter)
{
    askWhereToSave(&window(), tr("New Program"), QStringLiteral("solver"), {filter},
                   [this, suffix](const QString &path) {
                       if (const auto problem = failureOf([&] {
                               writeAtomically(path, [&](QIODevice &file) {
                                   file.write(readDocumentFile(":/starters/solver." + suffix));
                               });
                           })) {
                           showMessage(&window(), QMessageBox::Warning, *problem);
                           return;
                       }
                       race(path, claimIds().first());
                       tell(tr("Edit %1. It runs again each time that you save it.")
                                .arg(QDir::toNativeSeparators(path)));
                   });
}

void ProgramController::race(const QString &command, const QString &claim)
{
    const std::optional<QString> problem = failureOf([&] {
        const SolverChoice own =
            SolverChoice::of(std::make_shared<const UserProgram>(command, claimById(claim)));
        QSettings().setValue(commandSetting, command);
        QSettings().setValue(claimSetting, claim);
        // It takes the place of the last program, or joins the race, or meets the search that it
        // claims to be.
        QList<SolverChoice> lanes = model().race().isOfSolvers() ? model().race().solvers()
                                                                 : QList<SolverChoice>{*own.info};
        lanes.removeIf([](const SolverChoice &solver) { return solver.program != nullptr; });
        m_solvers.search(lanes.mid(0, Race::mostLanes - 1) << own);
    });
    if (problem)
        showMessage(&window(), QMessageBox::Warning, *problem);
}

void ProgramController::watchFiles()
{
    m_files.clear();
    for (const SolverChoice &solver : model().race().solvers()) {
        if (const auto *program = dynamic_cast<const UserProgram *>(solver.program.get()))
            m_files += program->files();
    }
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (!m_files.isEmpty())
        m_watcher.addPaths(m_files);
}

void ProgramController::runAgain()
{
    // A compiler removes its output some time before it writes the new one.
    if (!std::all_of(m_files.cbegin(), m_files.cend(),
                     qOverload<const QString &>(&QFileInfo::exists)))
        return m_settleTimer.start();
    if (model().race().hasProgram())
        model().changeLanes(model().race().solvers());
}

void ProgramController::openSmallestExample(int lane)
{
    const SolverChoice own = *model().race().lane(lane).solver();
    m_exampleJob.start(
        tr("Looking for a small maze"), Job::Size::Long,
        [program = own.program, grid = model().maze().grid()](const Progress &progress) {
            return smallerExample(*program, grid, QThreadPool::globalInstance(), progress);
        },
        [this, own](const std::optional<Counterexample> &example) {
            if (!example)
                return tell(tr("No smaller maze was found that shows a fault."));
            Stop stop{.recipe = example->maze.recipe,
                      .solvers = {*own.info, SolverChoice::of(own.program)},
                      .step = std::max<Steps>(example->fault.step, 1),
                      .overlays = models().display.overlays()};
            stop.overlays.steps.reset();
            m_saver.whenSafe([this, stop] { showStop(stop, model(), models().display); });
        });
}
