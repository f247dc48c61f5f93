#include "app/screens/table_screen.hpp"

#include "app/look/art.hpp"
#include "app/widgets/backdrop.hpp"

namespace nevasca::app {

TableScreen::TableScreen(Household& household, int players,
                         const std::function<void(rules::Seat)>& browse)
    : household_(household), backdrop_(add<Backdrop>({}, artFile("scenes/table"))),
      board_(add<Board>({}, players, browse)), sky_(add<Sky>({})),
      director_(household, *board_, *sky_) {
    connect(&director_, &Director::beatBegan, this, &TableScreen::refresh);
}

void TableScreen::setStrip(Panel* strip) {
    strip_ = strip;
    adopt(strip, {});
    strip->stackUnder(sky_);
}

void TableScreen::leave() {
    setEnabled(false); // as under a sheet, where nothing moves on
    finishMotion();
}

void TableScreen::arrange() {
    // In a tall window most of the extra height goes to the cards in hand.
    const double stripHeight = 190 + std::min(70.0, (room().height() - designSize.height()) * 0.75);
    place(backdrop_, room());
    place(sky_, room());
    place(board_, room().adjusted(0, 0, 0, -stripHeight));
    place(strip_, {0, room().height() - stripHeight, room().width(), stripHeight});
}

} // namespace nevasca::app
