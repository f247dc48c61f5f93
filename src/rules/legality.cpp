#include "referee.hpp"

#include <nevasca/rules/legality.hpp>

namespace nevasca::rules {
namespace {

template <class Visitor>
void forEachSpecialUse(const Card& card, CardId id, const Table& table, const Visitor& visit) {
    if (card.freeAttack) {
        for (Seat target = table.after(table.turn); target != table.turn;
             target = table.after(target)) {
            visit(PlayOnSeat{id, target});
        }
    }
    if (card.rerolls > 0) {
        visit(PlayOnDie{id, 0});
        visit(PlayOnDie{id, 1});
    }
    const bool helpsBattle = card.attack != 0 || card.defence != 0;
    if (helpsBattle || !card.passesTest.empty() || (card.boost != 0 && card.rerolls == 0) ||
        (!card.freeAttack && card.rerolls == 0)) {
        visit(Play{id});
    }
}

template <class Visitor>
void forEachUse(const Pack& pack, const Table& table, CardId id, const Visitor& visit) {
    const Card& card = pack[id];
    if (card.kind == Kind::Special) {
        forEachSpecialUse(card, id, table, visit);
    } else if (card.kind == Kind::Ally) {
        visit(Summon{id});
        for (const CardId old : table.cabins[table.turn].cards().types() & pack.cards(Kind::Ally)) {
            visit(Replace{id, old});
        }
    } else {
        visit(Equip{id});
        if (card.kind == Kind::Food) {
            visit(Store{id});
        }
    }
}

} // namespace

bool canDrawFrom(const Table& table, Deck deck) {
    return table.deckSizes[deck] > 0 || table.topDiscards[deck].has_value();
}

std::optional<Refusal> findRefusal(const Pack& pack, const Table& table, const Pile& hand,
                                   const Command& command) {
    if (table.phase == Phase::Over) {
        return Refusal::GameOver;
    }
    return std::visit(Referee{pack, table, hand}, command);
}

// The phase only narrows down the candidates; the Referee has the last word on each.
void listLegal(const Pack& pack, const Table& table, const Pile& hand,
               std::vector<Command>& legal) {
    legal.clear();
    const Referee referee{pack, table, hand};
    const auto offer = [&](const auto& command) {
        if (!referee(command)) {
            legal.emplace_back(command);
        }
    };
    const auto offerDraws = [&] {
        for (const Deck deck : allDecks) {
            offer(Draw{deck});
        }
    };
    const auto offerCards = [&](CardSet cards) {
        for (const CardId card : cards) {
            forEachUse(pack, table, card, offer);
        }
    };
    const CardSet specials = hand.types() & pack.cards(Kind::Special);

    switch (table.phase) {
    case Phase::Draw: offerDraws(); break;
    case Phase::Act:
        offerDraws();
        offerCards(table.actionsLeft > 0 ? hand.types() : specials);
        for (Seat target = 0; target < table.players; ++target) {
            offer(Attack{target});
        }
        offer(EndTurn{});
        break;
    case Phase::Test:
        offerCards(specials);
        offer(Reroll{0});
        offer(Reroll{1});
        offer(FlipHeat{});
        offer(Retry{});
        offer(GiveUp{});
        break;
    case Phase::Attack:
    case Phase::Defend:
        offerCards(specials);
        offer(Pass{});
        break;
    case Phase::Over: break;
    }
}

std::vector<Command> usesOf(const Pack& pack, const Table& table, CardId card) {
    std::vector<Command> uses;
    forEachUse(pack, table, card, [&](const auto& command) { uses.emplace_back(command); });
    return uses;
}

} // namespace nevasca::rules
