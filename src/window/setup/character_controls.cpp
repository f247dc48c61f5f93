#include "window/setup/character_controls.hpp"

#include "art/portraits.hpp"
#include "ui/panel.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"
#include "words/names.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

using MaybeCharacter = std::optional<bots::Character>;

//: A computer player with no portrait and no style of its own. It has little room.
QString titleOf(MaybeCharacter who) {
    return who ? words::roleOf(*who) : SetupText::tr("No character");
}

QString habitsOf(MaybeCharacter who) {
    return who ? words::explanationOf(*who)
               : SetupText::tr("A plain computer, with no habits and never a word.");
}

void drawLikeness(QPainter& painter, const QRectF& box, MaybeCharacter who, words::Mood mood) {
    if (who) {
        art::drawPortrait(painter, box, *who, mood);
        return;
    }
    const double side = box.width();
    const QRectF disc = around(box.center() + QPointF{0, side * 0.06}, box.size() * 0.86);
    fillBox(painter, disc, disc.width() / 2, colour::night);
    strokeBox(painter, disc, disc.width() / 2, colour::edge, side * 0.035);
    drawIcon(painter, inset(disc, side * 0.18), "computer");
}

} // namespace

void CharacterButton::display(const io::Player& player) {
    change(character_, player.character);
    setHidden(player.kind == io::PlayerKind::Human);
    //: For screen readers. %1 is a computer player, and %2 its character, such as "The cook".
    setAccessibleName(SetupText::tr("Character of %1: %2")
                          .arg(words::shortened(player.name), titleOf(character_)));
    setExplanation({habitsOf(character_), titleOf(character_)});
}

QSize CharacterButton::sizeHint() const { return (QSizeF{190, 48} * unitOf(this)).toSize(); }

void CharacterButton::paint(QPainter& painter, const QRectF& box) {
    const double side = box.height();
    const QRectF tag{side / 2, std::max(4.0, side - 44), box.width() - side / 2 - 4, 40};
    fillBox(painter, tag, 11, colour::slate.lighter(invites() ? 125 : 100));
    strokeBox(painter, tag, 11, colour::edge, 1);
    drawLikeness(painter, {0, 0, side, side}, character_,
                 invites() ? words::Mood::Glad : words::Mood::Calm);
    drawText(painter, tag.adjusted(side / 2, 0, -22, 0), titleOf(character_), style::label);
    drawIcon(painter, {tag.right() - 22, tag.center().y() - 8, 16, 16}, "next");
}

CharacterCard::CharacterCard(MaybeCharacter character) : character_(character) {
    setAccessibleName(character ? words::nameOf(*character) + ": " + titleOf(character)
                                : titleOf(character));
    setAccessibleDescription(habitsOf(character));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize CharacterCard::sizeHint() const { return (QSizeF{280, 450} * unitOf(this)).toSize(); }

void CharacterCard::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 14, colour::slate.lighter(invites() ? 125 : 100));
    strokeBox(painter, box, 14, isChecked() ? colour::amber : colour::edge, isChecked() ? 5 : 1);
    drawLikeness(painter, around({box.center().x(), 120}, {208, 208}), character_,
                 invites() || isChecked() ? words::Mood::Glad : words::Mood::Calm);
    const QRectF text = box.adjusted(16, 230, -16, -12);
    drawText(painter, {text.topLeft(), QSizeF{text.width(), 42}},
             character_ ? words::nameOf(*character_) : titleOf(character_), style::title);
    if (character_) {
        drawText(painter, {text.left(), text.top() + 40, text.width(), 28}, titleOf(character_),
                 style::strong.in(colour::lamplight));
    }
    drawText(painter, text.adjusted(0, 76, 0, 0), habitsOf(character_),
             style::body.aligned(Qt::AlignHCenter | Qt::AlignTop));
}

} // namespace nevasca::window
