#include "app/widgets/reader.hpp"

#include "app/look/art.hpp"
#include "app/widgets/host.hpp"

#include <QPainter>
#include <QTextTable>

namespace nevasca::app {

Writer::Writer(QTextDocument& document, double unit, double pixelRatio)
    : document_(document), cursor_(&document), unit_(unit), pixelRatio_(pixelRatio) {
    cursor_.beginEditBlock(); // so that the text is laid out once, at the end
}

Writer::~Writer() { cursor_.endEditBlock(); }

void Writer::heading(const Line& line) { write(line, {23, colour::amber, Typeface::Title}, 18); }

void Writer::subheading(const Line& line) { write(line, {18, colour::ice, Typeface::Bold}, 9); }

void Writer::paragraph(const Line& line, const QColor& colour) { write(line, {18, colour}, 9); }

void Writer::item(const Line& line) { write(line, {17}, 2, 18); }

void Writer::illustrated(const QString& file, const QString& title, const QStringList& paragraphs) {
    constexpr double side = 104;
    QTextTableFormat shape;
    shape.setBorder(0);
    shape.setTopMargin(document_.isEmpty() ? 0 : 18 * unit_);
    shape.setColumnWidthConstraints(
        {QTextLength{QTextLength::FixedLength, (side + 22) * unit_}, QTextLength{}});
    QTextTable* table = cursor_.insertTable(1, 2, shape);

    const int pixels = qRound(side * unit_ * pixelRatio_);
    document_.addResource(QTextDocument::ImageResource, QUrl{"art" + file},
                          renderArt(file, {pixels, pixels}, pixels * 0.14));
    QTextImageFormat image;
    image.setName("art" + file);
    image.setWidth(side * unit_);
    image.setHeight(side * unit_);
    table->cellAt(0, 0).firstCursorPosition().insertImage(image);

    cursor_ = table->cellAt(0, 1).firstCursorPosition();
    heading(title);
    for (const QString& text : paragraphs) {
        paragraph(text);
    }
    cursor_.movePosition(QTextCursor::End);
}

void Writer::table(const std::vector<QStringList>& rows) {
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
            write(rows[row][column],
                  row == 0 ? TextStyle{18, colour::amber, Typeface::Bold} : TextStyle{18}, 0);
        }
    }
    cursor_.movePosition(QTextCursor::End);
}

void Writer::write(const Line& line, const TextStyle& style, double spaceAbove, double indent) {
    const double size = style.size * textGrowth() * unit_;
    QTextBlockFormat block;
    block.setLineHeight(size * 1.35, QTextBlockFormat::FixedHeight);
    block.setLeftMargin(indent * unit_);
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
    for (const Line::Span span : line.struck) {
        cursor_.insertText(line.text.mid(written, span.start - written), letters);
        QTextCharFormat struck = letters;
        struck.setFontStrikeOut(true);
        cursor_.insertText(line.text.mid(span.start, span.length), struck);
        written = span.start + span.length;
    }
    cursor_.insertText(line.text.mid(written), letters);
}

Reader::Reader(Author author, bool startsAtEnd)
    : author_(std::move(author)), startsAtEnd_(startsAtEnd) {
    setFrameShape(QFrame::NoFrame);
    setUndoRedoEnabled(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void Reader::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (isVisible()) {
        write();
    }
}

void Reader::showEvent(QShowEvent* event) {
    write();
    QTextBrowser::showEvent(event);
}

void Reader::write() {
    const double unit = unitOf(this);
    if (std::exchange(writtenAtUnit_, unit) == unit) {
        return;
    }
    setStyleSheet(QString{"QTextBrowser, QScrollBar { background: transparent }"
                          "QScrollBar { width: %2px }"
                          "QScrollBar::handle { background: %1; border-radius: %3px;"
                          " min-height: 40px }"
                          "QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
                          "QScrollBar::add-page, QScrollBar::sub-page { background: none }"}
                      .arg(colour::edge.name())
                      .arg(qRound(12 * unit))
                      .arg(qRound(5 * unit)));
    clear();
    document()->setDocumentMargin(10 * unit);
    {
        Writer writer{*document(), unit, devicePixelRatio()};
        author_(writer);
    }
    moveCursor(startsAtEnd_ ? QTextCursor::End : QTextCursor::Start);
}

void Reader::paintEvent(QPaintEvent* event) {
    QTextBrowser::paintEvent(event);
    if (showsFocus(this)) {
        QPainter painter{viewport()};
        painter.fillRect(0, 0, 3, height(), Qt::white); // a ring would smear as the text scrolls
    }
}

} // namespace nevasca::app
