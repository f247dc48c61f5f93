#include "window/table/choices.hpp"

#include "ui/shapes.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

/// Attacker and defender answer from different rows, and "End turn" is not where "Give up" was, so
/// that no click serves two decisions.
bool isInUpperRow(const play::Offer& offer, const rules::Table& table) {
    const bool isCall = std::holds_alternative<play::Call>(offer.gesture);
    return table.phase == rules::Phase::Attack || (table.phase == rules::Phase::Test && isCall);
}

QRectF placeInRow(const QRectF& row, int index, int count, const rules::Table& table) {
    const QRectF middle =
        around(row.center(), {table.phase == rules::Phase::Act ? 196.0 : 260.0, row.height()});
    if (table.phase == rules::Phase::Act && index + 1 < count) {
        return {row.topLeft(), middle.bottomLeft() - QPointF{6, 0}};
    }
    return count == 1 || table.phase == rules::Phase::Act ? middle : column(row, index, count, 6);
}

} // namespace

Choices::Choices(Binder& binder)
    : binder_(binder), ground_(add<Drawing>([](QPainter& painter, const QRectF& box) {
          fillBox(painter, box, 14, colour::faded(colour::night, 0.8));
      })),
      prompt_(add<Label>(style::lead)) {}

void Choices::display(const play::Scene& scene) {
    // The dice on the stage are the button that throws them.
    const auto offers = std::span{scene.choices}.first(scene.thrower ? 0 : scene.choices.size());
    const auto isUpper = [&](const play::Offer& offer) { return isInUpperRow(offer, scene.table); };
    const int all = static_cast<int>(offers.size());
    const int upper = static_cast<int>(std::ranges::count_if(offers, isUpper));
    const QRectF upperRow{0, 0, room().width(), rowHeight - 4};
    const QRectF lowerRow = upperRow.translated(0, room().height() - rowHeight);

    setCount(buttons_, offers.size());
    for (int index = 0; index < all; ++index) {
        binder_.bindButton(*buttons_[index], offers[index]);
        place(buttons_[index], index < upper
                                   ? placeInRow(upperRow, index, upper, scene.table)
                                   : placeInRow(lowerRow, index - upper, all - upper, scene.table));
    }

    const bool hasFreeRow = scene.hasRoll() ? upper == 0 || upper == all : all == 0;
    const QRectF freeRow = upper == 0 ? upperRow : lowerRow;
    prompt_->setWords(hasFreeRow ? scene.prompt : QString{});
    ground_->setHidden(prompt_->accessibleName().isEmpty());
    prompt_->setHidden(ground_->isHidden());
    place(ground_, freeRow);
    place(prompt_, freeRow.adjusted(8, 0, -8, 0));
}

} // namespace nevasca::window
