#pragma once

#include "play/game_controller.hpp"
#include "ui/button.hpp"

#include <QPointer>

namespace nevasca::window {

/// Ties controls to the offers of the scene on show. Every press on the table goes through it.
class Binder {
public:
    explicit Binder(play::GameController& game) : game_(game) {}

    /// Before each scene.
    void prepare(const play::Scene& scene);
    /// Whether that is the one offer to show in yellow.
    bool isLit(const play::Gesture& gesture) const { return highlight_ == gesture; }
    /// With no offer, the control can only be looked at.
    void bind(ui::Control& control, const std::optional<play::Offer>& offer);
    /// Also gives the button the offer's words. With no offer, it is hidden.
    void bindButton(ui::Button& button, const std::optional<play::Offer>& offer);
    /// The first that was bound to it; null if none is.
    ui::Control* controlFor(const play::Gesture& gesture) const;

private:
    play::GameController& game_;
    std::optional<play::Gesture> highlight_;
    std::vector<std::pair<play::Gesture, QPointer<ui::Control>>> bound_;
};

} // namespace nevasca::window
