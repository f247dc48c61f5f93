#include "app/widgets/peek.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/look/text.hpp"
#include "app/widgets/panel.hpp"

#include <QPainter>

namespace nevasca::app {
namespace {

constexpr double peekMargin = 14;
constexpr QSizeF largeCard{cardSize.width() * 1.4, cardSize.height() * 1.4};

struct Paragraph {
    QString text;
    TextStyle style;
    QRectF box{};
};

struct PeekLayout {
    std::vector<Paragraph> paragraphs;
    QSizeF size;
};

PeekLayout layOutPeek(const Piece& piece) {
    const Preview& preview = piece.preview();
    std::vector<Paragraph> paragraphs;
    if (preview.subject) {
        const rules::Pack& rules = *preview.pack->rules;
        paragraphs = {
            {nameOf(*preview.pack, *preview.subject),
             {22, colour::ink, Typeface::Title, toTopLeft}},
            {sortOf(rules, *preview.subject), {15, colour::brown, Typeface::Bold, toTopLeft}},
            {explanationOf(rules, *preview.subject), {17, colour::ink, Typeface::Text, toTopLeft}}};
    }
    paragraphs.push_back({preview.note, {17, colour::ink, Typeface::Text, toTopLeft}});
    paragraphs.push_back({piece.refusal(), {17, colour::red, Typeface::Bold, toTopLeft}});
    std::erase_if(paragraphs, [](const Paragraph& each) { return each.text.isEmpty(); });

    double width = 0;
    for (const Paragraph& each : paragraphs) {
        width = std::clamp(textWidth(each.text, each.style) + 2, width, 280 * textGrowth());
    }
    const double left = peekMargin + (preview.subject ? largeCard.width() + peekMargin : 0);
    double bottom = peekMargin - 8;
    for (Paragraph& each : paragraphs) {
        each.box = {left, bottom + 8, width, textHeight(each.text, width, each.style)};
        bottom = each.box.bottom();
    }
    bottom = std::max(bottom, preview.subject ? peekMargin + largeCard.height() : 0);
    return {paragraphs, {left + width + peekMargin, bottom + peekMargin}};
}

} // namespace

Peek::Peek(Panel& window) : QWidget(&window), window_(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    delay_.setSingleShot(true);
    delay_.setInterval(550);
    connect(&delay_, &QTimer::timeout, this, &Peek::present);
}

void Peek::showSoon(const Piece* piece) {
    dismiss();
    piece_ = piece;
    delay_.start();
}

void Peek::showNow(const Piece* piece) {
    piece_ = piece;
    present();
}

void Peek::follow(const Piece* piece) {
    if (piece == piece_ && isVisible()) {
        present();
    }
}

void Peek::forget(const Piece* piece) {
    if (piece == piece_) {
        dismiss();
    }
}

void Peek::dismiss() {
    piece_ = nullptr;
    delay_.stop();
    hide();
}

void Peek::present() {
    const PeekLayout content = piece_ ? layOutPeek(*piece_) : PeekLayout{};
    if (content.paragraphs.empty() || !piece_->isVisible()) {
        dismiss();
        return;
    }
    const QRectF target = boundsOf(piece_);
    const QRectF limits = inset(window_.room(), 6);
    QRectF box = around(target.center(), content.size);
    box.moveBottom(target.top() - 6);
    if (box.top() < limits.top()) {
        box.moveTop(target.bottom() + 6);
    }
    if (box.bottom() > limits.bottom()) { // room neither above nor below
        box.moveBottom(limits.bottom());
        box.moveLeft(target.center().x() < limits.center().x() ? target.right() + 6
                                                               : target.left() - 6 - box.width());
    }
    box.moveLeft(std::max(limits.left(), std::min(box.left(), limits.right() - box.width())));
    window_.place(this, box);
    raise();
    show();
    update();
}

void Peek::paintEvent(QPaintEvent* /*event*/) {
    if (!piece_) {
        return;
    }
    QPainter painter{this};
    const QRectF box = beginDesign(painter, this);
    fillBox(painter, box, 14, colour::cream);
    strokeBox(painter, box, 14, colour::wood, 2.5);
    if (const Preview& preview = piece_->preview(); preview.subject) {
        drawCard(painter, {{peekMargin, peekMargin}, largeCard}, *preview.pack, *preview.subject);
    }
    for (const Paragraph& each : layOutPeek(*piece_).paragraphs) {
        drawText(painter, each.box, each.text, each.style);
    }
}

} // namespace nevasca::app
