#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/effects.hpp>

namespace nevasca::rules {
namespace {

/// Every source of bonuses for one roll. The itemised list and the bare total both come from
/// forEach(), so the screen, the odds and the outcome cannot disagree.
class Sources {
public:
    Sources(const Pack& pack, const Table& table, RollType type, Seat seat, CardId tested = {})
        : pack_(pack), table_(table), type_(type), seat_(seat), tested_(pack.groups(tested)) {}

    Bonuses list() const {
        Bonuses bonuses;
        forEach([&](const Bonus& bonus) {
            if (bonus.amount != 0) {
                bonuses.push_back(bonus);
            }
        });
        return bonuses;
    }

    int total() const {
        int sum = 0;
        forEach([&](const Bonus& bonus) { sum += bonus.cancelled ? 0 : bonus.amount; });
        return sum;
    }

private:
    template <class Visitor>
    void forEach(const Visitor& visit) const {
        const Weather& weather = pack_[table_.weather()];
        const auto visitPile = [&](const Pile& pile) {
            for (const CardId id : pile.types()) {
                const Card& card = pack_[id];
                visit(Bonus{id, amountOf(card, type_, tested_) * pile.count(id),
                            weather.cancels[type_].contains(card.kind)});
            }
        };
        visitPile(table_.cabins[seat_].cards());
        if (const Pile* specials = specialsInPlay()) {
            visitPile(*specials);
        }
        visit(Bonus{table_.weather(), weather.bonus[type_], false});
        if (type_ != RollType::Attack) {
            visit(Bonus{
                .source = table_.weather(), .amount = table_.house.help[seat_], .isHelp = true});
        }
    }

    const Pile* specialsInPlay() const {
        if (type_ == RollType::Defence) {
            return seat_ == table_.defender ? &table_.defenderSpecials : nullptr;
        }
        const bool underWay = (type_ == RollType::Test) == (table_.phase == Phase::Test);
        return underWay && seat_ == table_.turn ? &table_.ownSpecials : nullptr;
    }

    const Pack& pack_;
    const Table& table_;
    RollType type_;
    Seat seat_;
    IdSet<Group> tested_;
};

} // namespace

int total(const Bonuses& bonuses) {
    int sum = 0;
    for (const Bonus& bonus : bonuses) {
        sum += bonus.cancelled ? 0 : bonus.amount;
    }
    return sum;
}

Bonuses attackBonuses(const Pack& pack, const Table& table, Seat seat) {
    return Sources{pack, table, RollType::Attack, seat}.list();
}

Bonuses defenceBonuses(const Pack& pack, const Table& table, Seat seat) {
    return Sources{pack, table, RollType::Defence, seat}.list();
}

Bonuses testBonuses(const Pack& pack, const Table& table, CardId card) {
    return Sources{pack, table, RollType::Test, table.turn, card}.list();
}

int attackBonus(const Pack& pack, const Table& table, Seat seat) {
    return Sources{pack, table, RollType::Attack, seat}.total();
}

int defenceBonus(const Pack& pack, const Table& table, Seat seat) {
    return Sources{pack, table, RollType::Defence, seat}.total();
}

int testBonus(const Pack& pack, const Table& table, CardId card) {
    return Sources{pack, table, RollType::Test, table.turn, card}.total();
}

int testDifficulty(const Pack& pack, const Table& table, CardId card) {
    return nextDifficulty(table, table.turn, pack[card].kind);
}

bool passesTest(const Pack& pack, CardId special, CardId card) {
    return !(powersOf(pack[special]).passes & pack.groups(card)).empty();
}

} // namespace nevasca::rules
