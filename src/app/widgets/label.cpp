#include "app/widgets/label.hpp"

#include "app/look/art.hpp"
#include "app/widgets/host.hpp"

#include <QPainter>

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
        update();
    }
}

void Label::setColour(const QColor& colour) {
    if (std::exchange(style_.colour, colour) != colour) {
        update();
    }
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    const QRectF box = beginDesign(painter, this);
    const double ring = focusPolicy() == Qt::NoFocus ? 0 : 10;
    drawText(painter, box.adjusted(ring, 0, -ring, 0), line_, style_);
    if (showsFocus(this)) {
        drawFocusRing(painter, box, 8);
    }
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
    if (!file_.isEmpty()) {
        QPainter painter{this};
        drawArt(painter, beginDesign(painter, this), file_, cornerRadius_);
    }
}

} // namespace nevasca::app
