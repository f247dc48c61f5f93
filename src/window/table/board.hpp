#pragma once

#include "window/table/cabin_view.hpp"
#include "window/table/choices.hpp"
#include "window/table/decks.hpp"
#include "window/table/stage_view.hpp"

namespace nevasca::window {

/// The cabins, clockwise, around the stage, the decks and the choices. All of it is public.
class Board : public ui::Panel {
public:
    Board(Binder& binder, int players, const std::function<void(rules::Deck)>& lookThrough);

    void display(const play::Scene& scene);
    /// For the beat on show. At 0 or 1, all is at rest.
    void animate(double progress, bool shudders);

    StageView& stage() const { return *stage_; }
    QWidget* widgetAt(const play::Spot& spot) const;
    /// Where a card that is dropped at this point of the window lands, and the widget to highlight.
    std::optional<std::pair<play::Spot, QWidget*>> dropAt(QPoint point) const;

protected:
    void arrange() override;

private:
    void arrangeMiddle();

    StageView* stage_;
    Decks* decks_;
    Choices* choices_;
    std::vector<CabinView*> cabins_;
    QRectF middle_;
    double zoom_ = 1; // of the middle
    QPoint stageHome_;
    bool hasRoll_ = false;
    bool hasTest_ = false;
};

} // namespace nevasca::window
