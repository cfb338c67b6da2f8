#include "render/steps/StepPanelPainter.h"

#include "core/Text.h"

#include <QFontDatabase>
#include <QPainter>

namespace {

// In lines of text.
constexpr double chipsHeight = 2.9;
constexpr double codePitch = 1.1;
constexpr double codePadding = 0.5;
constexpr double whyHeight = 2.3;
constexpr int usualCodeLines = 7;

constexpr double heightInLines(bool hasChips, qsizetype codeLines)
{
    return (hasChips ? chipsHeight : 0) + double(codeLines) * codePitch + codePadding + whyHeight;
}

QFont scaledFont(QFont font, double factor, bool isBold = false)
{
    font.setPixelSize(std::max(1, qRound(font.pixelSize() * factor)));
    font.setBold(isBold);
    return font;
}

void writeElided(QPainter &painter, const QRectF &box, const QString &text, const QFont &font,
                 const QColor &colour, Qt::Alignment alignment = Qt::AlignLeft)
{
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
}

double chipWidth(const StepNotes::Chip &chip, const QFont &font)
{
    return QFontMetricsF(scaledFont(font, 1, true)).horizontalAdvance(chip.name)
           + QFontMetricsF(scaledFont(font, 0.85)).horizontalAdvance(chip.rank)
           + font.pixelSize() * (chip.rank.isEmpty() ? 1.5 : 1.4);
}

void paintChip(QPainter &painter, const QRectF &box, const StepNotes::Chip &chip, const QFont &font,
               const QPen &outline, const QColor &fill, const QColor &ink)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, box.height() / 5, box.height() / 5);
    const QRectF inside = box.adjusted(font.pixelSize() / 2.0, 0, -font.pixelSize() / 2.0, 0);
    writeElided(painter, inside, chip.name, scaledFont(font, 1, true), ink,
                chip.rank.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft);
    writeElided(painter, inside, chip.rank, scaledFont(font, 0.85), ink, Qt::AlignRight);
}

void paintFrontier(QPainter &painter, const QRectF &area, const StepNotes &notes, const QFont &font,
                   const Theme &theme)
{
    const double line = area.height() / chipsHeight;
    QRectF box(area.left() + 1, area.top() + line, 0, 1.55 * line);
    const auto title = [&](const QString &text, double width) {
        writeElided(painter, {box.left(), area.top(), width, line}, text, scaledFont(font, 0.85),
                    theme.dimText);
    };
    if (notes.taken) {
        box.setWidth(chipWidth(*notes.taken, font));
        title(Text::tr("Taken"), box.width() + 1.6 * line);
        paintChip(painter, box, *notes.taken, font, QPen(theme.route, line / 12, Qt::DashLine),
                  theme.panel, theme.route);
        writeElided(painter, {box.right(), box.top(), 1.8 * line, box.height()},
                    QStringLiteral("←"), font, theme.route, Qt::AlignHCenter);
        box.moveLeft(box.right() + 1.8 * line);
    }
    title(notes.frontierTitle, area.right() - box.left());
    qint64 left = notes.waiting.size() + notes.unlisted;
    for (const StepNotes::Chip &chip :
         notes.hidesOrder ? QList<StepNotes::Chip>() : notes.waiting) {
        box.setWidth(chipWidth(chip, font));
        if (box.right() + (left > 1 ? 2.4 * line : 0) > area.right())
            break;
        paintChip(painter, box, chip, font, mixed(theme.panel, theme.frontier, 0.35),
                  mixed(theme.panel, theme.frontier, chip.isNew ? 1 : 0.1),
                  chip.isNew ? theme.panel : theme.text);
        box.moveLeft(box.right() + 0.3 * line);
        --left;
    }
    box.setRight(area.right());
    writeElided(painter, box,
                notes.hidesOrder          ? Text::tr("hidden during the quiz")
                : left > 0                ? u'+' + Text::number(left)
                : notes.waiting.isEmpty() ? Text::tr("empty")
                                          : QString(),
                font, theme.dimText);
}

void paintCode(QPainter &painter, const QRectF &area, const StepNotes &notes, const QFont &font,
               const Theme &theme)
{
    const double line = QFontMetricsF(font).height();
    const int count = int(notes.code.size());
    const int shown =
        std::clamp(int((area.height() / line - codePadding) / codePitch + 0.01), 1, count);
    const int first = std::clamp(notes.line - shown / 2, 0, count - shown);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.panel, theme.edge, 0.25));
    painter.drawRoundedRect(
        QRectF(area.topLeft(), QSizeF(area.width(), (shown * codePitch + codePadding) * line)),
        line / 3, line / 3);

    QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    mono.setPixelSize(font.pixelSize());
    double widest = 1;
    for (const QString &text : notes.code)
        widest = std::max(widest, QFontMetricsF(mono).horizontalAdvance(text));
    mono.setPixelSize(
        int(font.pixelSize() * std::clamp((area.width() - 2.4 * line) / widest, 0.7, 0.95)));

    QRectF row(area.left() + line / 4, area.top() + codePadding * line / 2, area.width() - line / 2,
               codePitch * line);
    for (int index = first; index < first + shown; ++index, row.translate(0, row.height())) {
        const bool isCurrent = index == notes.line;
        const QRectF text = row.adjusted(1.7 * line, 0, -0.2 * line, 0);
        if (isCurrent) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(theme.panel, theme.accent, theme.isDark ? 0.35 : 0.18));
            painter.drawRoundedRect(row, line / 5, line / 5);
            const double used = QFontMetricsF(mono).horizontalAdvance(notes.code[index]) + line / 2;
            writeElided(painter, text.adjusted(used, 0, 0, 0), notes.lineNote,
                        scaledFont(font, 0.9),
                        mixed(theme.accent, theme.text, theme.isDark ? 0.6 : 0.1), Qt::AlignRight);
        }
        writeElided(painter, {row.topLeft(), QSizeF(1.2 * line, row.height())},
                    QString::number(index + 1), scaledFont(font, 0.8), theme.dimText,
                    Qt::AlignRight);
        writeElided(painter, text, notes.code[index], scaledFont(mono, 1, isCurrent), theme.text);
    }
}

} // namespace

QRectF stepPanelIn(const QRectF &body, double line)
{
    const bool isLow = body.height() < 14 * line && body.width() > 1.5 * body.height();
    if (isLow || (body.width() > 2 * body.height() && body.width() > 34 * line)) {
        const double width = std::min(0.52 * body.width(), 38 * line);
        return {body.right() - width, body.top(), width, body.height()};
    }
    const double height =
        std::min(0.47 * body.height(), heightInLines(true, usualCodeLines) * line);
    return {body.left(), body.bottom() - height, body.width(), height};
}

void paintStepPanel(QPainter &painter, const QRectF &area, const StepNotes &notes, QFont font,
                    const Theme &theme)
{
    const bool hasChips = !notes.frontierTitle.isEmpty();
    const double lines = heightInLines(hasChips, usualCodeLines);
    font.setPixelSize(QFontInfo(font).pixelSize());
    for (const int least = std::max(11, font.pixelSize() * 2 / 3);
         font.pixelSize() > least && lines * QFontMetricsF(font).height() > area.height() + 1;)
        font.setPixelSize(font.pixelSize() - 1);
    const double line = QFontMetricsF(font).height();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF rest = area;
    rest.setHeight(std::min(area.height(), lines * line));
    rest.moveCenter(area.center());
    if (hasChips) {
        paintFrontier(painter, {rest.topLeft(), QSizeF(rest.width(), chipsHeight * line)}, notes,
                      font, theme);
        rest.setTop(rest.top() + chipsHeight * line);
    }
    if (!notes.code.isEmpty())
        paintCode(painter, rest.adjusted(0, 0, 0, -whyHeight * line), notes, font, theme);
    rest.setTop(rest.bottom() - whyHeight * line);
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(rest, int(Qt::AlignLeft | Qt::AlignVCenter) | Qt::TextWordWrap, notes.why);
    painter.restore();
}
