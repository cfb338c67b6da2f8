#include "render/Paper.h"

#include "core/Error.h"

#include <QRegularExpression>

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

QList<QPageSize::PageSizeId> namedPapers()
{
    return {QPageSize::A3, QPageSize::A4, QPageSize::A5, QPageSize::Letter, QPageSize::Legal};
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

void requirePrintable(QSize cells, QSizeF room)
{
    const QSize most(std::max(0, int(room.width() / smallestPrintedCell)),
                     std::max(0, int(room.height() / smallestPrintedCell)));
    if (most.isEmpty())
        throw Error(
            Text::tr("The page has no room for a maze. Choose larger paper or smaller margins."));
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

QPageSize paperFromText(const QString &text)
{
    const QString name = text.trimmed().toLower().replace(u',', u'.');
    for (const QPageSize::PageSizeId id : namedPapers()) {
        if (QPageSize::key(id).toLower() == name)
            return QPageSize(id);
    }
    static const QRegularExpression form(
        QStringLiteral(R"(^(\d+(?:\.\d+)?) *[x×] *(\d+(?:\.\d+)?) *(in|mm)$)"));
    const QRegularExpressionMatch match = form.match(name);
    const bool isInches = match.captured(3) == u"in";
    const QSizeF size(match.captured(1).toDouble(), match.captured(2).toDouble());
    const QSizeF millimetres = isInches ? size * 25.4 : size;
    if (std::min(millimetres.width(), millimetres.height()) < 50
        || std::max(millimetres.width(), millimetres.height()) > 2000)
        throw Error(Text::tr("A paper is a3, a4, a5, letter, legal, or a size from 50 to 2000 mm a "
                             "side such as 6x9in or 148x210mm, not “%1”.")
                        .arg(text));
    return QPageSize(size, isInches ? QPageSize::Inch : QPageSize::Millimeter, {},
                     QPageSize::ExactMatch);
}

QString paperText(const QPageSize &paper)
{
    if (namedPapers().contains(paper.id()))
        return QPageSize::key(paper.id()).toLower();
    const bool isInches = paper.definitionUnits() == QPageSize::Inch;
    const QSizeF size = paper.size(isInches ? QPageSize::Inch : QPageSize::Millimeter);
    return QStringLiteral("%1x%2%3")
        .arg(size.width())
        .arg(size.height())
        .arg(QLatin1String(isInches ? "in" : "mm"));
}
