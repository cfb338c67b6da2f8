#include "render/Paper.h"

#include "core/Error.h"

QPageSize::PageSizeId usualPaper()
{
    constexpr std::array onLetter{QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,
                                  QLocale::Chile,        QLocale::Colombia,    QLocale::CostaRica,
                                  QLocale::ElSalvador,   QLocale::Guatemala,   QLocale::Nicaragua,
                                  QLocale::Panama,       QLocale::Philippines, QLocale::PuertoRico,
                                  QLocale::Venezuela};
    return std::find(onLetter.begin(), onLetter.end(), QLocale::system().territory())
                   != onLetter.end()
               ? QPageSize::Letter
               : QPageSize::A4;
}

void requirePrintable(QSize cells, QSizeF room)
{
    const QSize most(std::max(0, int(room.width() / smallestPrintedCell)),
                     std::max(0, int(room.height() / smallestPrintedCell)));
    if (cells.width() > most.width() || cells.height() > most.height()) {
        throw Error(Text::tr("A maze of %1 cells is too fine for its page. With cells of at least "
                             "1 mm, %2 would fit.")
                        .arg(Text::size(cells), Text::size(most)));
    }
}
