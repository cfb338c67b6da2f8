#pragma once

#include "books/BookFiles.h"
#include "window/controllers/DocumentKeeper.h"
#include "window/controllers/ExportController.h"

class PrintStage;

/// The Print workspace: its document, its actions, and what is made of the book.
class BookController : public Controller
{
    Q_OBJECT

public:
    BookController(const WindowParts &parts, ExportController &exports);

    DocumentKeeper &keeper() { return m_keeper; }

private:
    DocumentKeeper::Kind kind();
    /// Made when it is first needed, so that a launch does not wait for it.
    PrintStage &stage();
    void refresh();
    void addOpenMaze();
    void askForMazes();
    void askWhereToWrite(BookOutput::Form form);
    void print();

    BookModel &m_book;
    ExportController &m_exports;
    DocumentKeeper m_keeper;
    PrintStage *m_stage = nullptr;
};
