#include "ui/label.hpp"

#include "ui/picture.hpp"

#include <QEvent>

#include <cmath>

namespace nevasca::ui {
namespace {

/// A margin at each side, for glyphs that overhang, such as J.
constexpr double overhang = 3;

} // namespace

Label::Label(const TextStyle& style, const QString& words) : style_(style) {
    setTextFormat(Qt::PlainText);
    QSizePolicy policy{QSizePolicy::Preferred, QSizePolicy::Preferred};
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setWords(words);
}

void Label::setWords(const QString& words) {
    if (words != accessibleName()) {
        setAccessibleName(words);
        painted_.discard(this);
        updateGeometry();
    }
}

void Label::setColour(const QColor& colour) {
    if (style_.colour != colour) {
        style_.colour = colour;
        painted_.discard(this);
    }
}

QSize Label::sizeHint() const {
    const int width = qRound(
        (std::min(500.0, textWidth(accessibleName(), style_)) + 2 * overhang + 2) * unitOf(this));
    return {width, heightForWidth(width)};
}

int Label::heightForWidth(int width) const {
    const double unit = unitOf(this);
    const double height =
        textHeight(accessibleName(), style_.mayShorten ? 1e6 : width / unit - 2 * overhang, style_);
    return static_cast<int>(std::ceil((height + 4) * unit));
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    const QPixmap& picture = painted_.of(this, [this](QPainter& fresh, const QRectF& box) {
        drawText(fresh, box.adjusted(overhang, 1, -overhang, -1), accessibleName(), style_);
    });
    QPainter{this}.drawPixmap(0, 0, picture);
}

void Label::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) { // also sent for larger text
        painted_.discard(this);
    }
    QLabel::changeEvent(event);
}

Drawing::Drawing(Painter painter, QSizeF size) : painter_(std::move(painter)), size_(size) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(size.width() > 0 ? QSizePolicy::Fixed : QSizePolicy::Ignored, QSizePolicy::Fixed);
}

Drawing::Drawing(const QString& file, QSizeF size, double cornerRadius)
    : Drawing([=](QPainter& painter,
                  const QRectF& box) { drawPicture(painter, box, file, cornerRadius); },
              size) {}

void Drawing::paintEvent(QPaintEvent* /*event*/) {
    const QPixmap& picture = painted_.of(this, painter_);
    QPainter{this}.drawPixmap(0, 0, picture);
}

void Backdrop::setPicture(const QString& file) {
    if (file_ != file) {
        file_ = file;
        rendered_ = {};
        update();
    }
}

void Backdrop::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatio();
    if (rendered_.size() != pixels) {
        rendered_ =
            QPixmap::fromImage(renderPicture(file_, pixels).convertToFormat(QImage::Format_RGB32));
        rendered_.setDevicePixelRatio(devicePixelRatio());
    }
    QPainter{this}.drawPixmap(0, 0, rendered_);
}

} // namespace nevasca::ui
