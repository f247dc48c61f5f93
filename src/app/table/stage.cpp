#include "app/table/stage.hpp"

#include "app/look/shapes.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {

using namespace rules;

namespace {

constexpr QRectF upperRow{16, 194, 460, 52};
constexpr QRectF lowerRow{16, 250, 460, 50};

QRectF half(const QRectF& row, int index) { return column(row, index, 2, 8); }

QColor colourOf(Story::Tone tone) {
    if (tone == Story::Tone::Plain) {
        return colour::ice;
    }
    return tone == Story::Tone::Good ? colour::good : colour::bad;
}

} // namespace

Stage::Stage()
    : title_(add<Label>({16, 8, 460, 42}, Line{}, TextStyle{23, colour::cream, Typeface::Title})),
      card_(add<CardPiece>({})), emblem_(add<Seal>({30, 76, 120, 120})),
      text_(add<Label>({176, 56, 300, 176}, Line{},
                       TextStyle{20, colour::ice, Typeface::Text, toLeft})),
      verdict_(add<Label>({}, Line{}, TextStyle{23, colour::ice, Typeface::Bold})),
      prompt_(add<Label>({}, Line{}, TextStyle{17, colour::amber, Typeface::Bold})),
      heat_(add<Button>(half(upperRow, 0))), retry_(add<Button>(half(upperRow, 1))),
      giveUp_(add<Button>(half(lowerRow, 0))), roll_(add<Button>({}, QString{}, Button::Primary)) {
    setObjectName("stage");
    card_->setMinor(true);
    roll_->setKey(Qt::Key_R);
}

void Stage::display(const Scene& scene) {
    displayStory(scene, storyOf(scene));
    displayChoices(scene);
}

void Stage::displayStory(const Scene& scene, const Story& story) {
    const bool isTest = story.shape == Story::Shape::Test;
    const bool hasVerdict = isTest || story.shape == Story::Shape::Battle;
    title_->setLine(story.title);

    card_->setVisible(story.card.has_value());
    if (story.card) {
        card_->display({scene.pack, *story.card, CardPiece::Form::Token});
    }
    place(card_, isTest ? QRectF{18, 56, 108, 128} : QRectF{22, 62, 138, 164});
    emblem_->setVisible(story.shape == Story::Shape::Ending);
    if (story.shape == Story::Shape::Ending) {
        emblem_->setSeat(*resultOf(scene.table).winners.begin());
    }

    text_->setVisible(!hasVerdict && story.rolls.empty());
    text_->setLine(story.text);
    verdict_->setVisible(hasVerdict);
    verdict_->setLine(story.text);
    verdict_->setColour(colourOf(story.tone));
    place(verdict_, isTest ? QRectF{280, 54, 196, 66} : QRectF{16, 208, 460, 38});

    keep(rolls_, story.rolls.size());
    const double rowHeight = std::min(78.0, 194.0 / std::max(1, static_cast<int>(rolls_.size())));
    for (std::size_t index = 0; index < rolls_.size(); ++index) {
        rolls_[index]->display(scene, story.rolls[index], story.shape);
        place(rolls_[index],
              isTest ? QRectF{134, 52, 342, 140}
                     : QRectF{12, 51 + static_cast<double>(index) * rowHeight, 468, rowHeight});
    }
}

void Stage::displayChoices(const Scene& scene) {
    const Table& table = scene.table;
    const bool offers = scene.personDecides() && !scene.moving;
    const bool inTest = offers && table.phase == Phase::Test;
    const bool defends = table.phase == Phase::Defend;
    const bool inBattle = offers && (defends || table.phase == Phase::Attack);
    const auto present = [&](Button* button, bool visible, const Command& command,
                             const QString& detail) {
        button->setVisible(visible);
        if (visible) {
            offer(*button, scene, command);
            button->setLabel(scene.words().command(command),
                             button->usable() || scene.awaitsOwner ? detail : button->refusal());
        }
    };
    present(
        heat_, inTest, FlipHeat{},
        Tr::tr("%1, with %2 ready")
            .arg(scene.chance(FlipHeat{}), QString::number(table.cabins[table.turn].readyHeat())));
    heat_->setRole(Button::Primary);
    present(retry_, inTest, Retry{}, Tr::tr("%1, for an action").arg(scene.chance(Retry{})));
    present(giveUp_, inTest, GiveUp{}, Tr::tr("The card is discarded"));
    present(roll_, inBattle, Pass{}, {});
    if (defends) {
        roll_->setLabel(Tr::tr("Just roll"));
    }

    // The defender's button is not where the attacker's was, so no second click can land on it.
    place(roll_, half(lowerRow, defends ? 1 : 0));
    place(prompt_, inTest || inBattle ? half(lowerRow, defends ? 0 : 1) : lowerRow);
    const bool onlyDraws = table.phase == Phase::Draw || !scene.personDecides();
    prompt_->setLine(scene.moving && !onlyDraws ? QString{} : promptOf(scene));
}

void Stage::tumble(double progress) {
    for (RollRow* row : rolls_) {
        row->tumble(progress);
    }
}

void Stage::paintEvent(QPaintEvent* /*event*/) {
    const QPixmap& picture = plate_.of(this, [](QPainter& fresh, const QRectF& box) {
        drawPlate(fresh, box.adjusted(0, 0, 0, -4));
    });
    QPainter{this}.drawPixmap(0, 0, picture);
}

} // namespace nevasca::app
