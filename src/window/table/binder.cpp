#include "window/table/binder.hpp"

namespace nevasca::window {

void Binder::prepare(const play::Scene& scene) {
    bound_.clear();
    highlight_ = scene.highlight;
}

void Binder::bind(ui::Control& control, const std::optional<play::Offer>& offer) {
    control.takesBursts = offer && offer->takesBursts;
    const bool isMove = offer && (play::isMove(offer->gesture) ||
                                  offer->gesture == play::Gesture{play::Request::ShowHand});
    control.moveName = isMove ? offer->icon : QString{};
    if (!offer) {
        control.onClick({});
        control.setRefusal({});
        return;
    }
    bound_.emplace_back(offer->gesture, &control);
    control.onClick([this, gesture = offer->gesture] { game_.act(gesture); });
    // During an animation a control keeps its refusal state, or the whole table would flicker.
    if (!offer->refusal) {
        control.setRefusal({});
    } else if (game_.state() == play::State::Throwing ||
               offer->refusal->cause != decltype(play::Reason::cause){play::Obstacle::Showing}) {
        control.setRefusal(offer->refusal->text);
    }
}

void Binder::bindButton(ui::Button& button, const std::optional<play::Offer>& offer) {
    bind(button, offer);
    button.setVisible(offer.has_value());
    if (offer) {
        button.setLabel(offer->label, offer->detail);
        button.setIconName(offer->icon);
        button.setRole(isLit(offer->gesture) ? ui::Button::Primary : ui::Button::Plain);
    }
}

ui::Control* Binder::controlFor(const play::Gesture& gesture) const {
    const auto found =
        std::ranges::find_if(bound_, [&](const auto& each) { return each.first == gesture; });
    return found != bound_.end() ? found->second.data() : nullptr;
}

} // namespace nevasca::window
