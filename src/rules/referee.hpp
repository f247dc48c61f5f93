#pragma once

#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/legality.hpp>

namespace nevasca::rules {

/// The conditions on each command, in the order that a player would want to hear them. They are
/// inline because listLegal() runs them for every candidate of every play-out.
class Referee {
public:
    using Verdict = std::optional<Refusal>;

    Referee(const Pack& pack, const Table& table, const Pile& hand)
        : pack_(pack), table_(table), hand_(hand), weather_(pack[table.weather()]),
          cabin_(table.cabins[table.turn]) {}

    Verdict operator()(const Draw& draw) const {
        if (table_.phase != Phase::Draw) {
            if (const Verdict verdict = action()) {
                return verdict;
            }
        }
        if (!canDrawFrom(table_, draw.deck)) {
            return Refusal::DeckExhausted;
        }
        return require(mayChoose(table_, draw.deck), Refusal::TooManySpecials);
    }

    Verdict operator()(const Summon& summon) const {
        if (const Verdict verdict = summoning(summon.card)) {
            return verdict;
        }
        return require(hasRoomForAlly(), Refusal::NeedMoreFood);
    }

    Verdict operator()(const Replace& replace) const {
        if (const Verdict verdict = summoning(replace.card)) {
            return verdict;
        }
        if (hasRoomForAlly()) {
            return Refusal::RoomForAlly;
        }
        if (!holds(cabin_.cards(), replace.old) || pack_[replace.old].kind != Kind::Ally) {
            return Refusal::AllyNotInCabin;
        }
        return require(replace.old != replace.card, Refusal::SameAlly);
    }

    Verdict operator()(const Equip& equip) const {
        if (const Verdict verdict = actionWith(equip.card)) {
            return verdict;
        }
        return require(isImprovement(pack_[equip.card].kind), Refusal::NotAnImprovement);
    }

    Verdict operator()(const Store& store) const {
        if (const Verdict verdict = actionWith(store.card)) {
            return verdict;
        }
        if (pack_[store.card].kind != Kind::Food) {
            return Refusal::NotFood;
        }
        return require(hand_.count(store.card) >= cardsToStore, Refusal::NeedThreeOfADish);
    }

    Verdict operator()(const Attack& attack) const {
        if (const Verdict verdict = action()) {
            return verdict;
        }
        if (const Verdict verdict = rival(attack.target)) {
            return verdict;
        }
        if (!table_.areNeighbours(table_.turn, attack.target)) {
            return Refusal::NotANeighbour;
        }
        if (table_.attacked.contains(attack.target)) {
            return Refusal::AlreadyAttacked;
        }
        return loot(attack.target);
    }

    Verdict operator()(const PlayOnSeat& play) const {
        if (const Verdict verdict = special(play.card)) {
            return verdict;
        }
        if (!powersOf(pack_[play.card]).startsBattle) {
            return Refusal::TakesNoTarget;
        }
        if (const Verdict verdict = betweenActions()) {
            return verdict;
        }
        if (const Verdict verdict = rival(play.target)) {
            return verdict;
        }
        if (table_.house.furyCounts && table_.attacked.contains(play.target)) {
            return Refusal::AlreadyAttacked;
        }
        return loot(play.target);
    }

    Verdict operator()(const PlayOnDie& play) const {
        if (const Verdict verdict = special(play.card)) {
            return verdict;
        }
        if (powersOf(pack_[play.card]).dieRolls == 0) {
            return Refusal::TakesNoDie;
        }
        return table_.phase == Phase::Test ? die(play.die) : Refusal::WrongMoment;
    }

    Verdict operator()(const Play& play) const {
        if (const Verdict verdict = special(play.card)) {
            return verdict;
        }
        const Powers powers = powersOf(pack_[play.card]);
        switch (table_.phase) {
        case Phase::Attack: return require(powers.changesAttack, Refusal::WrongMoment);
        case Phase::Defend: return require(powers.changesDefence, Refusal::WrongMoment);
        case Phase::Test: return rescue(play.card);
        case Phase::Act: return powers.startsBattle ? Refusal::NeedsTarget : Refusal::WrongMoment;
        case Phase::Draw:
        case Phase::Over: break;
        }
        return Refusal::WrongMoment;
    }

    Verdict operator()(const Reroll& reroll) const {
        if (const Verdict verdict = failedTest()) {
            return verdict;
        }
        return table_.test.spareRolls > 0 ? die(reroll.die) : Refusal::NoSpareRoll;
    }

    Verdict operator()(FlipHeat /*flip*/) const {
        if (const Verdict verdict = failedTest()) {
            return verdict;
        }
        if (weather_.forbidsHeat) {
            return Refusal::WeatherForbidsHeat;
        }
        return require(cabin_.readyHeat() > 0, Refusal::NoHeatReady);
    }

    Verdict operator()(Retry /*retry*/) const {
        if (const Verdict verdict = failedTest()) {
            return verdict;
        }
        return require(table_.actionsLeft > 0, Refusal::NoActionsLeft);
    }

    Verdict operator()(GiveUp /*giveUp*/) const { return failedTest(); }
    Verdict operator()(EndTurn /*endTurn*/) const { return betweenActions(); }

    Verdict operator()(Pass /*pass*/) const {
        return require(table_.inBattle(), Refusal::NoBattle);
    }

private:
    static Verdict require(bool condition, Refusal otherwise) {
        return condition ? Verdict{} : otherwise;
    }

    static bool holds(const Pile& pile, CardId card) {
        return static_cast<int>(card) < maxCardTypes && pile.types().contains(card);
    }

    static Verdict die(int index) { return require(index == 0 || index == 1, Refusal::NoSuchDie); }

    bool hasRoomForAlly() const { return cabin_.food() > cabin_.count(Kind::Ally); }

    Verdict betweenActions() const {
        if (table_.phase == Phase::Act) {
            return std::nullopt;
        }
        if (table_.phase == Phase::Draw) {
            return Refusal::DrawFirst;
        }
        return table_.phase == Phase::Test ? Refusal::TestUnderWay : Refusal::BattleUnderWay;
    }

    Verdict failedTest() const {
        return require(table_.phase == Phase::Test, Refusal::NoFailedTest);
    }

    Verdict action() const {
        if (const Verdict verdict = betweenActions()) {
            return verdict;
        }
        return require(table_.actionsLeft > 0, Refusal::NoActionsLeft);
    }

    Verdict actionWith(CardId card) const {
        if (const Verdict verdict = action()) {
            return verdict;
        }
        return require(holds(hand_, card), Refusal::NotInHand);
    }

    Verdict summoning(CardId card) const {
        if (const Verdict verdict = actionWith(card)) {
            return verdict;
        }
        return require(pack_[card].kind == Kind::Ally, Refusal::NotAnAlly);
    }

    Verdict special(CardId card) const {
        if (!holds(hand_, card)) {
            return Refusal::NotInHand;
        }
        if (pack_[card].kind != Kind::Special) {
            return Refusal::NotASpecial;
        }
        return require(!weather_.forbidsSpecials, Refusal::WeatherForbidsSpecials);
    }

    Verdict rescue(CardId id) const {
        const Powers powers = powersOf(pack_[id]);
        if (passesTest(pack_, id, table_.test.card)) {
            return std::nullopt;
        }
        if (powers.dieRolls > 0) {
            return Refusal::NeedsDie;
        }
        return require(powers.addsToTest,
                       powers.passes.empty() ? Refusal::WrongMoment : Refusal::WrongImprovement);
    }

    Verdict rival(Seat target) const {
        if (!table_.hasSeat(target)) {
            return Refusal::NoSuchSeat;
        }
        if (target == table_.turn) {
            return Refusal::OwnCabin;
        }
        return require(!weather_.forbidsAttacks, Refusal::WeatherForbidsAttacks);
    }

    Verdict loot(Seat target) const {
        return require(hasLoot(table_, target), table_.cabins[target].food() == 0
                                                    ? Refusal::NothingToSteal
                                                    : Refusal::LastFoodSafe);
    }

    const Pack& pack_;
    const Table& table_;
    const Pile& hand_;
    const Weather& weather_;
    const Cabin& cabin_;
};

} // namespace nevasca::rules
