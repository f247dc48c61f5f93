#include "app/table/roll_row.hpp"

#include "app/look/shapes.hpp"
#include "app/widgets/piece.hpp"
#include "io/tr.hpp"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace nevasca::app {

using namespace rules;

class DiePiece : public Piece {
public:
    /// `chance` lights it up.
    void display(int face, const QString& chance) {
        change(face_, face);
        change(chance_, chance);
        change(progress_, 1.0);
        setMinor(chance.isEmpty());
        const QString name = face == 0 ? Tr::tr("Die, not rolled") : Tr::tr("Die: %1").arg(face);
        setAccessibleName(chance.isEmpty() ? name
                                           : name + ". " + Tr::tr("Roll it again: %1").arg(chance));
    }

    void tumble(double progress, int spin) {
        spin_ = spin;
        change(progress_, progress);
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        const double side = std::min(box.width(), box.height()) * 0.8;
        const QRectF die = around({}, {side, side});
        const double left = 1 - progress_;
        const double bounce = std::abs(std::sin(progress_ * 3 * std::numbers::pi)) * left;
        painter.save();
        painter.translate(box.center().x(), box.width() / 2 - bounce * side * 0.1);
        painter.rotate(spin_ * 500 * left * left);
        const double shrink = 1 - 0.18 * std::min(1.0, left * 5); // so that corners stay inside
        painter.scale(shrink, shrink);
        if (!chance_.isEmpty()) {
            fillBox(painter, inset(die, -4), side * 0.25, colour::amber);
        }
        const int turnsLeft = static_cast<int>(left * 8);
        drawDie(painter, die, face_ == 0 ? 0 : (face_ - 1 + turnsLeft * 5) % dieFaces + 1);
        painter.restore();
        if (!chance_.isEmpty()) {
            drawTag(painter, {0, box.bottom() - 20, box.width(), 20}, chance_, colour::amber,
                    colour::ink);
        }
    }

private:
    int face_ = 0;
    QString chance_;
    double progress_ = 1;
    int spin_ = 1;
};

RollRow::RollRow()
    : emblem_(add<Seal>({})),
      name_(add<Label>({}, Line{}, TextStyle{18, colour::cream, Typeface::Bold, toLeft, true})),
      dice_{add<DiePiece>({}), add<DiePiece>({})},
      sum_(add<Label>({}, Line{}, TextStyle{18, colour::cream, Typeface::Text, toLeft})),
      total_(add<Label>({}, Line{}, TextStyle{36, colour::amber, Typeface::Bold})) {}

void RollRow::display(const Scene& scene, const Story::Roll& roll, Story::Shape shape) {
    if (std::exchange(shape_, shape) != shape) {
        update();
    }
    const bool isTest = shape == Story::Shape::Test;
    justRolled_ = roll.justRolled;
    emblem_->setSeat(roll.seat);
    emblem_->setVisible(!isTest);
    name_->setLine(scene.words().name(roll.seat));
    name_->setVisible(!isTest);
    sum_->setLine(roll.sum);
    total_->setVisible(roll.total.has_value());
    total_->setLine(QString::number(roll.total.value_or(0)));
    for (int index = 0; index < 2; ++index) {
        const Command again = scene
                                  .useOfPicked([&](const Command& use) {
                                      const auto* play = std::get_if<PlayOnDie>(&use);
                                      return play != nullptr && play->die == index;
                                  })
                                  .value_or(Reroll{index});
        const bool offered = !scene.moving && scene.allows(again);
        dice_[index]->setCommand(offered ? std::optional{again} : std::nullopt);
        dice_[index]->display(roll.dice[index], offered ? scene.chance(again) : QString{});
    }
    arrange();
}

void RollRow::tumble(double progress) {
    for (int index = 0; index < 2; ++index) {
        if (justRolled_[index]) {
            dice_[index]->tumble(progress, index == 0 ? 1 : -1);
        }
    }
}

void RollRow::paint(QPainter& painter, const QRectF& box) {
    if (shape_ != Story::Shape::Test) {
        fillBox(painter, box.adjusted(0, 1.5, 0, -1.5), 10, colour::faded(colour::night, 0.45));
    }
}

void RollRow::arrange() {
    const QRectF box = room();
    const auto placeDice = [&](QPointF corner, QSizeF each) {
        place(dice_[0], {corner, each});
        place(dice_[1], {corner + QPointF{each.width(), 0}, each});
    };
    if (shape_ == Story::Shape::Test) {
        placeDice({0, 0}, {70, 80});
        place(sum_, box.adjusted(6, 80, 0, 0));
    } else if (shape_ == Story::Shape::Battle) {
        place(emblem_, {7, 5, 21, 21});
        place(name_, {32, 4, 104, 23});
        placeDice({12, 27}, {50, 50});
        place(sum_, box.adjusted(140, 2, -54, -2));
        place(total_, {box.right() - 54, 2, 52, box.height() - 4});
    } else {
        const double middle = box.center().y();
        const double side = std::min(52.0, box.height());
        place(emblem_, {7, middle - 14, 28, 28});
        place(name_, {42, middle - 14, 144, 28});
        placeDice({190, middle - side / 2}, {side, side});
        place(sum_, box.adjusted(198 + 2 * side, 2, -4, -2));
    }
}

} // namespace nevasca::app
