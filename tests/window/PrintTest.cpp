#include "Desk.h"
#include "support/TestMain.h"
#include "window/dialogs/PrintPreview.h"

#include <QPrintPreviewWidget>

class PrintTest : public QObject
{
    Q_OBJECT

    /// Where the page and the walls on it are in the preview.
    static std::pair<QRect, QRect> pageAndWalls(QPrintPreviewWidget &preview)
    {
        const QImage shown = preview.findChild<QGraphicsView *>()->viewport()->grab().toImage();
        const auto boundsOf = [&](const QRect &area, auto matches) {
            QRect bounds;
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left(); x <= area.right(); ++x)
                    bounds |= matches(qGray(shown.pixel(x, y))) ? QRect(x, y, 1, 1) : QRect();
            }
            return bounds;
        };
        const QRect page = boundsOf(shown.rect(), [](int grey) { return grey == 255; });
        return {page, boundsOf(page.adjusted(3, 3, -3, -3), [](int grey) { return grey < 160; })};
    }

private slots:
    void thePageHasTheMarginsAndOrientationOfPageSetup()
    {
        Desk::prepareApplication();
        const FreshHome home;
        const Sheet sheet = puzzleSheet(generate({}), false, {});
        PrintPreview dialog(sheet, {}, nullptr);
        dialog.show();
        auto *preview = dialog.findChild<QPrintPreviewWidget *>();
        dialog.printer()->setPageOrientation(QPageLayout::Portrait);
        dialog.printer()->setPageMargins({70, 99, 10, 10}, QPageLayout::Millimeter);
        preview->updatePreview();
        preview->fitInView();
        const auto [page, walls] = pageAndWalls(*preview);
        QVERIFY(page.height() > page.width());
        const double pixelsPerMillimetre = page.width() / 210.0;
        QVERIFY(std::abs((walls.left() - page.left()) / pixelsPerMillimetre - 74) < 4);
        QVERIFY(std::abs((walls.top() - page.top()) / pixelsPerMillimetre - 103) < 4);
        QVERIFY(std::abs((page.right() - walls.right()) / pixelsPerMillimetre - 14) < 4);
        QCOMPARE(qRound(PrintPreview(sheet, {}, nullptr)
                            .printer()
                            ->pageLayout()
                            .margins(QPageLayout::Millimeter)
                            .left()),
                 70);
    }
};

MAZERACE_TEST(PrintTest, QApplication)
#include "PrintTest.moc"
