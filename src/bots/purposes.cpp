#include "passing.hpp"
#include "reasons.hpp"

#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/result.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

Pack withCalmWeather(const Pack& pack) {
    std::vector<Card> cards;
    for (const CardId card : pack.cards()) {
        cards.push_back(pack[card]);
    }
    return {cards, std::vector<Weather>(pack.weather().size())};
}

double chanceOfRoll(const Pack& pack, const Table& table, const purpose::LaterRoll& roll) {
    switch (roll.type) {
    case RollType::Attack: return oddsOfRaid(pack, table, table.turn, roll.rival).probability();
    case RollType::Defence:
        return 1 - oddsOfRaid(pack, table, roll.rival, table.turn).probability();
    case RollType::Test: break;
    }
    return chanceToEquip(pack, table, roll.card,
                         {.heat = roll.withHeat ? usableHeat(pack, table) : 0});
}

class PurposeFinder {
public:
    PurposeFinder(Plan& plan, const std::optional<Command>& other)
        : plan_(plan), other_(other), pack_(plan.pack()), table_(plan.belief().table()),
          hand_(plan.belief().hand()) {}

    Purpose operator()(const Draw& draw) const {
        if (draw.deck != Deck::Food) {
            std::vector<purpose::Hope> hopes = plan_.hopes();
            hopes.resize(std::min<std::size_t>(hopes.size(), 2));
            return hopes.empty() ? Purpose{purpose::NothingHelps{}} : purpose::Seeks{hopes};
        }
        if (const double third = chanceOfCollecting(pack_, plan_.belief(), cardsToStore);
            third > 0) {
            return purpose::Collects{cardsToStore, third};
        }
        const int held = hand_.count(pack_.cards(Kind::Food));
        const bool meansToTest = std::ranges::any_of(plan_.followUp(), [&](const Command& next) {
            return std::holds_alternative<Equip>(next) && isFood(*cardOf(next));
        });
        const double pair = chanceOfCollecting(pack_, plan_.belief(), 2);
        if (pair > 0 && (!meansToTest || held >= table_.actionsLeft)) {
            return purpose::Collects{2, pair};
        }
        return purpose::Supplies{held, chanceOfNextFood(pack_, table_)};
    }

    Purpose operator()(const Summon& summon) const {
        return improvement(summon.card, std::nullopt).value_or(purpose::Joins{});
    }
    Purpose operator()(const Replace& replace) const {
        return improvement(replace.card, replace.old).value_or(purpose::Joins{});
    }
    Purpose operator()(const Equip& equip) const {
        if (isFood(equip.card)) {
            return test(equip.card);
        }
        const bool isLevel = food(table_.turn) == mostFoodBeside(table_, table_.turn);
        return isLastRound() && isLevel
                   ? purpose::BreaksTie{}
                   : improvement(equip.card, std::nullopt).value_or(purpose::BreaksTie{});
    }
    Purpose operator()(const Store& /*store*/) const { return purpose::Stores{oneMoreWins()}; }
    Purpose operator()(OneOf<Attack, PlayOnSeat> auto attack) const { return raid(attack.target); }
    Purpose operator()(OneOf<PlayOnDie, Reroll, FlipHeat, Retry> auto /*roll*/) const {
        return test(table_.test.card);
    }
    Purpose operator()(const Play& play) const {
        return table_.inBattle() ? purpose::Shifts{chanceOf(Pass{}), chanceOf(play)}
                                 : test(table_.test.card);
    }
    Purpose operator()(Pass pass) const {
        return purpose::Stands{chanceOf(pass), other_ ? cardOf(*other_) : std::nullopt};
    }

    Purpose operator()(GiveUp /*giveUp*/) const {
        if (!other_) {
            return purpose::Forced{};
        }
        if (const auto special = cardOf(*other_);
            special && (!isLastRound() || table_.actionsLeft > 0)) {
            return saving(*special);
        }
        const Command next = plan_.next();
        return std::holds_alternative<EndTurn>(next) ? Purpose{purpose::NothingHelps{}}
                                                     : purpose::MovesOn{next};
    }

    Purpose operator()(EndTurn /*endTurn*/) const {
        if (hasReachedTarget(table_) ||
            (isLastTurn() && resultOf(table_).winners == SeatSet{table_.turn})) {
            return purpose::Wins{};
        }
        if (callsLastRound(table_)) {
            return purpose::CallsLastRound{};
        }
        if (!other_) {
            return purpose::Forced{};
        }
        const auto* fury = std::get_if<PlayOnSeat>(&*other_);
        return fury != nullptr && !isLastRound() ? Purpose{purpose::Saves{fury->card}}
                                                 : purpose::NothingHelps{};
    }

private:
    bool isFood(CardId card) const { return pack_[card].kind == Kind::Food; }
    int food(Seat seat) const { return table_.cabins[seat].food(); }
    bool isLastRound() const { return table_.round() == table_.rounds; }
    bool isLastTurn() const { return isLastRound() && table_.after(table_.turn) == table_.first; }
    bool oneMoreWins() const { return isOneFromWinning(table_, table_.turn); }
    double chanceOf(const Command& command) const {
        return oddsOf(pack_, table_, command)->probability();
    }

    Purpose test(CardId card) const {
        purpose::Passes passes = plan_.test();
        passes.winsGame = isFood(card) && oneMoreWins();
        return passes;
    }

    Purpose raid(Seat target) const {
        using Stakes = purpose::Steals::Stakes;
        purpose::Steals steals{target, chanceOf(plan_.move())};
        // Each Special is played while the attacker is still asked, so no die is rolled on the way.
        State state = plan_.belief().state;
        Command last = plan_.move();
        for (const Command& next : plan_.followUp()) {
            const auto* play = std::get_if<Play>(&next);
            if (play == nullptr) {
                break;
            }
            Chance unused{0};
            step(pack_, state, last, unused);
            steals.specials.push_back(play->card);
            last = next;
        }
        steals.withSpecials = oddsOf(pack_, state.table, last)->probability();
        if (oneMoreWins()) {
            steals.stakes = Stakes::WinsGame;
        } else if (isOneFromWinning(table_, target) && !hasPlayedLastTurn(target)) {
            steals.stakes = Stakes::OneFromWinning;
        } else if (food(target) > mostFoodBeside(table_, target)) {
            steals.stakes = Stakes::Leader;
        }
        return steals;
    }

    bool hasPlayedLastTurn(Seat seat) const {
        return isLastRound() && table_.placeInRound(seat) < table_.placeInRound(table_.turn);
    }

    Purpose saving(CardId special) const {
        const CardSet dishes = pack_.cards(Kind::Food);
        if (dishes.empty() || isFood(table_.test.card) ||
            !powersOf(pack_[special]).rescues(Group::Food)) {
            return purpose::Saves{special};
        }
        const CardId dish = *dishes.begin();
        return purpose::Saves{special, chanceToEquip(pack_, table_, dish),
                              chanceToEquip(pack_, table_, dish, {.specials = {special}})};
    }

    /// The rolls of the plan, then the everyday ones that the game still has time for.
    std::vector<purpose::LaterRoll> laterRolls(bool withHeat) const {
        std::vector<purpose::LaterRoll> rolls;
        const auto addTest = [&](CardId card) {
            rolls.push_back({.type = RollType::Test, .card = card, .withHeat = withHeat});
        };
        for (const Command& next : plan_.followUp()) {
            if (const auto target = targetOf(next)) {
                rolls.push_back({.type = RollType::Attack, .rival = *target});
            } else if (std::holds_alternative<Equip>(next) &&
                       (!withHeat || isFood(*cardOf(next)))) {
                addTest(*cardOf(next));
            }
        }
        std::vector<Seat> neighbours;
        for (const Seat seat : table_.seats()) {
            if (table_.areNeighbours(seat, table_.turn)) {
                neighbours.push_back(seat);
            }
        }
        if (!isLastRound() || table_.actionsLeft > 1) {
            if (const CardSet dishes = pack_.cards(Kind::Food); !dishes.empty()) {
                addTest(*dishes.begin());
            }
            const Seat richest =
                std::ranges::max(neighbours, {}, [&](Seat seat) { return food(seat); });
            rolls.push_back({.type = RollType::Attack, .rival = richest});
        }
        std::erase_if(neighbours, [&](Seat seat) { return hasPlayedLastTurn(seat); });
        if (!neighbours.empty()) {
            const Seat fiercest = std::ranges::max(
                neighbours, {}, [&](Seat seat) { return attackBonus(pack_, table_, seat); });
            rolls.push_back({.type = RollType::Defence, .rival = fiercest});
        }
        return rolls;
    }

    std::optional<Purpose> improvement(CardId card, std::optional<CardId> replaced) const {
        const Kind kind = pack_[card].kind;
        Table joined = table_;
        joined.cabins[table_.turn].add(card, kind);
        if (replaced) {
            joined.cabins[table_.turn].removeAlly(*replaced);
        }
        const Pack calm = withCalmWeather(pack_);
        for (const Pack* pack : {&pack_, &calm}) {
            for (purpose::LaterRoll roll : laterRolls(kind == Kind::Heat)) {
                roll.inCalmWeather = pack == &calm;
                const double from = chanceOfRoll(*pack, table_, roll);
                const double to = chanceOfRoll(*pack, joined, roll);
                if (to > from + 0.01 && !(roll.inCalmWeather && isLastRound())) {
                    return purpose::Improves{
                        roll, from, to,
                        kind == Kind::Ally ? std::nullopt : std::optional{chanceOf(plan_.move())}};
                }
            }
        }
        return std::nullopt;
    }

    Plan& plan_;
    const std::optional<Command>& other_;
    const Pack& pack_;
    const Table& table_;
    const Pile& hand_;
};

} // namespace

Purpose purposeOf(Plan& plan, const std::optional<Command>& other) {
    return std::visit(PurposeFinder{plan, other}, plan.move());
}

std::optional<Seat> targetOf(const Command& command) {
    if (const auto* attack = std::get_if<Attack>(&command)) {
        return attack->target;
    }
    const auto* play = std::get_if<PlayOnSeat>(&command);
    return play != nullptr ? std::optional{play->target} : std::nullopt;
}

double chanceOfCollecting(const Pack& pack, const Belief& belief, int copies) {
    const Pile& source = belief.source(Deck::Food);
    int suiting = 0;
    for (const CardId dish : pack.cards(Deck::Food)) {
        suiting += belief.hand().count(dish) % cardsToStore + 1 == copies ? source.count(dish) : 0;
    }
    return static_cast<double>(suiting) / source.count(pack.cards(Deck::Food));
}

double chanceOfNextFood(const Pack& pack, const Table& table) {
    return chanceToEquip(pack, table, *pack.cards(Kind::Food).begin());
}

} // namespace nevasca::bots
