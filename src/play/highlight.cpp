#include "play/highlight.hpp"

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

// How much a move is worth suggesting. Those that are worth nothing are never suggested.
namespace worth {
constexpr double onlyWay = 10;
constexpr double certainGain = 3;
constexpr double planned = 2.5;
constexpr double ally = 1.2;
constexpr double fallback = 0.15;
} // namespace worth

/// A roll is worth its chance, plus `extra`, unless it is hopeless.
double worthOfRoll(const Offer& offer, double extra = 0) {
    constexpr double hopeless = 0.2;
    return offer.odds < hopeless ? 0 : offer.odds + extra;
}

double worthOf(const Command& command, const Offer& offer, const Situation& now) {
    const Table& table = now.table;
    return std::visit(
        Overloaded{
            [&](Draw draw) { return worth::fallback * (draw.deck == Deck::Food ? 1 : 0.5); },
            [](Store) { return worth::certainGain; },
            [](Summon) { return worth::ally; },
            [&](Equip equip) {
                return worthOfRoll(offer, now.pack()[equip.card].kind == Kind::Food ? 1 : 0);
            },
            [&](OneOf<Attack, PlayOnSeat> auto) { return worthOfRoll(offer, 1); },
            // These cost nothing, so any chance is worth taking.
            [&](OneOf<Reroll, FlipHeat> auto) { return offer.odds > 0 ? 1 + offer.odds : 0; },
            [&](OneOf<Retry, PlayOnDie> auto) { return worthOfRoll(offer); },
            [&](Play) { return table.phase == Phase::Attack ? 0 : worthOfRoll(offer, 1); },
            [](Replace) { return 0.0; },
            [](OneOf<GiveUp, Pass> auto) { return worth::fallback; },
            [&](EndTurn) { return winsByEndingTurn(table) ? worth::onlyWay : worth::fallback / 4; },
        },
        command);
}

double worthOf(Call call, const Offer& offer, const Situation& now) {
    switch (call.purpose) {
    case Call::Aside: return call.which == 0 ? worth::planned : 0;
    case Call::Dish: return worthOfRoll(offer, 1);
    case Call::FreeRaid: return worthOfRoll(offer, worth::certainGain);
    case Call::Rune:
    case Call::Save: return worth::certainGain;
    case Call::Reroll: return now.knowsHand() ? worthOfRoll(offer, 0.01) : 0;
    case Call::Store:
    case Call::Attack: break;
    }
    return 0;
}

double worthOf(const Offer& offer, const Situation& now) {
    if (offer.refusal) {
        return 0;
    }
    if (const auto* command = std::get_if<Command>(&offer.gesture)) {
        return worthOf(*command, offer, now);
    }
    if (const auto* call = std::get_if<Call>(&offer.gesture)) {
        return worthOf(*call, offer, now);
    }
    const bool isOnlyWay =
        offer.gesture == Gesture{Request::Throw} || offer.gesture == Gesture{Request::Results};
    return isOnlyWay ? worth::onlyWay : 0;
}

std::optional<CardId> cardUsedBy(const Offer& offer) {
    const auto* command = std::get_if<Command>(&offer.gesture);
    return command != nullptr ? cardOf(*command) : std::nullopt;
}

} // namespace

std::optional<Gesture> highlightOf(const Scene& scene, const Situation& situation) {
    const Table& table = situation.table;
    if (situation.intent.confirming) {
        return *situation.intent.confirming;
    }
    if (situation.warns || situation.intent.hint) {
        return std::nullopt;
    }
    if (table.phase == Phase::Draw && scene.handBar.show) {
        return scene.isHandingOver ? std::nullopt : std::optional<Gesture>{Request::ShowHand};
    }
    if (situation.drawing) {
        return Draw{Deck::Food};
    }
    const bool mustEnd =
        table.phase == Phase::Act && (table.actionsLeft == 0 || winsByEndingTurn(table));
    const bool isPrivate = situation.hand && situation.isSecret;
    if (isPrivate && mustEnd) {
        return EndTurn{};
    }
    std::vector<const Offer*> offers = scene.offers();
    std::erase_if(offers, [&](const Offer* offer) {
        const std::optional<CardId> card = cardUsedBy(*offer);
        const bool isElsewhere =
            scene.handBar.picked ? card != scene.handBar.picked : isPrivate && !card;
        return isElsewhere || worthOf(*offer, situation) == 0;
    });
    const auto best = std::ranges::max_element(
        offers, {}, [&](const Offer* offer) { return worthOf(*offer, situation); });
    return best != offers.end() ? std::optional{(*best)->gesture} : std::nullopt;
}

} // namespace nevasca::play
