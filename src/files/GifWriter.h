#pragma once

#include <QHash>
#include <QImage>

struct GifFileType;

/// Writes frames of one size as a looping GIF. Each stores only the pixels that have changed.
class GifWriter
{
public:
    static constexpr int mostColours = 255;

    /// Each pixel gets the nearest of the colours. A device that fails is the caller's to notice.
    GifWriter(QIODevice &device, QSize size, QList<QRgb> colours);
    /// Ends the file.
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// `frame` is Format_RGB32. It stays for so many hundredths of a second.
    void add(const QImage &frame, int hundredths);

private:
    QRect changedIn(const QImage &frame) const;
    uchar indexOf(QRgb pixel);

    GifFileType *m_file;
    QList<QRgb> m_colours;
    QHash<QRgb, uchar> m_nearest;
    QImage m_previous;
};
