#include "play/scene.hpp"

#include <algorithm>

namespace nevasca::play {

bool Scene::hasRoll() const {
    const bool isShown = state == State::Showing || state == State::Throwing;
    const bool hasDice = stage.kind == Stage::Kind::Test || stage.kind == Stage::Kind::Raid;
    return table.phase == rules::Phase::Test || table.inBattle() || (isShown && hasDice);
}

std::vector<const Offer*> Scene::offers() const {
    std::vector<const Offer*> all{&undo, &redo};
    const auto addAll = [&](const std::vector<Offer>& some) {
        for (const Offer& offer : some) {
            all.push_back(&offer);
        }
    };
    const auto addAny = [&](const std::optional<Offer>& offer) {
        if (offer) {
            all.push_back(&*offer);
        }
    };
    addAll(choices);
    addAll(spareRolls);
    for (const DeckScene& deck : decks) {
        all.push_back(&deck.draw);
    }
    for (const CabinScene& cabin : cabins) {
        addAny(cabin.raid);
        addAny(cabin.browse);
    }
    addAll(handBar.backs);
    addAny(handBar.takeBack);
    addAny(handBar.show);
    addAny(handBar.hide);
    addAny(handBar.hint);
    if (exercise) {
        all.insert(all.end(), {&exercise->showBest, &exercise->playOn});
    }
    if (handBar.hand) {
        for (const HandCard& card : *handBar.hand) {
            all.push_back(&card.pick);
            addAll(card.uses);
        }
    }
    return all;
}

const Offer* Scene::find(const Gesture& gesture) const {
    const std::vector<const Offer*> all = offers();
    const auto found = std::ranges::find(all, gesture, &Offer::gesture);
    return found != all.end() ? *found : nullptr;
}

std::optional<Offer> Scene::offerOnDie(rules::Seat seat, int die) const {
    if (die < std::ssize(spareRolls)) {
        return spareRolls[die];
    }
    return thrower == seat ? std::optional{choices.front()} : std::nullopt;
}

std::optional<Gesture> Scene::nextToward(const rules::Command& command) const {
    const auto allows = [this](const Gesture& gesture) {
        const Offer* offer = find(gesture);
        return offer != nullptr && !offer->refusal;
    };
    if (state == State::Throwing) {
        return Request::Throw;
    }
    if (state != State::HandOver && state != State::Deciding) {
        return std::nullopt;
    }
    if (!allows(command)) {
        return allows(Request::ShowHand) ? std::optional<Gesture>{Request::ShowHand} : std::nullopt;
    }
    const std::optional<rules::CardId> card = rules::cardOf(command);
    return card && handBar.picked != card ? Gesture{Pick{*card}} : Gesture{command};
}

} // namespace nevasca::play
