#include "window/dialogs/PrintPreview.h"

#include "core/Error.h"
#include "window/dialogs/Messages.h"

#include <QPainter>
#include <QSettings>

namespace {

constexpr auto marginsSetting = "print/margins";

void restoreMargins(QPrinter &printer, const QMarginsF &usual)
{
    const QVariantList sides = QSettings().value(marginsSetting).toList();
    const QMarginsF wanted = sides.size() == 4 ? QMarginsF(sides[0].toDouble(), sides[1].toDouble(),
                                                           sides[2].toDouble(), sides[3].toDouble())
                                               : usual;
    printer.setPageMargins(wanted, QPageLayout::Millimeter);
}

void storeMargins(const QPrinter &printer)
{
    const QMarginsF margins = printer.pageLayout().margins(QPageLayout::Millimeter);
    QSettings().setValue(marginsSetting, QVariantList{margins.left(), margins.top(),
                                                      margins.right(), margins.bottom()});
}

} // namespace

PrintPreview::PrintPreview(const Sheet &sheet, SheetScale scale, QWidget *parent)
    : QPrintPreviewDialog(&ownPrinter, parent)
{
    const QPageLayout suited = pageFor(sheet);
    ownPrinter.setPageSize(suited.pageSize());
    ownPrinter.setPageOrientation(suited.orientation());
    restoreMargins(ownPrinter, suited.margins(QPageLayout::Millimeter));
    ownPrinter.setDocName(sheet.title.isEmpty() ? QStringLiteral("Mazerace") : sheet.title);
    connect(this, &QPrintPreviewDialog::paintRequested, this,
            [this, sheet, scale](QPrinter *device) {
                storeMargins(*device);
                QPainter painter(device);
                const double factor = double(device->resolution()) / dotsPerInch;
                painter.scale(factor, factor);
                if (const auto problem = failureOf(
                        [&] { paintSheetOnPage(painter, sheet, scale, device->pageLayout()); }))
                    showMessage(this, QMessageBox::Warning, *problem);
            });
}
