#include "belief.hpp"
#include "passing.hpp"

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/result.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

/// Finds the first reason that is true of a move, from the most to the least particular.
class Explainer {
public:
    Explainer(const Pack& pack, const View& view, const Command& move)
        : pack_(pack), belief_(pack, view), table_(view.table), hand_(view.hand), move_(move) {
        listLegal(pack, table_, hand_, legal_);
    }

    Reason operator()(Draw draw) const {
        if (draw.deck == Deck::Food) {
            return because(purposeOfDrawingFood());
        }
        if (hasAnotherTurn()) {
            return because(draw.deck == Deck::Cabin ? Purpose::Lasts : Purpose::SavesUpSpecials);
        }
        const bool isPlayable = draw.deck == Deck::Special && !weather().forbidsSpecials;
        return because(isPlayable ? Purpose::SpecialsAreFree : Purpose::None);
    }

    Reason operator()(Store /*store*/) const {
        return because(winsByEndingTurn(tableAfter()) ? Purpose::WinsAtEndOfTurn : Purpose::Stores);
    }

    Reason operator()(Summon /*summon*/) const {
        return because(gainIn(tableAfter()).value_or(Purpose::NeedsNoTest));
    }

    Reason operator()(Replace /*replace*/) const {
        return because(gainIn(tableAfter()).value_or(Purpose::None));
    }

    Reason operator()(Equip equip) const {
        if (pack_[equip.card].kind != Kind::Food) {
            return because(purposeOfBuilding(equip.card));
        }
        const std::optional<double> helped = chanceWithAllHelp();
        const bool hasHelp = helped > chanceToPass(pack_, table_, move_, {});
        return withChance(hasHelp ? Purpose::TestsWithHelp : Purpose::TestsFood, helped);
    }

    Reason operator()(Attack attack) const {
        return because(purposeOfRaiding(attack.target).value_or(Purpose::CountsTwice));
    }

    Reason operator()(PlayOnSeat play) const {
        return because(purposeOfRaiding(play.target).value_or(Purpose::RaidIsFree));
    }

    Reason operator()(Play /*play*/) const {
        if (table_.phase == Phase::Test) {
            return tableAfter().phase == Phase::Test
                       ? withChance(Purpose::Rescues, chanceWithAllHelp())
                       : because(Purpose::SavesTest);
        }
        const double chance = oddsOf(pack_, table_, move_)->probability();
        if (table_.phase == Phase::Defend) {
            return withChance(Purpose::Defends, chance);
        }
        const bool mayAnswer = isAskedForSpecials(pack_, table_, table_.defender);
        return withChance(mayAnswer ? Purpose::StealsIfUnanswered : Purpose::Steals, chance);
    }

    Reason operator()(PlayOnDie /*play*/) const {
        return withChance(Purpose::Rescues, chanceWithAllHelp());
    }

    Reason operator()(Retry /*retry*/) const {
        return withChance(Purpose::Retries, chanceWithAllHelp());
    }

    Reason operator()(Reroll /*reroll*/) const { return because(Purpose::SpareRollIsFree); }
    Reason operator()(FlipHeat /*flip*/) const { return because(Purpose::HeatIsFree); }
    Reason operator()(Pass /*pass*/) const { return forStopping(Purpose::None); }

    Reason operator()(GiveUp /*giveUp*/) const {
        const bool mayRetry = std::ranges::count(legal_, Command{Retry{}}) > 0;
        Reason reason = forStopping(mayRetry ? Purpose::RetryCostsAction : Purpose::None);
        const bool isForFood = pack_[table_.test.card].kind == Kind::Food;
        if (reason.kept && !isForFood && rescuesFood(*reason.kept)) {
            reason.purpose = Purpose::KeepsForFood;
        }
        return reason;
    }

    Reason operator()(EndTurn /*endTurn*/) const {
        if (winsByEndingTurn(table_)) {
            return because(Purpose::Wins);
        }
        return callsLastRound(table_) ? because(Purpose::CallsLastRound)
                                      : forStopping(Purpose::None);
    }

private:
    Reason because(Purpose purpose) const { return {move_, purpose}; }

    Reason withChance(Purpose purpose, std::optional<double> chance) const {
        return chance > 0 ? Reason{move_, purpose, chance} : because(Purpose::None);
    }

    const Weather& weather() const { return pack_[table_.weather()]; }
    const Cabin& cabin() const { return table_.cabins[table_.turn]; }
    bool hasAnotherTurn() const { return table_.round() < table_.rounds; }
    bool rescuesFood(CardId special) const {
        const bool hinders = amountOf(pack_[special], RollType::Test) < 0;
        return !hinders && powersOf(pack_[special]).rescues(Group::Food);
    }

    /// For a move that leaves nothing to chance.
    Table tableAfter() const {
        State state = belief_.state;
        Chance unused{0};
        step(pack_, state, move_, unused);
        return state.table;
    }

    std::optional<double> chanceWithAllHelp() const {
        Reserve reserve{hand_, usableHeat(pack_, table_)};
        if (const std::optional<CardId> played = cardOf(move_)) {
            reserve.cards.remove(*played);
        }
        return chanceToPass(pack_, table_, move_, reserve);
    }

    Purpose purposeOfDrawingFood() const {
        for (const CardId dish : hand_.types() & belief_.source(Deck::Food).types()) {
            if (pack_[dish].kind == Kind::Food && hand_.count(dish) == cardsToStore - 1) {
                return Purpose::CompletesSet;
            }
        }
        for (const CardId special : usableSpecials(pack_, table_, hand_)) {
            if (rescuesFood(special)) {
                return Purpose::HasRescue;
            }
        }
        if (table_.backs[table_.turn][Deck::Food] == 0) {
            return Purpose::HasNoFood;
        }
        return hasAnotherTurn() ? Purpose::CollectsSets : Purpose::None;
    }

    /// Which of the player's rolls is better on the table `after`, in today's weather.
    std::optional<Purpose> gainIn(const Table& after) const {
        const Seat seat = table_.turn;
        for (const CardId dish : pack_.cards(Kind::Food)) {
            if (testBonus(pack_, after, dish) > testBonus(pack_, table_, dish)) {
                return Purpose::EasesFood;
            }
        }
        if (weather().forbidsAttacks) {
            return std::nullopt;
        }
        if (attackBonus(pack_, after, seat) > attackBonus(pack_, table_, seat)) {
            return Purpose::Strengthens;
        }
        if (defenceBonus(pack_, after, seat) > defenceBonus(pack_, table_, seat)) {
            return Purpose::Guards;
        }
        return std::nullopt;
    }

    Purpose purposeOfBuilding(CardId card) const {
        if (!hasAnotherTurn() && cabin().food() == mostFoodBeside(table_, table_.turn)) {
            return Purpose::BreaksTie;
        }
        if (pack_[card].kind == Kind::Heat && !weather().forbidsHeat) {
            return Purpose::Warms;
        }
        Table after = table_;
        after.cabins[table_.turn].add(card, pack_[card].kind);
        return gainIn(after).value_or(hasAnotherTurn() ? Purpose::Lasts : Purpose::None);
    }

    std::optional<Purpose> purposeOfRaiding(Seat target) const {
        if (isOneFromWinning(table_, target)) {
            return Purpose::StopsWinner;
        }
        if (table_.cabins[target].food() > mostFoodBeside(table_, target)) {
            return Purpose::RaidsLeader;
        }
        return std::nullopt;
    }

    /// For a move that ends a turn, a test or a battle.
    Reason forStopping(Purpose otherwise) const {
        if (legal_.size() == 1) {
            return because(Purpose::Forced);
        }
        for (const Command& other : legal_) {
            const std::optional<CardId> card = cardOf(other);
            if (card && pack_[*card].kind == Kind::Special && hasAnotherTurn()) {
                return {.move = move_, .purpose = Purpose::KeepsForLater, .kept = card};
            }
        }
        return because(otherwise);
    }

    const Pack& pack_;
    Belief belief_;
    const Table& table_;
    const Pile& hand_;
    Command move_;
    std::vector<Command> legal_;
};

} // namespace

Reason explain(const Pack& pack, const View& view, const Command& move) {
    return std::visit(Explainer{pack, view, move}, move);
}

Coaching coach(const Pack& pack, const View& view, const Effort& effort) {
    Ranking ranking = rank(pack, view, effort);
    const Reason reason = explain(pack, view, ranking.front().command);
    return {reason, std::move(ranking)};
}

} // namespace nevasca::bots
