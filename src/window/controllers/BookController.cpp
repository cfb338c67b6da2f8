#include "window/controllers/BookController.h"

#include "books/BookFormat.h"
#include "core/Error.h"
#include "files/MazeFiles.h"
#include "ui_MainWindow.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/Messages.h"
#include "window/print/PrintStage.h"

#include <QFileDialog>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>

namespace {

void printPages(QPrinter &printer, const BookPages &pages, const Progress &progress)
{
    QPainter painter;
    if (!painter.begin(&printer))
        throw Error(Text::tr("The printer cannot be reached."));
    // At its true size, unless the printer's paper is smaller.
    const QSizeF paper = printer.pageLayout().fullRectPixels(printer.resolution()).size();
    const double scale = std::min({double(printer.resolution()) / dotsPerInch,
                                   paper.width() / pages.pageSize().width(),
                                   paper.height() / pages.pageSize().height()});
    painter.scale(scale, scale);
    for (int page = 0, printed = 0; page < pages.count(); ++page) {
        progress.report(page, pages.count());
        if (!printer.pageRanges().isEmpty() && !printer.pageRanges().contains(page + 1))
            continue;
        if (printed++ > 0)
            printer.newPage();
        pages.paint(painter, page);
    }
}

} // namespace

BookController::BookController(const WindowParts &parts, ExportController &exports)
    : Controller(parts)
    , m_book(parts.models.book)
    , m_exports(exports)
    , m_keeper(parts, m_book.undoStack(), kind())
{
    const auto enter = [this] { model().setWorkspace(MazeModel::Workspace::Print); };
    on(ui().makeBook, enter);
    // Restored work waits in Print, and leaves the launch where it is.
    connect(&m_keeper, &DocumentKeeper::opened, this, [this, enter] {
        if (!m_keeper.isModified())
            enter();
    });
    on(ui().newBook, [this] {
        m_keeper.whenSafe([this] {
            m_book.open(BookModel::usualBook());
            m_keeper.forgetFile();
        });
    });
    on(ui().otherPuzzles, [this] {
        m_book.edit([](Book &book) {
            book.set.seed = randomSeed();
            book.needsPuzzles = true;
        });
    });
    on(ui().addOpenMaze, [this] { addOpenMaze(); });
    on(ui().addMazeFiles, [this] { askForMazes(); });
    on(ui().openBook, [this] { m_keeper.askToOpen(); });
    on(ui().saveBook, [this] { m_keeper.save(); });
    on(ui().saveBookAs, [this] { m_keeper.saveAs(); });
    on(ui().exportPngs, [this] { askWhereToWrite(BookOutput::Form::PngFolder); });
    on(ui().exportSvgs, [this] { askWhereToWrite(BookOutput::Form::SvgFolder); });
    on(ui().printBook, [this] { print(); });
    on(ui().undoBook, [this] { m_book.undoStack().undo(); });
    on(ui().redoBook, [this] { m_book.undoStack().redo(); });
    for (const auto &[action, factor] : {std::pair(ui().zoomIn, 1.5), {ui().zoomOut, 1 / 1.5}}) {
        on(action, [this, by = factor] {
            if (model().workspace() == MazeModel::Workspace::Print)
                stage().zoomBy(by);
        });
    }
    connect(&m_keeper, &DocumentKeeper::statusChanged, this, &BookController::refresh);

    onChange(Change::Modes, [this] { refresh(); });
    refresh();
}

DocumentKeeper::Kind BookController::kind()
{
    return {bookSuffix,
            tr("Mazerace book (*.book)"),
            tr("The book in Print has changes that are not saved. Save them?"),
            tr("The unsaved book has been restored, and waits in Print."),
            [this] {
                return [book = m_book.book()](const Progress &progress) {
                    // With its puzzles if they can be made, so that no later release chooses
                    // others.
                    Book whole = book;
                    failureOf([&] {
                        book.validate();
                        whole = book.completed(progress);
                    });
                    return bookBytes(whole, progress);
                };
            },
            [this](const QByteArray &bytes, const Progress &progress) {
                return [this, book = readBook(bytes, progress)] { m_book.open(book); };
            }};
}

PrintStage &BookController::stage()
{
    if (!m_stage) {
        m_stage = new PrintStage(m_book, &window());
        ui().stages->addWidget(m_stage);
        connect(m_stage, &PrintStage::printWanted, this, &BookController::print);
        connect(m_stage, &PrintStage::pdfWanted, this,
                [this] { askWhereToWrite(BookOutput::Form::Pdf); });
    }
    return *m_stage;
}

void BookController::refresh()
{
    // The book's actions take the places and the keys of the maze's.
    const bool isPrinting = model().workspace() == MazeModel::Workspace::Print;
    for (QAction *action :
         {ui().newMaze, ui().anotherMaze, ui().open, ui().save, ui().saveAs, ui().exportPicture,
          ui().copyPicture, ui().print, ui().makeBook, ui().undo, ui().redo})
        action->setVisible(!isPrinting);
    for (QAction *action : {ui().newBook, ui().otherPuzzles, ui().openBook, ui().saveBook,
                            ui().saveBookAs, ui().exportPngs, ui().exportSvgs, ui().printBook,
                            ui().addOpenMaze, ui().addMazeFiles, ui().undoBook, ui().redoBook})
        action->setVisible(isPrinting);
    ui().undoBook->setEnabled(m_book.undoStack().canUndo());
    ui().redoBook->setEnabled(m_book.undoStack().canRedo());
    if (QWidget *wanted = isPrinting ? static_cast<QWidget *>(&stage()) : ui().stage;
        ui().stages->currentWidget() != wanted) {
        ui().stages->setCurrentWidget(wanted);
        isPrinting ? wanted->setFocus() : ui().stage->focusMaze();
    }
    if (isPrinting)
        setTitle(m_keeper.path().isEmpty() ? tr("Untitled") : QFileInfo(m_keeper.path()).fileName(),
                 m_keeper.isModified());
}

void BookController::addOpenMaze()
{
    m_book.addOwn(
        [maze = model().maze(),
         recipe = document().code().isEmpty() ? std::nullopt : document().recipe()](
            const Progress &progress) { return QList{Puzzle::of(maze, recipe, progress)}; });
}

void BookController::askForMazes()
{
    auto *dialog = new QFileDialog(&window(), tr("Open Mazes"), lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList &paths) {
        rememberFolderOf(paths.value(0));
        m_book.addOwn([paths](const Progress &progress) {
            QList<Puzzle> puzzles;
            for (const NamedMaze &file : readMazeFiles(paths, {}, progress)) {
                if (const auto problem =
                        failureOf([&] { puzzles.append(Puzzle::of(file.maze, {})); }))
                    throw Error(QFileInfo(file.name).fileName() + QLatin1String(": ") + *problem);
            }
            return puzzles;
        });
    });
    openDialog(dialog);
}

void BookController::askWhereToWrite(BookOutput::Form form)
{
    const QString name = m_keeper.path().isEmpty() ? QStringLiteral("mazes")
                                                   : QFileInfo(m_keeper.path()).completeBaseName();
    askWhereToSave(
        &window(), tr("Save Puzzle Book"), name,
        {form == BookOutput::Form::Pdf ? tr("PDF document (*.pdf)") : tr("A new folder (*)")},
        [this, form, book = m_book.book()](const QString &path) {
            m_exports.write(path, [path, book, form](const Progress &progress) {
                writeBook(path, book, {form}, progress);
            });
        });
}

void BookController::print()
{
    if (!m_book.pages())
        return;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(m_book.book().style.paper);
    printer->setFullPage(true);
    printer->setDocName(m_book.book().style.title);
    auto *dialog = new QPrintDialog(printer.get(), &window());
    dialog->setMinMax(1, m_book.rowCount());
    // The connection holds the printer for as long as the dialog lives.
    connect(dialog, &QDialog::accepted, this, [this, printer, book = m_book.book()] {
        m_exports.run(
            [printer, book](const Progress &progress) {
                printPages(*printer, BookPages(book.completed()), progress);
            },
            tr("The pages have gone to the printer."));
    });
    openDialog(dialog);
}
