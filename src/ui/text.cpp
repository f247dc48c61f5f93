#include "ui/text.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace nevasca::ui {
namespace {

constexpr const char* textFamily = "Andika";
constexpr const char* titleFamily = "Vollkorn";
constexpr double lineSpacing = 1.2; // tighter than the fonts' own, made for stacked accents
constexpr int smallestSize = 11;
constexpr double greatestShrink = 0.68;

double growth = 1;
std::function<void(const QString&)> cutObserver;

/// Loads the fonts bundled with a download. Other installations get them from the system.
void loadBundledFonts() {
    const QDir folder{QCoreApplication::applicationDirPath() + "/" NEVASCA_RESOURCES "/fonts"};
    for (const QFileInfo& file : folder.entryInfoList({"*.ttf"})) {
        if (QFontDatabase::addApplicationFont(file.filePath()) < 0) {
            qWarning("The font %s cannot be read.", qUtf8Printable(file.canonicalFilePath()));
        }
    }
}

int grownSize(const TextStyle& style) { return qRound(style.size * growth); }

int leastSize(const TextStyle& style) {
    return std::min(style.size, std::max(smallestSize, qRound(style.size * greatestShrink)));
}

/// Returns the width of the widest line, which exceeds `width` only for an unbreakable word.
double wrap(QTextLayout& layout, const QFont& font, double width, QTextOption::WrapMode mode) {
    QTextOption option;
    option.setWrapMode(mode);
    option.setUseDesignMetrics(true);
    option.setTextDirection(Qt::LeftToRight); // even if a name that runs the other way comes first
    layout.setFont(font);
    layout.setTextOption(option);
    double widest = 0;
    layout.beginLayout();
    for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
        row.setLineWidth(width);
        widest = std::max(widest, row.naturalTextWidth());
    }
    layout.endLayout();
    return widest;
}

QString withLineBreaks(QString text) { return text.replace(u'\n', QChar::LineSeparator); }

int rowsIn(double height, int size) {
    return static_cast<int>((height / size + (lineSpacing - 1) + 0.01) / lineSpacing);
}

double heightAt(int size, const QString& text, double width, Typeface face) {
    if (text.isEmpty()) {
        return 0;
    }
    QTextLayout layout{withLineBreaks(text)};
    wrap(layout, fontOf(face, size), width, QTextOption::WrapAtWordBoundaryOrAnywhere);
    return std::ceil(layout.lineCount() * size * lineSpacing);
}

double alignedLeft(const QRectF& box, double width, Qt::Alignment align) {
    if (align.testFlag(Qt::AlignHCenter)) {
        return box.center().x() - width / 2;
    }
    return align.testFlag(Qt::AlignRight) ? box.right() - width : box.left();
}

} // namespace

void setLargerText(bool larger) { growth = larger ? 1.25 : 1; }

double textGrowth() { return growth; }

QFont fontOf(Typeface face, double pixels) {
    static std::once_flag fontsLoaded;
    std::call_once(fontsLoaded, loadBundledFonts);
    QFont font{face == Typeface::Title ? titleFamily : textFamily};
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(face != Typeface::Text);
    font.setHintingPreference(QFont::PreferNoHinting); // so that widths scale with the window
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QList<QTextLayout::FormatRange> figuresIn(const QString& text, Typeface face) {
    QList<QTextLayout::FormatRange> formats;
    QTextCharFormat figure;
    figure.setFontFamilies({textFamily});
    for (int index = 0; face == Typeface::Title && index < text.size(); ++index) {
        if (text[index].isDigit()) {
            formats.push_back({index, 1, figure});
        }
    }
    return formats;
}

void drawText(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style) {
    if (text.isEmpty()) {
        return;
    }
    QTextLayout layout{withLineBreaks(text)};
    layout.setCacheEnabled(true);
    layout.setFormats(figuresIn(text, style.face));

    int size = grownSize(style);
    while (wrap(layout, fontOf(style.face, size), box.width(), QTextOption::WordWrap) >
               box.width() + 0.5 ||
           layout.lineCount() > rowsIn(box.height(), size)) {
        if (size <= leastSize(style)) {
            wrap(layout, layout.font(), box.width(), QTextOption::WrapAtWordBoundaryOrAnywhere);
            break;
        }
        --size;
    }

    const int rows = std::clamp(rowsIn(box.height(), size), 1, layout.lineCount());
    const double step = size * lineSpacing;
    const double top = style.align.testFlag(Qt::AlignTop) ? box.top() - size * 0.05
                                                          : box.center().y() - rows * step / 2;
    const QFontMetricsF metrics{layout.font()};
    painter.setPen(style.colour);
    for (int index = 0; index < rows; ++index) {
        const QTextLine row = layout.lineAt(index);
        const double baseline = top + (index + 0.5) * step + size * 0.34;
        if (index == rows - 1 && rows < layout.lineCount()) {
            const QString rest = metrics.elidedText(text.mid(row.textStart()).simplified(),
                                                    Qt::ElideRight, box.width());
            painter.setFont(layout.font());
            painter.setLayoutDirection(Qt::LeftToRight);
            painter.drawText(
                QPointF{alignedLeft(box, metrics.horizontalAdvance(rest), style.align), baseline},
                rest);
            if (cutObserver && !style.mayShorten) {
                cutObserver(text);
            }
        } else {
            row.draw(&painter, {alignedLeft(box, row.naturalTextWidth(), style.align),
                                baseline - row.ascent()});
        }
    }
}

double textWidth(const QString& text, const TextStyle& style) {
    return std::ceil(QFontMetricsF{fontOf(style.face, grownSize(style))}.horizontalAdvance(text));
}

double textHeight(const QString& text, double width, const TextStyle& style) {
    return heightAt(grownSize(style), text, width, style.face);
}

double leastTextHeight(const QString& text, double width, const TextStyle& style) {
    return heightAt(leastSize(style), text, width, style.face);
}

void observeCutText(std::function<void(const QString&)> observer) {
    cutObserver = std::move(observer);
}

} // namespace nevasca::ui
