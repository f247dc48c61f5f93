#include "referee.hpp"

#include <nevasca/rules/legality.hpp>

namespace nevasca::rules {
namespace {

template <class Visitor>
void forEachTarget(const Table& table, CardId id, const Visitor& visit) {
    for (Seat target = table.after(table.turn); target != table.turn;
         target = table.after(target)) {
        visit(PlayOnSeat{id, target});
    }
}

template <class Visitor>
void forEachSpecialUse(const Card& card, CardId id, const Table& table, const Visitor& visit) {
    const Powers powers = powersOf(card);
    if (powers.startsBattle) {
        forEachTarget(table, id, visit);
    }
    if (powers.dieRolls > 0) {
        visit(PlayOnDie{id, 0});
        visit(PlayOnDie{id, 1});
    }
    // A reroll's boost comes with PlayOnDie. A card with no use gets a Play, to show a refusal.
    const bool hasOtherUse =
        powers.changesAttack || powers.changesDefence || !powers.passes.empty();
    const bool isAimed = powers.dieRolls > 0 || (powers.startsBattle && !powers.addsToTest);
    if (hasOtherUse || !isAimed) {
        visit(Play{id});
    }
}

template <class Visitor>
void forEachAllyUse(const Pack& pack, const Table& table, CardId id, const Visitor& visit) {
    visit(Summon{id});
    for (const CardId old : table.cabins[table.turn].cards().types() & pack.cards(Kind::Ally)) {
        visit(Replace{id, old});
    }
}

static_assert(std::variant_size_v<Command> == 15, "offer the new command in Lister and usesOf()");

/// Narrows the candidates down by phase and by kind of card, in sets rather than card by card,
/// because mispredicted branches are most of the cost. The Referee then checks each one.
class Lister {
public:
    Lister(const Pack& pack, const Table& table, const Pile& hand, std::vector<Command>& legal)
        : pack_(pack), table_(table), held_(hand.types()), referee_(pack, table, hand),
          legal_(legal) {}

    void operator()(const auto& candidate) const {
        if (!referee_(candidate)) {
            legal_.emplace_back(candidate);
        }
    }

    void offerDraws() const {
        for (const Deck deck : allDecks) {
            offer(Draw{deck});
        }
    }

    void offerActs() const {
        if (table_.actionsLeft > 0) {
            offerDraws();
            offerCabinCards();
        }
        for (const CardId card : held_& pack_.freeAttacks()) {
            forEachTarget(table_, card, *this);
        }
        for (const Seat target : table_.seats()) {
            offer(Attack{target});
        }
        offer(EndTurn{});
    }

    void offerRescues() const {
        for (const CardId card : held(Kind::Special)) {
            offer(PlayOnDie{card, 0});
            offer(PlayOnDie{card, 1});
            offer(Play{card});
        }
        offer(Reroll{0});
        offer(Reroll{1});
        offer(FlipHeat{});
        offer(Retry{});
        offer(GiveUp{});
    }

    void offerBattleCards() const {
        for (const CardId card : held(Kind::Special)) {
            offer(Play{card});
        }
        offer(Pass{});
    }

private:
    void offer(const auto& candidate) const { (*this)(candidate); }
    CardSet held(Kind kind) const { return held_ & pack_.cards(kind); }

    void offerCabinCards() const {
        for (const CardId card : held(Kind::Animal) | held(Kind::Heat)) {
            offer(Equip{card});
        }
        for (const CardId card : held(Kind::Ally)) {
            forEachAllyUse(pack_, table_, card, *this);
        }
        for (const CardId card : held(Kind::Food)) {
            offer(Equip{card});
            offer(Store{card});
        }
    }

    const Pack& pack_;
    const Table& table_;
    CardSet held_;
    Referee referee_;
    std::vector<Command>& legal_;
};

} // namespace

std::optional<Refusal> findRefusal(const Pack& pack, const Table& table, const Pile& hand,
                                   const Command& command) {
    if (table.phase == Phase::Over) {
        return Refusal::GameOver;
    }
    return std::visit(Referee{pack, table, hand}, command);
}

void listLegal(const Pack& pack, const Table& table, const Pile& hand,
               std::vector<Command>& legal) {
    legal.clear();
    const Lister lister{pack, table, hand, legal};
    switch (table.phase) {
    case Phase::Draw: lister.offerDraws(); break;
    case Phase::Act: lister.offerActs(); break;
    case Phase::Test: lister.offerRescues(); break;
    case Phase::Attack:
    case Phase::Defend: lister.offerBattleCards(); break;
    case Phase::Over: break;
    }
}

std::vector<Command> usesOf(const Pack& pack, const Table& table, CardId card) {
    std::vector<Command> uses;
    const auto add = [&](const auto& command) { uses.emplace_back(command); };
    const Kind kind = pack[card].kind;
    if (kind == Kind::Special) {
        forEachSpecialUse(pack[card], card, table, add);
    } else if (kind == Kind::Ally) {
        forEachAllyUse(pack, table, card, add);
    } else {
        add(Equip{card});
        if (kind == Kind::Food) {
            add(Store{card});
        }
    }
    return uses;
}

} // namespace nevasca::rules
