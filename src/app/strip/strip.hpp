#pragma once

#include "app/strip/aside.hpp"
#include "app/strip/cover.hpp"
#include "app/strip/hand.hpp"

namespace nevasca::app {

class Pips;

/// The private part of the screen. Whatever depends on the faces in a hand appears only here.
class Strip : public Panel {
    Q_OBJECT

public:
    Strip();

    /// `confirming` is after a first click on "End turn" with actions left.
    void display(const Scene& scene, const std::optional<Hint>& hint, bool confirming);

    Hand& hand() const { return *hand_; }
    Cover& cover() const { return *cover_; }
    Aside& aside() const { return *aside_; }
    Button& endTurn() const { return *endTurn_; }

signals:
    void picked(rules::CardId card);
    void revealAsked();
    void hideAsked();
    void held(bool down);
    void hintAsked();
    void resultsAsked();

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    void displayEndTurn(const Scene& scene, bool confirming);

    Label* name_;
    Label* whoseTurn_;
    Pips* draws_;
    Pips* actions_;
    Cover* cover_;
    Hand* hand_;
    Label* emptyHand_;
    Aside* aside_;
    Button* hint_;
    Button* endTurn_;
    Button* hide_;
    Button* look_;
    rules::Seat owner_ = 0;
};

/// The dark ground of a strip, with an edge in a player's colour.
void drawStripGround(QPainter& painter, const QRectF& box, rules::Seat seat);

} // namespace nevasca::app
