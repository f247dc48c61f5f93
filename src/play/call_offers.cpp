#include "play/call_offers.hpp"

#include "play/calls.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"

#include <nevasca/io/explain.hpp>
#include <nevasca/rules/odds.hpp>

#include <QLocale>

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

Offer unlessInVain(Offer offer, const Situation& now) {
    if (std::ranges::count(now.intent.calledInVain, std::get<Call>(offer.gesture)) > 0) {
        offer.refusal = reasonFor(Obstacle::NothingFound, now);
        //: On a button that called for a card, and found none
        offer.detail = OfferText::tr("Nothing for that");
    }
    return offer;
}

/// Why no card at all could be played as an action.
std::optional<Reason> refusalOfAction(const Situation& now) {
    const Refusal refusal = *findRefusal(now.pack(), now.table, {}, Equip{});
    if (refusal == Refusal::NotInHand) {
        return obstacleIn(now);
    }
    return Reason{refusal, io::explain(refusal).cause};
}

Offer dishOffer(const Situation& now) {
    Offer offer{Call{Call::Dish},
                //: Play one of the Food cards of a closed hand
                OfferText::tr("Equip a dish"), "food"};
    if (now.table.phase == Phase::Act) {
        const CardId any = *now.pack().cards(Kind::Food).begin();
        offer.odds = twoDiceAtLeast(testNeeds(now.pack(), now.table, any)).probability();
        offer.detail = oddsOfTest(words::percent(offer.odds), any, now);
    }
    return offer;
}

/// With the cards that would answer it, or nothing if none would.
std::optional<Offer> knownCall(Offer offer, const Situation& now) {
    const Call call = std::get<Call>(offer.gesture);
    const std::vector<Command> answer = answerTo(call, now.pack(), now.table, *now.hand);
    QStringList cards;
    for (const Command& command : answer) {
        if (const std::optional<CardId> card = cardOf(command)) {
            cards << now.words.name(*card);
        }
    }
    if (cards.empty()) {
        return std::nullopt;
    }
    const Offer first = offerOf(answer.front(), now);
    offer.odds = call.purpose == Call::Save ? 1 : first.odds;
    if (now.table.inBattle()) {
        offer.label = cards.front();
        offer.detail = first.detail;
    } else if (call.purpose == Call::Reroll) {
        offer.detail = first.chance + " · " + cards.front();
    } else {
        //: What saving the test costs
        offer.detail = cards.size() == 1 ? cards.front()
                                         : OfferText::tr("%n Special(s) together", nullptr,
                                                         static_cast<int>(cards.size()));
    }
    return offer;
}

std::vector<Offer> callsForPhase(Phase phase) {
    //: The second line of a button that calls for a Special from a closed hand
    const QString ifAny = OfferText::tr("if I have a Special for it");
    switch (phase) {
    case Phase::Test:
        return {{Call{Call::Save}, OfferText::tr("Save the test"), "boost", ifAny},
                {Call{Call::Reroll}, OfferText::tr("Roll a die again"), "reroll", ifAny}};
    case Phase::Attack:
        return {{Call{Call::Attack}, OfferText::tr("Stronger attack"), "special", ifAny}};
    case Phase::Defend:
        return {{Call{Call::Rune}, OfferText::tr("Rune, if I have one"), "defence"}};
    case Phase::Draw:
    case Phase::Act:
    case Phase::Over: break;
    }
    return {};
}

bool couldRaidForFree(const Situation& now) {
    for (const Seat target : now.table.seats()) {
        if (!freeRaidOn(target, now).refusal) {
            return true;
        }
    }
    return false;
}

} // namespace

bool maySetAside(const Situation& situation) {
    const Table& table = situation.table;
    const bool isBetweenActions = table.phase == Phase::Draw || table.phase == Phase::Act;
    return situation.hand && situation.isSecret && situation.owner == table.turn &&
           isBetweenActions;
}

std::vector<Offer> backsIn(const Situation& situation) {
    const Table& table = situation.table;
    if (situation.phone || situation.owner != table.turn || !situation.playsFor(table.turn) ||
        situation.isOver() || situation.warns) {
        return {};
    }
    std::vector<Offer> backs;
    backs.reserve(situation.cardsAside);
    for (int place = 0; place < situation.cardsAside; ++place) {
        backs.push_back({Call{Call::Aside, place},
                         //: %1 counts the cards that lie face down, from 1
                         OfferText::tr("Card %1, set aside").arg(place + 1), "cabin"});
    }
    const bool playsFood = !situation.hand && table.phase != Phase::Draw;
    if (playsFood && table.backs[table.turn][Deck::Food] > 0) {
        backs.push_back(dishOffer(situation));
    }
    if (playsFood && table.backs[table.turn][Deck::Food] >= cardsToStore) {
        backs.push_back({Call{Call::Store}, OfferText::tr("Store three"), "store",
                         //: Under "Store three", for a closed hand
                         OfferText::tr("if three are alike")});
    }
    for (Offer& back : backs) {
        back.refusal = refusalOfAction(situation);
        back = unlessInVain(back, situation);
    }
    return backs;
}

std::vector<Offer> callsIn(const Situation& situation) {
    const Table& table = situation.table;
    if (!situation.decidesHere() || !isAskedForSpecials(situation.pack(), table, table.toAct())) {
        return {};
    }
    std::vector<Offer> calls;
    if (table.phase == Phase::Act && !situation.knowsHand() && couldRaidForFree(situation)) {
        //: Calls for a Special that starts a raid. The button is narrow.
        calls.push_back({Request::AimFreeRaid, OfferText::tr("Free raid"), "free_attack"});
    }
    for (const Offer& offer : callsForPhase(table.phase)) {
        if (!situation.knowsHand()) {
            calls.push_back(unlessInVain(offer, situation));
        } else if (const std::optional<Offer> known = knownCall(offer, situation)) {
            calls.push_back(*known);
        }
    }
    return calls;
}

Offer freeRaidOn(Seat target, const Situation& situation) {
    const Pack& pack = situation.pack();
    Offer offer{Call{Call::FreeRaid, target},
                OfferText::tr("Free raid on %1").arg(situation.words.name(target)), "free_attack"};
    const bool hasFoundNone =
        std::ranges::count(situation.intent.calledInVain, Call::FreeRaid, &Call::purpose) > 0;
    if (pack.freeAttacks().empty() || hasFoundNone) {
        offer.refusal = reasonFor(Obstacle::NothingFound, situation);
        return offer;
    }
    const PlayOnSeat any{*pack.freeAttacks().begin(), target};
    if (const auto refusal = findRefusal(pack, situation.table, pack.box(), any)) {
        offer.refusal = {*refusal, io::explain(*refusal).cause};
        return offer;
    }
    offer.odds = oddsOfRaid(pack, situation.table, situation.table.turn, target).probability();
    offer.chance = words::percent(offer.odds);
    return offer;
}

} // namespace nevasca::play
