#pragma once

#include "files/SheetFiles.h"

#include <QPrintPreviewDialog>
#include <QPrinter>

/// A base class, because the printer must outlive the dialog that previews it.
struct PrinterOwner
{
    QPrinter ownPrinter{QPrinter::HighResolution};
};

/// Shows and prints a sheet within the margins of Page Setup, which are remembered.
class PrintPreview final : private PrinterOwner, public QPrintPreviewDialog
{
public:
    PrintPreview(const Sheet &sheet, SheetScale scale, QWidget *parent);
};
