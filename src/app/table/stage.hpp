#pragma once

#include "app/table/card_piece.hpp"
#include "app/table/roll_row.hpp"
#include "app/widgets/button.hpp"

namespace nevasca::app {

/// The public middle of the table: the latest roll, and the choices that need no card.
class Stage : public Panel {
public:
    static constexpr QSizeF extent{492, 314};

    Stage();

    void display(const Scene& scene);
    void tumble(double progress);
    QWidget* card() const { return card_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void displayStory(const Scene& scene, const Story& story);
    void displayChoices(const Scene& scene);

    KeptPicture plate_;
    Label* title_;
    CardPiece* card_;
    Seal* emblem_;
    std::vector<RollRow*> rolls_;
    Label* text_;
    Label* verdict_;
    Label* prompt_;
    Button* heat_;
    Button* retry_;
    Button* giveUp_;
    Button* roll_;
};

} // namespace nevasca::app
