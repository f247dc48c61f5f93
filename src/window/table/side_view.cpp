#include "window/table/side_view.hpp"

#include "art/cards.hpp"
#include "art/portraits.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "words/contexts.hpp"
#include "words/house_text.hpp"

#include <cmath>
#include <numbers>

namespace nevasca::window {

using namespace ui;
using play::Stage;

constexpr double largestDie = 164;

class DieView : public Control {
public:
    void display(const Stage::Die& die, bool offered, bool lit, int number) {
        change(die_, die);
        change(offered_, offered);
        change(lit_, lit);
        number_ = number;
        setMinor(!offered);
    }

    QRectF blankPart(const QRectF& /*box*/) const override { return {0, 0, 32, 32}; }
    void tumble(double progress) {
        change(progress_, die_.pose == Stage::Die::Pose::Rolling ? progress : 0);
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        const QRectF die = inset(box, box.width() * 0.07);
        if (die_.pose != Stage::Die::Pose::Rolling || progress_ == 0) {
            if (offered_) {
                fillBox(painter, box, box.width() * 0.24,
                        (lit_ ? colour::amber : colour::edge).lighter(invites() ? 120 : 100));
            }
            art::drawDie(painter, die, die_.face);
            return;
        }
        const double eased = 1 - std::pow(1 - progress_, 2);
        const double angle = (number_ == 0 ? 2 : -2) * std::numbers::pi * eased;
        painter.translate(box.center());
        painter.rotate(angle * 180 / std::numbers::pi);
        // It shrinks as it turns, so that its corners stay inside. No face shows near the end.
        const double side =
            die.width() / (0.3 + 0.7 * (std::abs(std::sin(angle)) + std::abs(std::cos(angle))));
        art::drawDie(painter, around({}, {side, side}),
                     progress_ > 0.85
                         ? 0
                         : 1 + (qRound(progress_ * 12) * 5 + 2 * number_) % rules::dieFaces);
    }

private:
    Stage::Die die_;
    bool offered_ = false;
    bool lit_ = false;
    int number_ = 0;
    double progress_ = 0;
};

SideView::SideView()
    : cabin_(
          add<Drawing>([this](QPainter& painter, const QRectF& box) { paintCabin(painter, box); })),
      total_(add<Label>(TextStyle{60, colour::cream, Typeface::Bold})),
      bonuses_(add<ItemGrid>(QSizeF{46, 54})) {
    setCount(dice_, 2);
}

void SideView::display(const play::Scene& scene, std::size_t index, bool facesLeft,
                       Binder& binder) {
    const Stage::Side& side = scene.stage.sides[index];
    const std::optional<play::NeighbourScene>& neighbour = scene.cabins[side.seat].neighbour;
    if (scene.stage.kind != kind_ || neighbour != neighbour_ || side.seat != side_.seat ||
        side.won != side_.won || side.name != side_.name || facesLeft != facesLeft_) {
        cabin_->refresh();
    }
    side_ = side;
    kind_ = scene.stage.kind;
    neighbour_ = neighbour;
    facesLeft_ = facesLeft;
    cabin_->setHidden(kind_ == Stage::Kind::Test);
    setAccessibleName(side_.name + ": " + side_.inWords);
    total_->setWords(side_.total ? QString::number(*side_.total) : QString{});
    total_->setColour(side_.won || (kind_ == Stage::Kind::Test && side_.total >= scene.stage.mark)
                          ? colour::good
                          : colour::cream);

    std::vector<play::Item> chips;
    for (const rules::Bonus& bonus : side_.bonuses) {
        const bool waits = side_.total && chips.size() >= side_.counted;
        chips.push_back(
            {.form = bonus.isHelp ? play::Item::Form::Slot : play::Item::Form::Token,
             .card = bonus.isHelp ? std::nullopt : std::optional{bonus.source},
             .icon = words::iconOf(rules::HouseRule::Help),
             .text = bonus.cancelled ? QString{QChar{0xd7}} : words::signedNumber(bonus.amount),
             .meaning = side_.inWords,
             .flipped = bonus.cancelled || waits ? 1 : 0});
    }
    bonuses_->display(scene.pack, chips);
    for (int die = 0; die < 2; ++die) {
        const std::optional<play::Offer> offer = scene.offerOnDie(side_.seat, die);
        const Stage::Die& shown = side_.dice[die];
        dice_[die]->setHidden(kind_ == Stage::Kind::Ending || kind_ == Stage::Kind::Turn);
        dice_[die]->display(shown, offer.has_value(), offer && binder.isLit(offer->gesture), die);
        dice_[die]->setAccessibleName(
            shown.face > 0
                //: For screen readers. %1 is a player, and %2 a number from 1 to 6.
                ? StageText::tr("%1's die shows %2").arg(side_.name, QString::number(shown.face))
                : StageText::tr("%1's die").arg(side_.name));
        if (offer && shown.face == 0) {
            dice_[die]->setAccessibleName(offer->label);
        }
        dice_[die]->setExplanation(shown.face > 0 && offer
                                       ? Explanation{offer->detail, offer->label}
                                       : Explanation{side_.inWords});
        binder.bind(*dice_[die], offer);
    }
}

void SideView::tumble(double progress) {
    for (DieView* die : dice_) {
        die->tumble(progress);
    }
}

QWidget* SideView::die(int index) const { return dice_[index]; }

QWidget* SideView::bonus(const std::optional<words::Subject>& source) const {
    QWidget* chip = bonuses_->find(source);
    return chip != nullptr ? chip : total_;
}

void SideView::paintCabin(QPainter& painter, const QRectF& box) const {
    const double side = std::min(box.width(), box.height() - 10);
    const QRectF front = around({box.center().x(), side / 2}, {side, side});
    painter.save();
    if (facesLeft_) {
        painter.translate(box.width(), 0);
        painter.scale(-1, 1);
    }
    const QSize pixels = painter.deviceTransform().mapRect(front).size().toSize();
    painter.drawImage(front, renderPicture(art::frontOf(side_.seat), pixels));
    painter.restore();
    if (neighbour_) { // before the house, on the side away from its door
        QRectF face{front.left(), front.top() + side * 0.26, side * 0.64, side * 0.64};
        face.moveLeft(facesLeft_ ? front.right() - face.width() : front.left());
        art::drawPortrait(painter, face, neighbour_->character, neighbour_->mood);
    }
    const TextStyle nameStyle = style::strong.orShortened();
    const QRectF tag = around({box.center().x(), box.bottom() - 13},
                              {std::min(box.width(), textWidth(side_.name, nameStyle) + 24), 26});
    fillBox(painter, tag, 13, art::colourOf(side_.seat));
    strokeBox(painter, tag, 13, colour::cream, side_.won ? 3 : 1);
    drawText(painter, tag.adjusted(8, 0, -8, 0), side_.name, nameStyle);
    if (side_.won || kind_ == Stage::Kind::Ending) {
        drawIcon(painter, {front.left(), 0, side * 0.3, side * 0.3}, "crown", colour::amber);
    }
}

QRectF SideView::freeCorner() const {
    const double top = isTall() ? largestDie + 2 : 0;
    const double height = std::min(room().height() - top, 172.0);
    return {0, top, height * 0.76, height};
}

void SideView::arrange() {
    const double height = room().height();
    const double width = room().width();
    const auto put = [&](QWidget* child, QRectF box, double zoom = 1) {
        if (facesLeft_) {
            box.moveRight(width - box.left());
        }
        place(child, box, zoom);
    };
    const auto putDice = [&](double left, double top, double side) {
        put(dice_[facesLeft_ ? 1 : 0], {left, top, side, side});
        put(dice_[facesLeft_ ? 0 : 1], {left + side, top, side, side});
    };
    switch (kind_) {
    case Stage::Kind::Test:
        if (isTall()) {
            putDice(0, 0, largestDie);
            put(total_, {332, 14, width - 332, 140}, 1.4);
            put(bonuses_, {140, 172, width - 140, height - 176}, 1.5);
        } else {
            putDice(134, 0, 112);
            put(total_, {360, 4, width - 360, 104});
            put(bonuses_, {134, 116, width - 134, height - 116}, height > 190 ? 1.3 : 1);
        }
        break;
    case Stage::Kind::Raid:
        put(cabin_, {0, 0, 120, 124});
        put(bonuses_, {116, 14, width - 146, 106});
        if (isTall()) {
            putDice(2, 130, 108);
            put(total_, {2, 238, 216, height - 238}, 1.1);
        } else {
            putDice(0, 130, 74);
            put(total_, {148, 130, width - 152, 74}, 0.8);
        }
        break;
    case Stage::Kind::Opening:
        put(cabin_, {0, 0, width, 110});
        putDice(width / 2 - 52, 114, 52);
        put(total_, {0, 166, width, 42}, 0.6);
        break;
    case Stage::Kind::Card:
    case Stage::Kind::Turn:
    case Stage::Kind::Curtain:
    case Stage::Kind::Ending: put(cabin_, room()); break;
    }
}

} // namespace nevasca::window
