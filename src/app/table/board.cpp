#include "app/table/board.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/table/lookups.hpp"

namespace nevasca::app {
namespace {

constexpr double boardHeight = 2 * cabinSize.height() + 2;

} // namespace

Board::Board(int players, const std::function<void(rules::Seat)>& browse)
    : decks_(add<Decks>({}, [this](rules::Deck deck) { openDiscards(deck); })),
      stage_(add<Stage>({})) {
    for (rules::Seat seat = 0; seat < players; ++seat) {
        cabins_.push_back(new CabinView{seat, browse});
        adopt(cabins_.back(), {});
    }
    bar_ = add<TopBar>({});
}

void Board::display(const Scene& scene) {
    scene_ = scene;
    bar_->display(scene);
    decks_->display(scene);
    stage_->display(scene);
    for (CabinView* cabin : cabins_) {
        cabin->display(scene);
    }
}

double Board::top() const { return (TopBar::thickness + room().height() - boardHeight) / 2; }

QRectF Board::corner(int index) const {
    const double spareWidth = room().width() - designSize.width();
    const double spread = (top() - TopBar::thickness) / 3;
    const double left = 6 + spareWidth / 3;
    const bool onRight = index == 1 || index == 2;
    return {QPointF{onRight ? room().width() - left - cabinSize.width() : left,
                    index < 2 ? top() - spread : top() + spread + cabinSize.height() + 2},
            cabinSize};
}

void Board::arrange() {
    const double middle = room().center().x();
    place(bar_, {0, 0, room().width(), TopBar::thickness});
    place(decks_, {QPointF{middle - Decks::extent.width() / 2, top() + 6}, Decks::extent});
    place(stage_, {QPointF{middle - Stage::extent.width() / 2, top() + 157}, Stage::extent});
    const int players = static_cast<int>(cabins_.size());
    for (rules::Seat seat = 0; seat < players; ++seat) {
        place(cabins_[seat], corner(players == 2 ? 3 - seat : seat));
    }
}

QRectF Board::boundsOfSpot(Spot spot) const {
    switch (spot.area) {
    case Spot::Deck:
        return {boundsOf(decks_->deck(spot.index)).topLeft() + QPointF{7, 5}, QSizeF{78, 109}};
    case Spot::Discards: return boundsOf(decks_->discards(spot.index));
    case Spot::WeatherTrack: return boundsOf(bar_->currentWeather());
    case Spot::Stage: return around(boundsOf(stage_->card()).center(), cardSize);
    default: return cabins_[spot.index]->boundsOfArea(spot.area);
    }
}

void Board::openLog() { Host::of(this)->openSheet(new LogSheet{scene_}); }

void Board::openDiscards(rules::Deck deck) {
    Host::of(this)->openSheet(new DiscardsSheet{scene_, deck});
}

} // namespace nevasca::app
