#include "app/strip/strip.hpp"

#include "app/look/shapes.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {

using namespace rules;

/// How many draws or actions are left, as lamps.
class Pips : public Piece {
public:
    Pips() { setMinor(true); }

    void display(const QString& label, int left, const QString& meaning) {
        change(label_, label);
        change(left_, left);
        setAccessibleName(label + ": " + QString::number(left));
        setPreview({.note = meaning});
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        drawText(painter, box.adjusted(2, 0, -74, 0), label_,
                 {16, colour::cream, Typeface::Text, toLeft});
        for (int index = 0; index < actionsPerTurn; ++index) {
            const QRectF lamp = around({box.right() - 60 + index * 24, box.center().y()}, {20, 20});
            if (index < left_) {
                fillBox(painter, lamp, 10, colour::amber);
            } else {
                strokeBox(painter, lamp, 10, colour::edge, 1.5);
            }
        }
    }

private:
    QString label_;
    int left_ = 0;
};

Strip::Strip()
    : name_(add<Label>({}, Line{}, TextStyle{27, colour::amber, Typeface::Title, toLeft, true})),
      whoseTurn_(add<Label>({16, 38, 152, 19}, Line{},
                            TextStyle{15, colour::shade, Typeface::Bold, toLeft, true})),
      draws_(add<Pips>({14, 57, 150, 30})), actions_(add<Pips>({14, 89, 150, 30})),
      cover_(add<Cover>({}, [this] { emit revealAsked(); })),
      hand_(add<Hand>({}, [this](CardId card) { emit picked(card); })),
      emptyHand_(add<Label>({}, Line{}, TextStyle{19, colour::shade})), aside_(add<Aside>({})),
      hint_(add<Button>({})), endTurn_(add<Button>({})), hide_(add<Button>({})),
      look_(add<Button>({})) {
    setObjectName("strip");
    hint_->setObjectName("hint");
    hint_->setKey(Qt::Key_T);
    hint_->onClick([this] { emit hintAsked(); });
    endTurn_->setObjectName("endTurn");
    endTurn_->setKey(Qt::Key_E);
    endTurn_->onClick([this] { emit resultsAsked(); }); // once it has no command to give
    hide_->setObjectName("hide");
    hide_->setKey(Qt::Key_H);
    hide_->setRepeatable(true); // hiding must never wait for an animation
    hide_->onClick([this] { emit hideAsked(); });
    look_->setObjectName("look");
    look_->setRepeatable(true);
    look_->setFocusPolicy(Qt::NoFocus); // it would let go as the focus moved to the cards
    connect(look_, &Button::pressed, this, [this] { emit held(true); });
    connect(look_, &Button::released, this, [this] { emit held(false); });
}

void Strip::display(const Scene& scene, const std::optional<Hint>& hint, bool confirming) {
    const Table& table = scene.table;
    const bool isGuest = !scene.isOver() && scene.owner != table.turn; // such as a defender
    if (std::exchange(owner_, scene.owner) != scene.owner) {
        update();
    }
    name_->setLine(scene.isOver() ? QString{} : scene.words().name(scene.owner));
    place(name_, withOverhang(isGuest ? QRectF{16, 8, 152, 29} : QRectF{16, 14, 152, 40}));
    whoseTurn_->setVisible(isGuest);
    whoseTurn_->setLine(Tr::tr("%1's turn").arg(scene.words().name(table.turn)));
    draws_->setVisible(!scene.isOver());
    draws_->display(Tr::tr("Draws"), table.drawsLeft,
                    Tr::tr("Each turn starts with three cards, from any decks."));
    actions_->setVisible(!scene.isOver());
    actions_->display(Tr::tr("Actions"), table.actionsLeft,
                      Tr::tr("Equip, store, summon, attack or draw. Specials cost no action."));

    cover_->setVisible(!scene.hand);
    cover_->display(scene);
    hand_->setVisible(scene.hand.has_value());
    hand_->display(scene);
    emptyHand_->setVisible(scene.hand && scene.hand->size() == 0);
    emptyHand_->setLine(Tr::tr("No cards in hand"));
    aside_->display(scene, hint);

    const bool holds = scene.company.secrecy == io::Secrecy::HoldToLook;
    hide_->setVisible(scene.hand && !holds);
    hide_->setLabel(Tr::tr("Hide my hand"));
    look_->setVisible(holds && scene.personDecides());
    look_->setLabel(nameOf(io::Secrecy::HoldToLook));

    hint_->setVisible(scene.company.hints && scene.personDecides());
    hint_->setLabel(Tr::tr("Hint"));
    hint_->setRefusal(scene.hand && scene.owner == table.toAct()
                          ? QString{}
                          : Tr::tr("A hint is as secret as your hand: show your hand first."));
    displayEndTurn(scene, confirming);
}

void Strip::displayEndTurn(const Scene& scene, bool confirming) {
    endTurn_->setRepeatable(confirming);
    if (scene.isOver()) {
        endTurn_->setCommand(std::nullopt);
        endTurn_->setRefusal({});
        endTurn_->setRole(Button::Primary);
        endTurn_->setLabel(Tr::tr("Results"));
        return;
    }
    offer(*endTurn_, scene, EndTurn{});
    const bool isDue = confirming || scene.table.actionsLeft == 0 || hasReachedTarget(scene.table);
    endTurn_->setRole(isDue ? Button::Primary : Button::Plain);
    if (confirming) {
        endTurn_->setLabel(Tr::tr("Click again to end"),
                           Tr::tr("%n action(s) left", nullptr, scene.table.actionsLeft));
    } else {
        endTurn_->setLabel(Tr::tr("End turn"));
    }
}

void Strip::arrange() {
    const double right = room().width() - 14;
    const QRectF middle{174, 6, right - 336 - 174, room().height() - 8};
    place(cover_, middle);
    place(hand_, middle);
    place(emptyHand_, middle);
    const double buttons = room().height() - 54;
    place(hide_, {14, buttons, 150, 44});
    place(look_, {14, buttons, 150, 44});
    place(aside_, {right - 328, 10, 328, buttons - 18});
    place(hint_, {right - 328, buttons, 104, 44});
    place(endTurn_, {right - 208, buttons - 6, 208, 52});
}

void Strip::paint(QPainter& painter, const QRectF& box) { drawStripGround(painter, box, owner_); }

void drawStripGround(QPainter& painter, const QRectF& box, Seat seat) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(inset(box, -1), colour::night);
    painter.fillRect(QRectF{0, 0, box.width() + 1, 5}, colour::ofSeat(seat));
}

} // namespace nevasca::app
