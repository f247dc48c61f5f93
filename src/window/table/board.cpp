#include "window/table/board.hpp"

#include "ui/shapes.hpp"

#include <cmath>
#include <numbers>

namespace nevasca::window {

using namespace ui;
using play::Spot;

Board::Board(Binder& binder, int players, const std::function<void(rules::Deck)>& lookThrough)
    : stage_(add<StageView>(binder)), decks_(add<Decks>(binder, lookThrough)),
      choices_(add<Choices>(binder)) {
    while (std::ssize(cabins_) < players) {
        cabins_.push_back(add<CabinView>(binder));
    }
}

void Board::display(const play::Scene& scene) {
    hasTest_ = scene.stage.kind == play::Stage::Kind::Test;
    if (hasRoll_ != scene.hasRoll()) {
        hasRoll_ = scene.hasRoll();
        arrangeMiddle();
    }
    choices_->display(scene);
    stage_->display(scene, choices_->showsPrompt() ? QString{} : scene.prompt);
    decks_->display(scene);
    for (const play::CabinScene& cabin : scene.cabins) {
        cabins_[cabin.seat]->display(scene, cabin);
    }
}

void Board::animate(double progress, bool shudders) {
    stage_->animate(progress);
    const double sway = shudders ? std::sin(progress * 8 * std::numbers::pi) * (1 - progress) : 0;
    stage_->move(stageHome_ + QPoint{qRound(7 * sway * unitOf(this)), 0});
}

/// A roll takes the place of the decks, and has two rows of choices.
void Board::arrangeMiddle() {
    constexpr double decksHeight = 88;
    const auto put = [this](QWidget* part, double bottom, double height, double margin = 0) {
        const QRectF box{margin, middle_.height() / zoom_ - bottom - height,
                         StageView::breadth - 2 * margin, height};
        place(part, {middle_.topLeft() + box.topLeft() * zoom_, box.size() * zoom_}, zoom_);
    };
    const double choicesHeight = Choices::rowHeight * (hasRoll_ ? 2 : 1);
    const double underStage = choicesHeight + 6 + (hasRoll_ ? 0 : decksHeight + 8);
    put(choices_, 0, choicesHeight);
    put(decks_, Choices::rowHeight + 5, decksHeight, 20);
    put(stage_, underStage, middle_.height() / zoom_ - underStage - 3);
    decks_->setHidden(hasRoll_);
    stageHome_ = stage_->pos();
}

void Board::arrange() {
    constexpr double leastMiddleHeight = 480;
    constexpr QSizeF least = CabinView::leastSize;
    QRectF middle = room();
    QRectF sides = room();
    double largestZoom = room().width() / landscapeSize.width() * 1.06;
    if (isPortrait(this)) {
        sides.setHeight(room().height() * 0.5);
        middle.setTop(sides.bottom());
        largestZoom = 1.6;
    }
    zoom_ = std::min(middle.height() / leastMiddleHeight, largestZoom);
    middle_ = around(middle.center(), {StageView::breadth * zoom_, middle.height()});
    arrangeMiddle();

    const double sideWidth = (room().width() - (isPortrait(this) ? 0 : middle_.width())) / 2;
    const int players = static_cast<int>(cabins_.size());
    const int onRight = (players + 1) / 2;
    for (rules::Seat seat = 0; seat < players; ++seat) {
        const bool isRight = isOnRight(seat, players);
        const int stacked = isRight ? onRight : players - onRight;
        const double height = sides.height() / stacked;
        const QRectF plot{isRight ? room().right() - sideWidth : 0, seat < 2 ? 0 : height,
                          sideWidth, height};
        const double scale =
            std::min((plot.width() - 8) / least.width(), plot.height() / least.height());
        const QSizeF size = QSizeF{least.width() * 1.15, least.height() * 1.62} * scale;
        QRectF box = around(plot.center(), size.boundedTo(plot.size() - QSizeF{8, 0}));
        box.moveBottom(plot.bottom()); // at the bottom of its plot, with any spare room above
        place(cabins_[seat], box, scale);
    }
}

QWidget* Board::widgetAt(const Spot& spot) const {
    switch (spot.area) {
    case Spot::Deck:
    case Spot::Discards: return decks_->widgetAt(spot);
    case Spot::Hand:
    case Spot::Cabin:
    case Spot::Pantry: return cabins_[spot.index]->widgetAt(spot);
    case Spot::Stage:
    case Spot::Die:
    case Spot::Bonus:
    case Spot::Weather: break;
    }
    return stage_->widgetAt(spot);
}

std::optional<std::pair<Spot, QWidget*>> Board::dropAt(QPoint point) const {
    const auto isOver = [&](const QWidget* widget) {
        return widget->rect().contains(widget->mapFrom(window(), point));
    };
    for (int die = 0; hasTest_ && die < 2; ++die) {
        if (QWidget* view = widgetAt({Spot::Die, die}); isOver(view)) {
            return {{{Spot::Die, die}, view}};
        }
    }
    for (rules::Seat seat = 0; seat < std::ssize(cabins_); ++seat) {
        if (isOver(cabins_[seat])) {
            const auto* item = dynamic_cast<ItemView*>(window()->childAt(point));
            return {{{Spot::Cabin, seat, item != nullptr ? item->item().card : std::nullopt},
                     cabins_[seat]}};
        }
    }
    return isOver(this) ? std::optional{std::pair<Spot, QWidget*>{{Spot::Stage}, stage_}}
                        : std::nullopt;
}

} // namespace nevasca::window
