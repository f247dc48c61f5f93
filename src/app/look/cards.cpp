#include "app/look/cards.hpp"

#include "app/look/shapes.hpp"
#include "app/look/text.hpp"
#include "app/words/card_text.hpp"

#include <QPainter>

namespace nevasca::app {
namespace {

constexpr double lowestWithEffect = 132;
constexpr double narrowestWithName = 54;

QColor frameColour(const io::CardPack& pack, Subject subject) {
    const auto* card = std::get_if<rules::CardId>(&subject);
    return card != nullptr ? colour::of((*pack.rules)[*card]) : colour::storm;
}

void drawKindSeal(QPainter& painter, const QRectF& seal, const io::CardPack& pack,
                  Subject subject) {
    const auto* card = std::get_if<rules::CardId>(&subject);
    fillBox(painter, seal, seal.width() / 2, frameColour(pack, subject));
    drawArt(painter, inset(seal, seal.width() * 0.17),
            card != nullptr ? iconOf((*pack.rules)[*card].kind) : artFile("icons/snowflake"));
}

} // namespace

double cornerOf(const QRectF& box) { return std::min(box.width(), box.height()) * 0.08 + 2; }

void drawToken(QPainter& painter, const QRectF& box, const io::CardPack& pack, Subject subject,
               bool round) {
    const double corner = round ? box.width() / 2 : cornerOf(box);
    const double rim = std::clamp(box.width() * 0.05, 1.5, 4.0);
    fillBox(painter, box, corner, frameColour(pack, subject));
    drawArt(painter, inset(box, rim), pictureOf(pack, subject), corner - rim);
}

void drawBack(QPainter& painter, const QRectF& box, const QString& file) {
    const double rim = std::max(1.0, box.width() * 0.035);
    fillBox(painter, box, cornerOf(box), colour::cream);
    drawArt(painter, inset(box, rim), file, cornerOf(box) - rim);
}

void drawSeal(QPainter& painter, const QRectF& box, rules::Seat seat) {
    fillBox(painter, box, box.width() / 2, colour::ofSeat(seat));
    strokeBox(painter, box, box.width() / 2, colour::cream, 1 + box.width() * 0.025);
    drawArt(painter, inset(box, box.width() * 0.18), emblemOf(seat));
}

void drawCard(QPainter& painter, const QRectF& box, const io::CardPack& pack, Subject subject,
              bool inShade) {
    const auto castShade = [&] {
        if (inShade) {
            fillBox(painter, box, cornerOf(box), colour::faded(colour::night, 0.28));
        }
    };
    if (box.width() < narrowestWithName) {
        drawToken(painter, box, pack, subject);
        castShade();
        return;
    }
    // A crowded hand makes cards narrow or squat: the picture gives way, and the words stay.
    const double scale =
        std::max(0.86, std::min(box.width() / cardSize.width(), box.height() / cardSize.height()));
    const int size = qRound(14 * scale);
    const bool isWide = box.width() >= 100;
    const QRectF inner = inset(box, isWide ? 4.5 * scale : 2.5);
    const QString name = nameOf(pack, subject);
    const TextStyle nameStyle{box.width() < 72 ? 10 : size, colour::cream, Typeface::Bold};
    const QString gist = gistOf(*pack.rules, subject);
    const TextStyle gistStyle{size, colour::ink};
    const double gistMargin = isWide ? 3 : 1;

    QRectF effect = inner;
    effect.setTop(box.bottom() - 1);
    if (box.height() >= lowestWithEffect) {
        const double needed = leastTextHeight(gist, inner.width() - 2 * gistMargin, gistStyle) + 4;
        const double usual = (isWide ? 47 : 58) * scale;
        effect.setTop(inner.bottom() - std::max(usual, std::min(needed, box.height() * 0.45)));
    }
    const double nameMargin = isWide ? 4 : 1;
    QRectF band{box.left() + nameMargin, 0, box.width() - 2 * nameMargin, effect.top()};
    const double needed = leastTextHeight(name, band.width(), nameStyle) + 5;
    band.setTop(effect.top() - std::clamp(needed, (isWide ? 23 : 31) * scale, 43 * scale));

    fillBox(painter, box, cornerOf(box), frameColour(pack, subject));
    drawArt(painter, {inner.topLeft(), band.topRight()}, pictureOf(pack, subject), 7 * scale);
    drawKindSeal(painter, {box.topLeft() + QPointF{1, 1}, QSizeF{26, 26} * scale}, pack, subject);
    castShade();
    drawText(painter, band.adjusted(0, 2, 0, -2), name, nameStyle);
    if (effect.isValid()) {
        fillBox(painter, effect, 7 * scale, inShade ? colour::shade : colour::cream);
        drawText(painter, effect.adjusted(gistMargin, 2, -gistMargin, -2), gist, gistStyle);
    }
}

} // namespace nevasca::app
