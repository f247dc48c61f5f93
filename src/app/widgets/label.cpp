#include "app/widgets/label.hpp"

#include "app/look/cards.hpp"
#include "app/widgets/host.hpp"

#include <QEvent>

namespace nevasca::app {

Label::Label(const Line& line, const TextStyle& style) : style_(style) {
    setTextFormat(Qt::PlainText);
    setLine(line);
}

void Label::setLine(const Line& line) {
    if (line != line_) {
        line_ = line;
        // Not setText(): screen readers would lose each "&" of a name as a mnemonic.
        setAccessibleName(line.spoken());
        painted_.discard(this);
    }
}

void Label::setColour(const QColor& colour) {
    if (std::exchange(style_.colour, colour) != colour) {
        painted_.discard(this);
    }
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    const QPixmap& picture = painted_.of(this, [this](QPainter& fresh, const QRectF& box) {
        const double overhang = style_.face == Typeface::Title ? titleOverhang : 0;
        const double margin = focusPolicy() == Qt::NoFocus ? overhang : 10;
        drawText(fresh, box.adjusted(margin, 0, -margin, 0), line_, style_);
    });
    QPainter painter{this};
    painter.drawPixmap(0, 0, picture);
    if (showsFocus(this)) {
        drawFocusRing(painter, beginDesign(painter, this), 8);
    }
}

void Label::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) { // also sent for larger text
        painted_.discard(this);
    }
    QLabel::changeEvent(event);
}

Picture::Picture(QString file, double cornerRadius)
    : file_(std::move(file)), cornerRadius_(cornerRadius) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Picture::setFile(const QString& file) {
    if (std::exchange(file_, file) != file) {
        update();
    }
}

void Picture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    drawArt(painter, beginDesign(painter, this), file_, cornerRadius_);
}

void Seal::setSeat(rules::Seat seat) {
    if (std::exchange(seat_, seat) != seat) {
        update();
    }
}

void Seal::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    drawSeal(painter, beginDesign(painter, this), seat_);
}

} // namespace nevasca::app
