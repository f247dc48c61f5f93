#include "art/cards.hpp"

#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"

#include <QPainter>

namespace nevasca::art {

using namespace ui;
using words::Subject;

namespace {

/// The symbol's width, as a multiple of its height.
double lengthOf(const words::Symbol& symbol) {
    return 0.3 + 0.85 * static_cast<double>(symbol.icons.size()) +
           0.5 * static_cast<double>(symbol.amount.size()) + (symbol.forbidden ? 0.85 : 0);
}

void drawSymbol(QPainter& painter, const QRectF& pill, const words::Symbol& symbol) {
    const double side = pill.height();
    fillBox(painter, pill, side / 2, colour::faded(colour::night, 0.88));
    QRectF cell{pill.left() + side * 0.15, pill.top() + side * 0.1, side * 0.8, side * 0.8};
    for (const QString& icon :
         symbol.forbidden ? QStringList{"forbidden"} + symbol.icons : symbol.icons) {
        drawIcon(painter, cell, icon, icon == "forbidden" ? colour::bad : colour::cream);
        cell.translate(side * 0.85, 0);
    }
    painter.setFont(fontOf(Typeface::Bold, side * 0.82));
    painter.setPen(colour::lamplight);
    painter.drawText(QPointF{cell.left(), pill.top() + side * 0.79}, symbol.amount);
}

/// Built-in pictures are drawn to be cropped. A pack's own is the square that its maker framed, and
/// shows whole.
void drawFace(QPainter& painter, const QRectF& area, const io::CardPack& pack, Subject subject,
              double corner) {
    const double side = std::min(area.width(), area.height());
    const QRectF square{area.center().x() - side / 2, area.top(), side, side};
    drawPicture(painter, hasOwnPicture(pack, subject) ? square : area, pictureOf(pack, subject),
                corner);
}

} // namespace

double cornerOf(const QRectF& box) { return std::min(box.width(), box.height()) * 0.08 + 2; }

void drawSymbols(QPainter& painter, const QRectF& area, const rules::Pack& pack, Subject subject,
                 rules::IdSet<rules::RollType> cancelled) {
    std::vector<words::Symbol> symbols = words::symbolsOf(pack, subject);
    for (words::Symbol& symbol : symbols) {
        if (symbol.roll && cancelled.contains(*symbol.roll)) {
            symbol = {symbol.icons, {}, true};
        }
    }
    const auto count = static_cast<double>(symbols.size());
    // Several symbols leave the picture's upper half clear, as far as they stay readable.
    const double share = count > 1 ? std::max(15.0, area.height() / 2 / count) : 28;
    const double tallest =
        std::min({28.0, share, 5 + area.width() * 0.22,
                  area.height() / std::max(area.height() < 36 ? 1 : 1.6, count)});
    double bottom = area.bottom();
    for (const words::Symbol& symbol : symbols) {
        const double side = std::min(tallest, area.width() / lengthOf(symbol));
        drawSymbol(painter, {area.left(), bottom - side, side * lengthOf(symbol), side}, symbol);
        bottom -= side + 1;
    }
}

void drawToken(QPainter& painter, const QRectF& box, const io::CardPack& pack, Subject subject,
               bool round) {
    const double corner = round ? box.width() / 2 : cornerOf(box);
    const double rim = std::clamp(box.width() * 0.05, 1.5, 4.0);
    fillBox(painter, box, corner, colourOf(*pack.rules, subject));
    if (hasPicture(pack, subject)) {
        drawFace(painter, inset(box, rim), pack, subject, corner - rim);
    } else {
        drawText(
            painter, box.adjusted(rim, rim, -rim, round ? -rim : -box.height() * 0.25),
            words::nameOf(pack, subject),
            {qRound(4 + box.width() * 0.14), colour::cream, Typeface::Bold, Qt::AlignCenter, true});
    }
}

void drawBack(QPainter& painter, const QRectF& box, const QString& file) {
    const double rim = std::max(1.0, box.width() * 0.035);
    fillBox(painter, box, cornerOf(box), colour::cream);
    drawPicture(painter, inset(box, rim), file, cornerOf(box) - rim);
}

void drawSeal(QPainter& painter, const QRectF& box, rules::Seat seat) {
    fillBox(painter, box, box.width() / 2, colourOf(seat));
    strokeBox(painter, box, box.width() / 2, colour::cream, 1 + box.width() * 0.025);
    drawPicture(painter, inset(box, box.width() * 0.18), emblemOf(seat));
}

void drawCard(QPainter& painter, const QRectF& box, const io::CardPack& pack, Subject subject,
              bool inShade) {
    // A crowded hand makes cards narrow or squat: the picture shrinks to leave room for the text.
    const double scale =
        std::max(0.86, std::min(box.width() / cardSize.width(), box.height() / cardSize.height()));
    const int size = qRound(14 * scale);
    const bool isWide = box.width() >= 100;
    const QRectF inner = inset(box, isWide ? 4.5 * scale : 2.5);
    const QString name = words::nameOf(pack, subject);
    const TextStyle nameStyle{box.width() < 72 ? 10 : size, colour::cream, Typeface::Bold};
    const QString gist = words::gistOf(*pack.rules, subject);
    const TextStyle gistStyle{size, colour::ink};
    const double margin = isWide ? 3 : 1;

    QRectF effect = inner;
    effect.setTop(box.bottom() - 1);
    const double gistHeight = leastTextHeight(gist, inner.width() - 2 * margin, gistStyle) + 4;
    if (box.height() >= 145 && gistHeight <= box.height() * 0.42) {
        effect.setTop(inner.bottom() - std::max(42 * scale, gistHeight));
    }
    QRectF band{box.left() + margin, 0, box.width() - 2 * margin, effect.top()};
    band.setTop(effect.top() - std::clamp(leastTextHeight(name, band.width(), nameStyle) + 5,
                                          (isWide ? 23 : 29) * scale, 46 * scale));
    const QRectF picture{inner.topLeft(), QPointF{inner.right(), band.top()}};

    fillBox(painter, box, cornerOf(box), colourOf(*pack.rules, subject));
    drawFace(painter, picture, pack, subject, 7 * scale);
    const QRectF seal{box.topLeft() + QPointF{1, 1},
                      QSizeF{26, 26} * (picture.height() < 60 ? 0.65 : scale)};
    const auto* card = std::get_if<rules::CardId>(&subject);
    fillBox(painter, seal, seal.width() / 2, colourOf(*pack.rules, subject));
    drawIcon(painter, inset(seal, seal.width() * 0.17),
             card != nullptr ? words::iconOf((*pack.rules)[*card].kind) : "snowflake");
    if (inShade) {
        fillBox(painter, box, cornerOf(box), colour::faded(colour::night, 0.28));
    }
    drawSymbols(painter, inset(picture, 1.5), *pack.rules, subject);
    drawText(painter, band.adjusted(0, 2, 0, -2), name, nameStyle);
    if (effect.isValid()) {
        fillBox(painter, effect, 7 * scale, inShade ? colour::shade : colour::cream);
        drawText(painter, effect.adjusted(margin, 2, -margin, -2), gist, gistStyle);
    }
}

void drawDie(QPainter& painter, const QRectF& box, int face) {
    const double side = box.width();
    fillBox(painter, box, side * 0.2, colour::paleWood);
    const QRectF top = box.adjusted(0, 0, 0, -side * 0.07);
    QLinearGradient sheen{top.topLeft(), top.bottomRight()};
    sheen.setColorAt(0, Qt::white);
    sheen.setColorAt(1, colour::cream);
    fillBox(painter, top, side * 0.2, sheen);
    if (face == 0) {
        drawText(painter, top, "?", {qRound(side * 0.55), colour::brown, Typeface::Bold});
        return;
    }
    painter.setBrush(face == 1 ? colour::red : colour::ink);
    const double radius = side * (face == 1 ? 0.13 : 0.09);
    const auto pairIf = [&](bool present, double x, double y) {
        if (present) {
            painter.drawEllipse(top.center() + QPointF{x, y} * side * 0.25, radius, radius);
            painter.drawEllipse(top.center() - QPointF{x, y} * side * 0.25, radius, radius);
        }
    };
    pairIf(face % 2 == 1, 0, 0);
    pairIf(face >= 2, 1, -1);
    pairIf(face >= 4, 1, 1);
    pairIf(face == rules::dieFaces, 1, 0);
}

} // namespace nevasca::art
