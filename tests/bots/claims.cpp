#include "bots/claims.hpp"

#include "bots/search.hpp"
#include "bots/trials.hpp"

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/result.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>
#include <cmath>

namespace nevasca::test {

using namespace rules;
namespace drawback = bots::drawback;

namespace {

class Auditor {
public:
    Auditor(const Pack& pack, const State& state, const bots::Reason& reason)
        : pack_(pack), state_(state), table_(state.table), seat_(table_.toAct()),
          hand_(state.hands[seat_]), move_(reason.move),
          other_(reason.contrast ? reason.contrast->other : reason.move), trials_(pack) {
        claim("the move is legal", trials_.allows(state, move_));
        claim("the other move is legal", trials_.allows(state, other_));
        if (result.falsehoods.empty()) {
            std::visit(*this, reason.purpose);
            if (reason.contrast) {
                claim("the moves differ", other_ != move_);
                std::visit(*this, reason.contrast->drawback);
            }
        }
    }

    void claim(const std::string& what, bool isTrue) {
        ++result.claims;
        if (!isTrue) {
            result.falsehoods.push_back(what);
        }
    }

    void operator()(purpose::Wins /*wins*/) { claim("it wins", winsByEnding(state_)); }
    void operator()(purpose::CallsLastRound /*calls*/) {
        claim("it calls the last round",
              table_.round() < table_.rounds &&
                  trials_.after(state_, move_).table.rounds == table_.round());
    }
    void operator()(purpose::Forced /*forced*/) {
        claim("nothing else is legal", trials_.legal(state_).size() == 1);
    }
    void operator()(purpose::NothingHelps /*nothing*/) {
        claim("there was a choice", trials_.legal(state_).size() > 1);
    }

    void operator()(const purpose::Passes& passes) {
        chance("the test alone", passes.alone, trials_.passes(state_, move_));
        chance("the test with its reserve", passes.withReserve,
               trials_.passes(state_, move_, passes.reserve));
        claim("the reserve is in hand", holdsBesidesMove(passes.reserve.specials));
        claim("the Heat is ready",
              passes.reserve.heat + (std::holds_alternative<FlipHeat>(move_) ? 1 : 0) <=
                  table_.cabins[seat_].readyHeat());
        if (passes.winsGame) {
            claim("the test is for the winning Food",
                  winsWith(table_.phase == Phase::Test ? table_.test.card : *cardOf(move_)));
        }
    }

    void operator()(purpose::Stores stores) {
        const State stored = trials_.after(state_, move_);
        claim("it is a sure Food", stored.table.cabins[seat_].food() == food(seat_) + 1);
        claim("the stored Food wins", !stores.winsGame || winsByEnding(stored));
    }

    void operator()(const purpose::Steals& steals) {
        using Stakes = purpose::Steals::Stakes;
        claim("the target", steals.target == targetOf(move_));
        chance("the raid alone", steals.alone, trials_.steals(state_, move_));
        claim("the Specials are in hand", holdsBesidesMove(steals.specials));
        if (holdsBesidesMove(steals.specials)) {
            chance("the raid with Specials", steals.withSpecials,
                   trials_.steals(state_, move_, steals.specials));
        }
        if (steals.stakes == Stakes::WinsGame) {
            claim("the stolen Food wins", winsWith(anyDish()));
        } else if (steals.stakes == Stakes::OneFromWinning) {
            claim("the target is one from winning", winsWith(anyDish(), steals.target));
        } else if (steals.stakes == Stakes::Leader) {
            for (const Seat seat : table_.seats()) {
                claim("the target leads",
                      seat == steals.target || food(seat) < food(steals.target));
            }
        }
    }

    void operator()(purpose::Shifts shifts) {
        chance("the battle without it", shifts.from, trials_.succeeds(state_, Pass{}));
        chance("the battle with it", shifts.to, trials_.succeeds(state_, move_));
    }

    void operator()(const purpose::Stands& stands) {
        chance("the battle as it stands", stands.chance, trials_.succeeds(state_, move_));
        claim("what could be added", stands.kept ? trials_.allows(state_, Play{*stands.kept})
                                                 : trials_.legal(state_).size() == 1);
    }

    void operator()(const purpose::Improves& improves) {
        const CardId card = *cardOf(move_);
        State joined = state_;
        if (improves.test) {
            chance("the test for it", *improves.test, trials_.passes(state_, move_));
            joined.table.cabins[seat_].add(card, pack_[card].kind);
        } else {
            joined = trials_.after(state_, move_);
            claim("it is an Ally", pack_[card].kind == Kind::Ally);
        }
        chance("the later roll without it", improves.from, laterChance(state_, improves.roll));
        chance("the later roll with it", improves.to, laterChance(joined, improves.roll));
        claim("it helps", improves.to > improves.from);
    }

    void operator()(purpose::BreaksTie /*tie*/) {
        claim("it is an Improvement", isImprovement(pack_[*cardOf(move_)].kind));
    }
    void operator()(purpose::Joins /*joins*/) {
        claim("it is an Ally", pack_[*cardOf(move_)].kind == Kind::Ally);
    }

    void operator()(purpose::Collects collects) {
        chance("the dish", collects.chance, shareOfDraws(move_, [&](CardId dish) {
                   return (hand_.count(dish) + 1 - collects.copies) % cardsToStore == 0;
               }));
    }

    void operator()(purpose::Supplies supplies) {
        claim("the Food in hand", supplies.held == hand_.count(pack_.cards(Kind::Food)));
        chance("the next test", supplies.test, trials_.passesLater(state_, anyDish()));
    }

    void operator()(const purpose::Seeks& seeks) {
        for (const purpose::Hope& hope : seeks.hopes) {
            chance("the draw", hope.chance,
                   shareOfDraws(move_, [&](CardId card) { return sortOf(card) == hope.find; }));
        }
    }

    void operator()(const purpose::Saves& saves) {
        claim("the kept card is in hand",
              trials_.after(state_, move_).hands[seat_].count(saves.special) > 0);
        if (saves.to != saves.from) {
            chance("Food without it", saves.from, trials_.passesLater(state_, anyDish()));
            chance("Food with it", saves.to,
                   trials_.passesLater(state_, anyDish(), {.specials = {saves.special}}));
        }
    }

    void operator()(const purpose::MovesOn& on) {
        claim("the next hint is the move promised",
              bots::choose(pack_, trials_.after(state_, move_).view(seat_), bots::Level::Hard,
                           {}) == on.next);
    }

    void operator()(drawback::CanWait /*wait*/) {
        claim("the other move can come afterwards", shareThatForbidsOther(state_, move_) == 0);
    }
    void operator()(drawback::Unlikely unlikely) { otherHas(unlikely.chance); }
    void operator()(drawback::SpendsCard spends) {
        otherHas(spends.chance);
        claim("only the other move spends that card",
              cardOf(other_) && cardOf(other_) != cardOf(move_));
    }
    void operator()(drawback::TooSoon soon) { (*this)(drawback::SpendsCard{soon.chance}); }
    void operator()(drawback::HoldsBack /*holds*/) {
        claim("only the better move plays a card", other_ == Command{Pass{}} && cardOf(move_));
    }
    void operator()(drawback::CostsAction costs) {
        otherHas(costs.chance);
        claim("only the other move costs an action",
              trials_.after(state_, other_).table.actionsLeft <
                  trials_.after(state_, move_).table.actionsLeft);
    }
    void operator()(drawback::GainsLittle gains) {
        otherHas(gains.chance);
        claim("the test brings no Food",
              gains.tested == table_.test.card && pack_[gains.tested].kind != Kind::Food);
    }
    void operator()(drawback::BreaksSet breaks) {
        const CardId dish = *cardOf(other_);
        claim("the set is in hand", hand_.count(dish) == breaks.held);
        claim("it can be stored",
              breaks.held < cardsToStore || trials_.allows(state_, Store{dish}));
        claim("the better move keeps it", cardOf(move_) != dish);
    }
    void operator()(drawback::PoorerTarget poorer) {
        claim("the other target is poorer",
              food(targetOf(other_)) == poorer.food && poorer.food < food(targetOf(move_)));
    }
    void operator()(drawback::AlreadyHeld already) {
        claim("the cards held", table_.backs[seat_][std::get<Draw>(other_).deck] == already.held);
    }
    void operator()(drawback::HardTest hard) {
        chance("the test for more Food", hard.chance, trials_.passesLater(state_, anyDish()));
        claim("it cannot make three", shareOfDraws(other_, [&](CardId dish) {
                                          return (hand_.count(dish) + 1) % cardsToStore == 0;
                                      }) == 0);
    }
    void operator()(drawback::SeldomThree seldom) {
        chance("three of a dish", seldom.chance, shareOfDraws(other_, [&](CardId dish) {
                   return (hand_.count(dish) + 1) % cardsToStore == 0;
               }));
    }
    void operator()(drawback::Exposed exposed) {
        claim("a neighbour has time to raid",
              table_.areNeighbours(exposed.rival, seat_) && table_.round() < table_.rounds);
        chance("the rival's raid", exposed.chance,
               trials_.stealsLater(state_, exposed.rival, seat_));
    }
    void operator()(drawback::TakesNothing nothing) {
        const auto theirFood = [&](const State& now) {
            return now.table.cabins[nothing.rival].food();
        };
        claim("it takes nothing from the target",
              nothing.rival == targetOf(move_) &&
                  trials_.meanOverDice(state_, other_, theirFood) == food(nothing.rival));
    }
    void operator()(drawback::OnlyDraws /*draws*/) {
        const Table drawn = trials_.after(state_, other_).table;
        claim("it costs an action and changes no cabin",
              drawn.actionsLeft < table_.actionsLeft && drawn.cabins == table_.cabins);
    }
    void operator()(drawback::BringsNoFood /*none*/) {
        const CardSet dishes = pack_.cards(Kind::Food);
        const auto foodOf = [&](const State& now) {
            return now.table.cabins[seat_].food() + now.hands[seat_].count(dishes);
        };
        claim("it brings no Food", trials_.meanOverDice(state_, other_, foodOf) == foodOf(state_));
    }
    void operator()(drawback::LosesCard loses) {
        claim("the card is lost", trials_.after(state_, other_).table.discards.count(loses.tested) >
                                      table_.discards.count(loses.tested));
    }
    void operator()(drawback::WastesActions wastes) {
        claim("actions are left",
              other_ == Command{EndTurn{}} && wastes.actions == table_.actionsLeft);
    }
    void operator()(drawback::Estimated estimated) { claim("it costs", estimated.cost > 0); }

    Audit result;

private:
    void chance(const std::string& what, double said, double counted) {
        result.chances.push_back(counted);
        claim(what + ": said " + std::to_string(said) + ", counted " + std::to_string(counted),
              std::abs(said - counted) < 1e-5);
    }
    void otherHas(double said) { chance("the other move", said, trials_.succeeds(state_, other_)); }

    int food(Seat seat) const { return table_.cabins[seat].food(); }
    CardId anyDish() const { return *pack_.cards(Kind::Food).begin(); }
    static Seat targetOf(const Command& raid) {
        const auto* attack = std::get_if<Attack>(&raid);
        return attack != nullptr ? attack->target : std::get<PlayOnSeat>(raid).target;
    }

    bool holdsBesidesMove(const std::vector<CardId>& cards) const {
        return std::ranges::all_of(cards, [&](CardId card) {
            return std::ranges::count(cards, card) + (cardOf(move_) == card ? 1 : 0) <=
                   hand_.count(card);
        });
    }

    bool winsByEnding(const State& state) const {
        const Table ended = trials_.after(state, EndTurn{}).table;
        return ended.phase == Phase::Over && resultOf(ended).winners == SeatSet{state.table.turn};
    }
    bool winsWith(CardId card, std::optional<Seat> seat = std::nullopt) const {
        State gained = state_;
        gained.table.phase = Phase::Act;
        gained.table.turn = seat.value_or(seat_);
        gained.table.cabins[gained.table.turn].add(card, pack_[card].kind);
        return winsByEnding(gained);
    }

    double laterChance(const State& state, const purpose::LaterRoll& roll) const {
        const Pack calm{cardsOf(pack_), std::vector<Weather>(pack_.weather().size())};
        Trials trials{roll.inCalmWeather ? calm : pack_};
        if (roll.type == RollType::Test) {
            return trials.passesLater(state, roll.card, {.heat = roll.withHeat ? maxCopies : 0});
        }
        return roll.type == RollType::Attack ? trials.stealsLater(state, seat_, roll.rival)
                                             : 1 - trials.stealsLater(state, roll.rival, seat_);
    }

    /// Over the cards that really lie in that deck and in the other hands.
    double shareOfDraws(const Command& draw, const std::function<bool(CardId)>& suits) const {
        const Deck deck = std::get<Draw>(draw).deck;
        int all = 0;
        int suiting = 0;
        for (const CardId card : pack_.cards(deck)) {
            int copies = state_.decks.count(card);
            for (const Seat seat : table_.seats()) {
                copies += seat != seat_ ? state_.hands[seat].count(card) : 0;
            }
            copies = table_.deckSizes[deck] > 0 ? copies : table_.discards.count(card);
            all += copies;
            suiting += suits(card) ? copies : 0;
        }
        return static_cast<double>(suiting) / all;
    }

    /// By where the rules let a Special be played, in calm weather.
    std::optional<purpose::Hope::Find> sortOf(CardId card) const {
        using enum purpose::Hope::Find;
        if (const Kind kind = pack_[card].kind; kind != Kind::Special) {
            return kind == Kind::Animal ? Animal : (kind == Kind::Heat ? Heat : Ally);
        }
        const Pack alone{{pack_[card], plainDish()}, {Weather{}}};
        const CardId special{0};
        const CardId dish{1};
        State trial;
        trial.table.players = 2;
        trial.table.weatherSoFar.push({});
        trial.table.test = {dish, {1, 1}};
        trial.table.cabins[1].add(dish, Kind::Food);
        trial.hands[0].add(special);
        for (const auto& [phase, find] : {std::pair{Phase::Act, FreeRaid},
                                          {Phase::Test, Rescue},
                                          {Phase::Defend, Guard},
                                          {Phase::Attack, Boost}}) {
            trial.table.phase = phase;
            if (std::ranges::count(Trials{alone}.legal(trial), special, cardOf) > 0) {
                return find;
            }
        }
        return std::nullopt;
    }

    double shareThatForbidsOther(const State& state, const Command& command) const {
        return trials_.meanOverDice(state, command, [&](const State& now) -> double {
            const bool isTesting = now.table.phase == Phase::Test;
            if (table_.phase == Phase::Test) {
                return isTesting && !trials_.allows(now, other_) ? 1 : 0;
            }
            if (isTesting || now.table.inBattle()) {
                return shareThatForbidsOther(now, isTesting ? Command{GiveUp{}} : Pass{});
            }
            return trials_.allows(now, other_) ? 0 : 1;
        });
    }

    const Pack& pack_;
    const State& state_;
    const Table& table_;
    Seat seat_;
    const Pile& hand_;
    Command move_;
    Command other_;
    Trials trials_;
};

} // namespace

Audit audit(const Pack& pack, const State& state, const bots::Reason& reason) {
    return Auditor{pack, state, reason}.result;
}

Audit audit(const Pack& pack, const State& state, const bots::Coaching& coaching) {
    const bots::Reason& reason = coaching.reason;
    const Seat seat = state.table.toAct();
    Auditor auditor{pack, state, reason};
    auditor.claim("it is the move of hard",
                  bots::choose(pack, state.view(seat), bots::Level::Hard, {}) == reason.move);
    const auto costOf = [&](const Command& other) {
        const auto lines =
            bots::Search{pack, bots::trainedNetwork()}.deepen({pack, state.view(seat)}, other);
        return lines.front().chances[seat] -
               std::ranges::find(lines, other, &bots::Line::command)->chances[seat];
    };
    if (reason.contrast) {
        const double cost = costOf(reason.contrast->other);
        auditor.claim("the other move is worse", cost > 0);
        if (const auto* estimated = std::get_if<drawback::Estimated>(&reason.contrast->drawback)) {
            auditor.claim("by that much", std::abs(estimated->cost - cost) < 0.005);
        }
    }
    if (coaching.asGood) {
        auditor.claim("another is as good",
                      coaching.asGood != reason.move && costOf(*coaching.asGood) < 0.01);
    }
    return auditor.result;
}

} // namespace nevasca::test
