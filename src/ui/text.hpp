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

/// Start from one of those in `style`.
struct TextStyle {
    int size = 16;
    QColor colour = colour::cream;
    Typeface face = Typeface::Text;
    Qt::Alignment align = Qt::AlignCenter;
    bool mayShorten = false; ///< for names, which have no limit on their length

    constexpr TextStyle in(QColor other) const { return {size, other, face, align, mayShorten}; }
    constexpr TextStyle aligned(Qt::Alignment other) const {
        return {size, colour, face, other, mayShorten};
    }
    constexpr TextStyle orShortened() const { return {size, colour, face, align, true}; }
};

namespace style {
inline constexpr TextStyle caption{14, colour::shade};
inline constexpr TextStyle note{16, colour::shade};
inline constexpr TextStyle body{18};
inline constexpr TextStyle lead{22};
inline constexpr TextStyle label{16, colour::cream, Typeface::Bold};
inline constexpr TextStyle strong{18, colour::cream, Typeface::Bold};
inline constexpr TextStyle loud{22, colour::cream, Typeface::Bold};
inline constexpr TextStyle heading{22, colour::cream, Typeface::Title};
inline constexpr TextStyle title{28, colour::cream, Typeface::Title};
} // namespace style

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
