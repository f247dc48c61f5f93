#include "app/table/card_piece.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {

void offer(Piece& piece, const Scene& scene, const rules::Command& command) {
    piece.setCommand(command);
    piece.setRefusal(scene.refusal(command));
}

void CardPiece::display(const Look& look, const QString& note) {
    change(look_, look);
    QStringList facts{nameOf(*look.pack, look.subject)};
    if (look.copies > 1) {
        facts << Tr::tr("%n card(s)", nullptr, look.copies);
    }
    if (look.flipped > 0) {
        facts << Tr::tr("%n flipped", nullptr, look.flipped);
    }
    if (!look.tag.isEmpty()) {
        facts << look.tag;
    }
    setAccessibleName(facts.join(", "));
    setPreview({look.pack, look.subject, note});
}

void CardPiece::paint(QPainter& painter, const QRectF& box) {
    if (look_.pack) {
        look_.form == Form::Card ? paintCard(painter, box) : paintToken(painter, box);
    }
}

void CardPiece::paintCard(QPainter& painter, const QRectF& box) {
    const double lift = look_.picked ? 7 : (look_.lit && invites() ? 3 : 0);
    const QRectF card = box.adjusted(3, 11, -4, -3).translated(0, -lift);
    if (look_.copies > 1) {
        fillBox(painter, card.translated(3, 2), cornerOf(card), colour::shade);
    }
    if (look_.lit || look_.picked) {
        fillBox(painter, inset(card, -3), cornerOf(card) + 3,
                look_.picked ? colour::snow : colour::amber);
    }
    drawCard(painter, card, *look_.pack, look_.subject, !usable());
    paintTags(painter, box);
}

void CardPiece::paintFocus(QPainter& painter, const QRectF& box) {
    Piece::paintFocus(painter, box);
    if (look_.form == Form::Card) {
        paintTags(painter, box); // or the ring would strike them through
    }
}

void CardPiece::paintTags(QPainter& painter, const QRectF& box) const {
    const bool isWide = box.width() > 110;
    const double badge = look_.copies > 1 ? (isWide ? 30 : 24) : 0;
    if (badge > 0) {
        const double top = box.top() + (isWide || look_.tag.isEmpty() ? 2 : 19);
        drawTag(painter, {box.right() - badge, top, badge, isWide ? 22.0 : 18.0},
                QChar{0xd7} + QString::number(look_.copies), colour::ink, colour::cream);
    }
    if (!look_.tag.isEmpty()) {
        drawTag(painter,
                isWide ? QRectF{box.left() + 28, box.top(), box.width() - 28 - badge, 22}
                       : QRectF{box.left(), box.top(), box.width(), 18},
                look_.tag, colour::amber, colour::ink);
    }
}

void CardPiece::paintToken(QPainter& painter, const QRectF& box) {
    const bool round = look_.form == Form::Plate;
    const QRectF token = inset(box, 1);
    drawToken(painter, token, *look_.pack, look_.subject, round);
    if (look_.flipped == look_.copies) {
        fillBox(painter, token, cornerOf(token), colour::faded(colour::darkWood, 0.86));
        strokeBox(painter, token, cornerOf(token), colour::paleWood, 1.5, Qt::DashLine);
    }
    if (look_.lit) {
        strokeBox(painter, box, round ? box.width() / 2 : cornerOf(box), colour::amber, 4);
    }
    if (look_.copies > 1) {
        const QString count = QString::number(look_.copies);
        const double width = std::min(box.width(), look_.flipped > 0 ? 32.0 : 20.0);
        drawTag(painter, {box.right() - width, box.bottom() - 19, width, 19},
                look_.flipped > 0 ? QString::number(look_.copies - look_.flipped) + u'/' + count
                                  : count,
                colour::ink, colour::cream);
    }
}

} // namespace nevasca::app
