#pragma once

#include "ui/palette.hpp"

#include <QFont>
#include <QRectF>
#include <QTextLayout>

#include <functional>

class QPainter;

namespace nevasca::ui {

enum class Typeface : std::uint8_t { Text, Bold, Title };

inline constexpr Qt::Alignment toLeft = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment toRight = Qt::AlignRight | Qt::AlignVCenter;
inline constexpr Qt::Alignment toTopLeft = Qt::AlignLeft | Qt::AlignTop;

struct TextStyle {
    int size = 16;
    QColor colour = colour::cream;
    Typeface face = Typeface::Text;
    Qt::Alignment align = Qt::AlignCenter;
    bool mayShorten = false; ///< for names, which have no limit on their length
};

void setLargerText(bool larger);
/// What the larger-text setting multiplies every size by.
double textGrowth();

QFont fontOf(Typeface face, double pixels);

/// The title face has old-style figures, whose 1 reads as a small I: these replace them.
QList<QTextLayout::FormatRange> figuresIn(const QString& text, Typeface face);

/// Wraps the text into `box`. What does not fit is made smaller and, as a last resort, shortened.
void drawText(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style);

/// The width of one unwrapped line.
double textWidth(const QString& text, const TextStyle& style);
/// The height that the text needs when wrapped to `width`.
double textHeight(const QString& text, double width, const TextStyle& style);
/// The same at the smallest size that drawText() would make it.
double leastTextHeight(const QString& text, double width, const TextStyle& style);

/// `observer` is told of each text that had to be shortened without mayShorten.
void observeCutText(std::function<void(const QString&)> observer);

} // namespace nevasca::ui
