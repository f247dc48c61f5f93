#include "ui/text_view.hpp"

#include "ui/picture.hpp"
#include "ui/window.hpp"

#include <QPainter>
#include <QScrollBar>
#include <QScroller>
#include <QTextTable>

namespace nevasca::ui {

TextWriter::TextWriter(QTextDocument& document, double unit, double pixelRatio)
    : document_(document), cursor_(&document), unit_(unit), pixelRatio_(pixelRatio) {
    cursor_.beginEditBlock(); // so that the text is laid out once, at the end
}

TextWriter::~TextWriter() { cursor_.endEditBlock(); }

void TextWriter::heading(const QString& text) { write(text, style::heading.in(colour::amber), 18); }

void TextWriter::subheading(const QString& text) { write(text, style::strong.in(colour::ice), 9); }

void TextWriter::paragraph(const QString& text, const QColor& colour) {
    write(text, style::body.in(colour), 9);
}

void TextWriter::item(const QString& text) { write(text, style::body, 2, 18); }

void TextWriter::illustrated(const QString& file, const QString& title,
                             const QStringList& paragraphs) {
    constexpr double side = 104;
    QTextTableFormat shape;
    shape.setBorder(0);
    shape.setTopMargin(document_.isEmpty() ? 0 : 18 * unit_);
    shape.setColumnWidthConstraints(
        {QTextLength{QTextLength::FixedLength, (side + 22) * unit_}, QTextLength{}});
    QTextTable* table = cursor_.insertTable(1, 2, shape);

    const int pixels = qRound(side * unit_ * pixelRatio_);
    document_.addResource(QTextDocument::ImageResource, QUrl{"art" + file},
                          renderPicture(file, {pixels, pixels}, pixels * 0.14));
    QTextImageFormat image;
    image.setName("art" + file);
    image.setWidth(side * unit_);
    image.setHeight(side * unit_);
    table->cellAt(0, 0).firstCursorPosition().insertImage(image);

    cursor_ = table->cellAt(0, 1).firstCursorPosition();
    heading(title);
    for (const QString& each : paragraphs) {
        paragraph(each);
    }
    cursor_.movePosition(QTextCursor::End);
}

void TextWriter::table(const std::vector<QStringList>& rows) {
    QTextTableFormat shape;
    shape.setBorder(0);
    shape.setCellSpacing(0);
    shape.setCellPadding(5 * unit_);
    shape.setWidth(QTextLength{QTextLength::PercentageLength, 100});
    QTextTable* table = cursor_.insertTable(static_cast<int>(rows.size()),
                                            static_cast<int>(rows.front().size()), shape);
    for (int row = 0; row < table->rows(); ++row) {
        for (int column = 0; column < table->columns(); ++column) {
            QTextTableCell cell = table->cellAt(row, column);
            QTextCharFormat stripe;
            stripe.setBackground(row % 2 == 1 ? colour::faded(colour::slate, 0.5)
                                              : Qt::transparent);
            cell.setFormat(stripe);
            cursor_ = cell.firstCursorPosition();
            write(rows[row][column], row == 0 ? style::strong.in(colour::amber) : style::body, 0);
        }
    }
    cursor_.movePosition(QTextCursor::End);
}

void TextWriter::write(const QString& text, const TextStyle& style, double spaceAbove,
                       double indent) {
    const double size = style.size * textGrowth() * unit_;
    QTextBlockFormat block;
    block.setLineHeight(size * 1.35, QTextBlockFormat::FixedHeight);
    block.setLeftMargin(indent * unit_);
    block.setLayoutDirection(Qt::LeftToRight);
    if (cursor_.atBlockStart()) {
        cursor_.setBlockFormat(block);
    } else {
        block.setTopMargin(spaceAbove * unit_);
        cursor_.insertBlock(block);
    }
    QTextCharFormat letters;
    letters.setFont(fontOf(style.face, size));
    letters.setForeground(style.colour);
    int written = 0;
    for (const QTextLayout::FormatRange& figure : figuresIn(text, style.face)) {
        cursor_.insertText(text.mid(written, figure.start - written), letters);
        QTextCharFormat plain = letters;
        plain.merge(figure.format);
        cursor_.insertText(text.mid(figure.start, figure.length), plain);
        written = figure.start + figure.length;
    }
    cursor_.insertText(text.mid(written), letters);
}

void styleScrollArea(QAbstractScrollArea& area, double unit) {
    area.setFrameShape(QFrame::NoFrame);
    QPalette clear = area.palette();
    clear.setColor(QPalette::Base, Qt::transparent);
    clear.setColor(QPalette::Window, Qt::transparent);
    area.setPalette(clear);
    const QString style =
        QString{"QScrollBar { background: transparent; width: %2px; height: %2px }"
                "QScrollBar::handle { background: %1; border-radius: %3px;"
                " min-height: 40px; min-width: %2px }"
                "QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }"
                "QScrollBar::add-page, QScrollBar::sub-page { background: none }"}
            .arg(colour::edge.name())
            .arg(qRound(12 * unit))
            .arg(qRound(5 * unit));
    area.verticalScrollBar()->setStyleSheet(style);
    area.horizontalScrollBar()->setStyleSheet(style);

    // A finger that no widget asks for arrives as the left button.
    QScroller::grabGesture(area.viewport(), QScroller::LeftMouseButtonGesture);
    QScrollerProperties feel;
    feel.setScrollMetric(QScrollerProperties::MousePressEventDelay, 0);
    for (const auto overshoot : {QScrollerProperties::HorizontalOvershootPolicy,
                                 QScrollerProperties::VerticalOvershootPolicy}) {
        feel.setScrollMetric(overshoot,
                             QVariant::fromValue(QScrollerProperties::OvershootAlwaysOff));
    }
    QScroller::scroller(area.viewport())->setScrollerProperties(feel);
}

TextView::TextView(const QString& name, const Author& author, const QWidget* sheet) {
    const double unit = unitOf(sheet);
    setAccessibleName(name);
    setUndoRedoEnabled(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(qRound(150 * unit));
    styleScrollArea(*this, unit);
    document()->setDocumentMargin(10 * unit);
    {
        TextWriter writer{*document(), unit, sheet->devicePixelRatio()};
        author(writer);
    }
    moveCursor(QTextCursor::Start); // writing left it at the end; open at the top
}

void TextView::paintEvent(QPaintEvent* event) {
    QTextBrowser::paintEvent(event);
    if (showsFocus(this)) {
        QPainter painter{viewport()};
        painter.fillRect(0, 0, 3, height(), Qt::white); // a ring would smear as the text scrolls
    }
}

} // namespace nevasca::ui
