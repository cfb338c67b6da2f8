#include "window/controllers/ExportController.h"

#include "core/Error.h"
#include "teaching/RaceFiles.h"
#include "ui_MainWindow.h"
#include "view/MazeView.h"
#include "window/dialogs/ExerciseDialog.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/Messages.h"
#include "window/dialogs/PrintPreview.h"
#include "window/widgets/LegendBar.h"

#include <QClipboard>
#include <QFileInfo>

ExportController::ExportController(const WindowParts &parts, const SaveController &saver)
    : Controller(parts)
    , m_saver(saver)
{
    on(ui().exportPicture, [this] { askForPicture(ExportDialog::Target::File); });
    on(ui().print, [this] { askForPicture(ExportDialog::Target::Printer); });
    on(ui().copyPicture,
       [this] { copy([view = viewSheet()](const Progress &) { return view; }, {}); });
    on(ui().exportRace, [this] { askForRaceFile(); });
    on(ui().makeExercises, [this] { askForExercises(); });
    onChange(Change::Lanes | Change::OtherMaze,
             [this] { ui().exportRace->setEnabled(model().race().isOfSolvers()); });

    onChange(Change::OtherMaze, [this] { m_pictureTitle.clear(); });
}

Sheet ExportController::viewSheet() const
{
    const QRect whole({}, models().scene.geometry().frame());
    const QRect cells =
        models().scene.camera().projection().cellsIn(ui().stage->view(0).viewport()->rect())
        & whole;
    Sheet sheet{{}, cells.isEmpty() ? whole : cells, models().scene.theme()};
    for (int index = 0; const Lane &lane : model().race().lanes()) {
        if (lane.isHidden)
            continue;
        const SearchResult &result = lane.solver() ? lane.result : model().race().playerResult();
        const auto keeper = lane.solver() ? model().playback().pinRuns() : nullptr;
        sheet.panels.append({models().display.picture(index++).detached(sheet.cells, keeper),
                             result.solver ? result.solver->name() : result.name(),
                             result.summary()});
    }
    const Race &race = model().race();
    sheet.caption = ui().stage->caption();
    sheet.legend = window().findChild<LegendBar *>()->entries();
    if (!race.solvers().isEmpty() && !race.hasHiddenLane())
        sheet.headline = standingOf(race.liveResults(), model().maze().hasTerrain(),
                                    race.playback().step(), race.playback().length());
    return sheet;
}

void ExportController::askForPicture(ExportDialog::Target usual)
{
    auto *dialog = openDialog(new ExportDialog(
        model().maze(), viewSheet(), !model().race().solvers().isEmpty(), usual, &window()));
    dialog->setTitle(m_pictureTitle);
    connect(dialog, &QDialog::finished, this, [this, dialog] { m_pictureTitle = dialog->title(); });
    connect(dialog, &ExportDialog::solutionShown, &model().game(), &Game::noteSolutionShown);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ExportDialog::SheetMaker make = dialog->sheetMaker();
        const SheetScale scale = dialog->scale();
        if (dialog->target() == ExportDialog::Target::Clipboard)
            return copy(make, scale);
        if (dialog->target() == ExportDialog::Target::Printer)
            return print(make, scale);
        askWhereToSave(&window(), tr("Export Picture"), m_saver.suggestedName(), pictureFilters(),
                       [this, make, scale](const QString &path) {
                           write(path, [path, make, scale](const Progress &progress) {
                               writeSheet(path, make(progress.part(0, 0.1)), scale,
                                          progress.part(0.1, 1));
                           });
                       });
    });
}

void ExportController::askForRaceFile()
{
    const RaceScript script{model().maze(),         model().race().solvers(),
                            model().race().order(), models().display.overlays(),
                            models().scene.theme(), m_pictureTitle};
    askWhereToSave(&window(), tr("Export Race"), m_saver.suggestedName(),
                   {tr("GIF animation (*.gif)"), tr("PDF with a page a step (*.pdf)")},
                   [this, script](const QString &path) {
                       write(path, [path, script](const Progress &progress) {
                           writeRace(path, script, progress);
                       });
                   });
}

void ExportController::askForExercises()
{
    SolverChoice solver = model().race().solvers().value(0).settledIn(model().race().order());
    solver.program = nullptr;
    auto *dialog = openDialog(new ExerciseDialog(solver, model().maze().grid(), &window()));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        askWhereToSave(&window(), tr("Save Exercise Sheets"), QStringLiteral("exercises"),
                       {tr("PDF document (*.pdf)")},
                       [this, exercises = dialog->exercises()](const QString &path) {
                           write(path, [path, exercises](const Progress &progress) {
                               writeExercises(path, exercises, progress);
                           });
                       });
    });
}

void ExportController::run(const SerialWriter::Work &work, const QString &news)
{
    m_files.write(work, [this, news] { tell(news); });
}

void ExportController::write(const QString &path, const SerialWriter::Work &work)
{
    run(work, tr("Saved %1").arg(QFileInfo(path).fileName()));
}

void ExportController::copy(const ExportDialog::SheetMaker &make, SheetScale scale)
{
    m_sheetJob.start(
        tr("Exporting"), Job::Size::Long,
        [make, scale](const Progress &progress) {
            constexpr qint64 mostPixels = 40'000'000;
            QImage image = sheetImage(make(progress.part(0, 0.2)), scale, progress.part(0.2, 1));
            if (qint64(image.width()) * image.height() > mostPixels)
                throw Error(tr("The picture is too large for the clipboard. Save it as a file."));
            return image;
        },
        [this](const QImage &image) {
            QGuiApplication::clipboard()->setImage(image);
            tell(tr("The picture is on the clipboard."));
        });
}

void ExportController::print(const ExportDialog::SheetMaker &make, SheetScale scale)
{
    const auto makeForPage = [make](const Progress &progress) {
        Sheet sheet = make(progress);
        requireFitsOnPage(sheet, pageFor(sheet));
        return sheet;
    };
    m_sheetJob.start(tr("Exporting"), Job::Size::Long, makeForPage,
                     [this, scale](const Sheet &sheet) {
                         openDialog(new PrintPreview(sheet, scale, &window()));
                     });
}
