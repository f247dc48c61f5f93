#pragma once

#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <nevasca/bots/simulation.hpp>

namespace nevasca::test {

/// A whole game with one level in every seat.
inline rules::Game playedBy(bots::Level level, const rules::Setup& setup,
                            const rules::Pack& pack = base()) {
    rules::Game game{std::make_shared<const rules::Pack>(pack), setup};
    rules::Random seeds{setup.seed};
    while (!isOver(game)) {
        const rules::View view = game.view(game.table().toAct());
        if (game.apply(choose(pack, view, level, {.seed = seeds.next()}))) {
            throw std::logic_error("a computer player chose an illegal command");
        }
    }
    return game;
}

/// A pack far from the base game: other ids and order, Specials with several effects, large and
/// negative amounts, and decks that run dry.
inline rules::Pack strangePack() {
    using namespace rules;
    std::vector<Card> cards;
    const auto add = [&](Kind kind, int copies) -> Card& {
        Card& card = cards.emplace_back();
        card.id = "card" + std::to_string(cards.size());
        card.kind = kind;
        card.copies = copies;
        return card;
    };
    add(Kind::Special, 2).passesTest = {Group::Food, Group::Heat};
    Card& charm = add(Kind::Special, 3);
    charm.attack = 2;
    charm.defence = maxAmount;
    charm.boost = 1;
    charm.rerolls = 3;
    charm.freeAttack = true;
    add(Kind::Food, 9);
    add(Kind::Food, 2);
    add(Kind::Ally, 4).testBonus[Group::Heat] = maxAmount;
    add(Kind::Ally, 3).defence = -2;
    Card& bear = add(Kind::Animal, 6);
    bear.attack = 5;
    bear.defence = 3;
    add(Kind::Heat, 5).testBonus[Group::Food] = 1;

    std::vector<Weather> weather(maxRounds + 1);
    weather[0].bonus[RollType::Test] = -maxAmount;
    weather[1].forbidsSpecials = true;
    weather[1].forbidsAttacks = true;
    weather[2].cancels[RollType::Attack] = {Kind::Animal};
    return {cards, weather};
}

} // namespace nevasca::test
