#include "bots/claims.hpp"

#include "bots/belief.hpp"
#include "bots/trials.hpp"

#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/result.hpp>

namespace nevasca::test {

namespace {

using bots::targetOf;

class Claims {
public:
    Claims(const Pack& pack, const State& state, const bots::Reason& reason)
        : pack_(pack), state_(state), table_(state.table), seat_(table_.toAct()),
          hand_(state.hands[seat_]), reason_(reason), move_(reason.move), trials_(pack) {}

    bool hold() {
        using enum bots::Purpose;
        switch (reason_.purpose) {
        case None: return true;
        case Forced: return trials_.legal(state_).size() == 1;
        case Wins: return hasWon(after());
        case WinsAtEndOfTurn: return hasWon(trials_.after(after(), EndTurn{}));
        case CallsLastRound: return after().table.rounds == table_.round();

        case SavesUpSpecials: return draws(Deck::Special) && hasAnotherTurn();
        case SpecialsAreFree: return draws(Deck::Special) && !weather().forbidsSpecials;
        case CompletesSet: return draws(Deck::Food) && holdsPair();
        case HasRescue: return draws(Deck::Food) && holdsRescue();
        case HasNoFood: return draws(Deck::Food) && hand_.count(pack_.cards(Kind::Food)) == 0;
        case CollectsSets: return draws(Deck::Food);

        case Stores: return after().table.cabins[seat_].food() == food(seat_) + 1;
        case TestsFood:
            return plays(Kind::Food) && says(trials_.passesAtOnce(state_, move_)) && saysBest();
        case TestsWithHelp:
            return saysBest() && reason_.chance > trials_.passesAtOnce(state_, move_);
        case SavesTest: return isFree() && trials_.passesAtOnce(state_, move_) == 1;
        case Rescues: return isFree() && plays(Kind::Special) && saysBest();
        case Retries: return is<Retry>() && saysBest();
        case HeatIsFree: return isFree() && is<FlipHeat>();
        case SpareRollIsFree: return isFree() && is<Reroll>();
        case RetryCostsAction: return is<GiveUp>() && table_.actionsLeft > 0;

        case Strengthens: return raises(attackBonuses) && !weather().forbidsAttacks;
        case Guards: return raises(defenceBonuses) && !weather().forbidsAttacks;
        case EasesFood: return easesFood();
        case Warms: return plays(Kind::Heat) && !weather().forbidsHeat;
        case Lasts: return hasAnotherTurn() && (draws(Deck::Cabin) || is<Equip>());
        case BreaksTie:
            return built().cabins[seat_].improvements() > table_.cabins[seat_].improvements();
        case NeedsNoTest: return plays(Kind::Ally);

        case StopsWinner: return table_.target > 0 && food(*targetOf(move_)) + 1 >= table_.target;
        case RaidsLeader: return leadersOf(table_) == SeatSet{*targetOf(move_)};
        case RaidIsFree: return isFree() && food(*targetOf(move_)) > 0;
        case CountsTwice: return food(*targetOf(move_)) > 0;
        case Steals: return says(trials_.steals(state_, move_)) && !mayBeAnswered();
        case StealsIfUnanswered: return says(trials_.steals(state_, move_));
        case Defends: return says(1 - trials_.steals(state_, move_));

        case KeepsForFood: return keeps() && rescuesFood(*reason_.kept);
        case KeepsForLater: return keeps();
        }
        return false;
    }

private:
    template <class Order>
    bool is() const {
        return std::holds_alternative<Order>(move_);
    }

    State after() const { return trials_.after(state_, move_); }
    const Weather& weather() const { return pack_[table_.weather()]; }
    int food(Seat seat) const { return table_.cabins[seat].food(); }
    bool draws(Deck deck) const { return move_ == Command{Draw{deck}}; }
    bool plays(Kind kind) const { return cardOf(move_) && pack_[*cardOf(move_)].kind == kind; }
    bool hasAnotherTurn() const { return table_.round() < table_.rounds; }
    bool isFree() const { return after().table.actionsLeft == table_.actionsLeft; }
    bool says(double chance) const { return std::abs(*reason_.chance - chance) < 1e-9; }
    bool saysBest() { return says(trials_.passesAtBest(state_, move_)); }
    bool keeps() const { return hasAnotherTurn() && after().hands[seat_].count(*reason_.kept) > 0; }

    bool hasWon(const State& state) const {
        return state.table.phase == Phase::Over && resultOf(state.table).winners == SeatSet{seat_};
    }

    bool mayBeAnswered() const {
        const State charged = trials_.after(after(), Pass{});
        return after().table.phase == Phase::Defend ||
               (after().table.inBattle() && charged.table.inBattle());
    }

    bool holdsPair() const {
        for (const CardId dish : pack_.cards(Kind::Food)) {
            if (hand_.count(dish) == 2) {
                return true;
            }
        }
        return false;
    }

    bool rescuesFood(CardId special) const {
        const Card& card = pack_[special];
        return card.boost > 0 || card.rerolls > 0 || card.passesTest.contains(Group::Food);
    }

    bool holdsRescue() const {
        for (const CardId card : hand_.types()) {
            if (rescuesFood(card) && !weather().forbidsSpecials) {
                return true;
            }
        }
        return false;
    }

    /// The table once the move's card is in the cabin.
    Table built() const {
        if (!is<Equip>()) {
            return after().table;
        }
        Table table = table_;
        table.cabins[seat_].add(*cardOf(move_), pack_[*cardOf(move_)].kind);
        return table;
    }

    bool raises(Bonuses (*bonusesOf)(const Pack&, const Table&, Seat)) const {
        return total(bonusesOf(pack_, built(), seat_)) > total(bonusesOf(pack_, table_, seat_));
    }

    bool easesFood() const {
        const CardId dish = *pack_.cards(Kind::Food).begin();
        return total(testBonuses(pack_, built(), dish)) > total(testBonuses(pack_, table_, dish));
    }

    const Pack& pack_;
    const State& state_;
    const Table& table_;
    Seat seat_;
    const Pile& hand_;
    const bots::Reason& reason_;
    const Command& move_;
    Trials trials_;
};

} // namespace

bool holds(const Pack& pack, const State& state, const bots::Reason& reason) {
    return Claims{pack, state, reason}.hold();
}

} // namespace nevasca::test
