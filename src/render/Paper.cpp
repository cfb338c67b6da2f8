#include "render/Paper.h"

#include "core/Error.h"

namespace {

/// QLocale::system() goes by the language, which may be another country's.
QLocale localeForPaper()
{
    for (const char *variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return QLocale(qEnvironmentVariable(variable));
    }
    return QLocale::system();
}

} // namespace

QPageSize usualPaper()
{
    constexpr std::array onLetter{QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,
                                  QLocale::Chile,        QLocale::Colombia,    QLocale::CostaRica,
                                  QLocale::ElSalvador,   QLocale::Guatemala,   QLocale::Nicaragua,
                                  QLocale::Panama,       QLocale::Philippines, QLocale::PuertoRico,
                                  QLocale::Venezuela};
    const bool usesLetter =
        std::find(onLetter.begin(), onLetter.end(), localeForPaper().territory()) != onLetter.end();
    return QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4);
}

QList<QPageSize> commonPapers()
{
    return {QPageSize(QPageSize::A4), QPageSize(QPageSize::A5), QPageSize(QPageSize::Letter),
            QPageSize({6, 9}, QPageSize::Inch, Text::tr("6 × 9 inches"), QPageSize::ExactMatch)};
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

QPageLayout landscapePage(const std::optional<QPageSize> &paper, QSize pixels)
{
    if (paper)
        return {*paper, QPageLayout::Landscape, {15, 15, 15, 15}, QPageLayout::Millimeter};
    return {QPageSize(QSizeF(pixels) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch),
            QPageLayout::Portrait,
            {}};
}
