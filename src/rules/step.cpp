#include "dealer.hpp"

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>

namespace nevasca::rules {
namespace {

/// What each command does, once the Referee has allowed it.
class Effects {
public:
    /// With a `forecast`, nobody is asked for Specials, and the command stops where its dice would
    /// be rolled. The odds of that roll go there.
    Effects(const Pack& pack, Table& table, Dealer& dealer, Odds* forecast = nullptr)
        : pack_(pack), table_(table), dealer_(dealer), forecast_(forecast) {}

    void startRound() {
        dealer_.revealWeather();
        startTurn(table_.first);
    }

    void operator()(const Draw& draw) {
        if (table_.phase == Phase::Draw) {
            dealer_.draw(table_.turn, draw.deck, DrawReason::StartOfTurn);
            --table_.drawsLeft;
            leaveDrawsIfDone();
        } else {
            --table_.actionsLeft;
            dealer_.draw(table_.turn, draw.deck, DrawReason::Action);
        }
    }

    void operator()(const Summon& summon) {
        spendActionOn(summon.card);
        cabin().add(summon.card, Kind::Ally);
        dealer_.announce(Summoned{table_.turn, summon.card, std::nullopt});
    }

    void operator()(const Replace& replace) {
        spendActionOn(replace.card);
        cabin().removeAlly(replace.old);
        dealer_.discard(replace.old);
        cabin().add(replace.card, Kind::Ally);
        dealer_.announce(Summoned{table_.turn, replace.card, replace.old});
    }

    void operator()(const Store& store) {
        spendActionOn(store.card);
        cabin().add(store.card, Kind::Food);
        for (int spent = 1; spent < cardsToStore; ++spent) {
            dealer_.takeFromHand(table_.turn, store.card);
            dealer_.discard(store.card);
        }
        dealer_.announce(Stored{table_.turn, store.card});
    }

    void operator()(const Equip& equip) {
        spendActionOn(equip.card);
        table_.phase = Phase::Test;
        table_.test.card = equip.card;
        dealer_.announce(
            TestStarted{table_.turn, equip.card, testDifficulty(pack_, table_, equip.card)});
        rollTest();
    }

    void operator()(FlipHeat /*flip*/) {
        cabin().flipHeat();
        dealer_.announce(HeatFlipped{table_.turn});
        rollTest();
    }

    void operator()(Retry /*retry*/) {
        --table_.actionsLeft;
        table_.ownSpecials = {};
        table_.test.spareRolls = 0;
        dealer_.announce(Retried{table_.turn});
        rollTest();
    }

    void operator()(const Reroll& reroll) {
        --table_.test.spareRolls;
        dealer_.announce(SpareRollUsed{table_.turn});
        rollTestDie(reroll.die);
    }

    void operator()(const PlayOnDie& play) {
        playSpecial(play.card);
        table_.test.spareRolls += powersOf(pack_[play.card]).dieRolls - 1;
        rollTestDie(play.die);
    }

    void operator()(GiveUp /*giveUp*/) {
        dealer_.discard(table_.test.card);
        dealer_.announce(GaveUp{table_.turn, table_.test.card});
        returnToActions();
    }

    void operator()(const Attack& attack) {
        --table_.actionsLeft;
        table_.attacked.insert(attack.target);
        startBattle(attack.target);
    }

    void operator()(const PlayOnSeat& play) {
        playSpecial(play.card);
        if (table_.house.furyCounts) {
            table_.attacked.insert(play.target);
        }
        startBattle(play.target);
    }

    void operator()(const Play& play) {
        playSpecial(play.card);
        if (table_.phase != Phase::Test) {
            advanceBattleUnlessAsked();
        } else if (passesTest(pack_, play.card, table_.test.card)) {
            equipTestedCard();
        } else {
            scoreTest();
        }
    }

    void operator()(Pass /*pass*/) {
        dealer_.announce(Passed{table_.toAct()});
        advanceBattle();
    }

    void operator()(EndTurn /*endTurn*/) {
        const bool isLastCall = callsLastRound(table_);
        dealer_.announce(TurnEnded{table_.turn, cabin().flippedHeat(), isLastCall});
        if (isLastCall) {
            table_.rounds = table_.round();
        }
        cabin().restoreHeat();
        table_.attacked = {};
        const Seat next = table_.after(table_.turn);
        const bool roundIsOver = next == table_.first;
        if (hasReachedTarget(table_) || (roundIsOver && table_.round() == table_.rounds)) {
            table_.phase = Phase::Over;
            table_.actionsLeft = 0;
            dealer_.announce(GameEnded{resultOf(table_)});
        } else if (roundIsOver) {
            startRound();
        } else {
            startTurn(next);
        }
    }

private:
    Cabin& cabin() { return table_.cabins[table_.turn]; }

    void startTurn(Seat seat) {
        table_.turn = seat;
        table_.phase = Phase::Draw;
        table_.drawsLeft = drawsPerTurn;
        table_.actionsLeft = actionsPerTurn;
        dealer_.announce(TurnStarted{seat});
        leaveDrawsIfDone();
    }

    void leaveDrawsIfDone() {
        const auto isOpen = [&](Deck deck) { return mayChoose(table_, deck); };
        if (table_.drawsLeft > 0 && std::ranges::none_of(allDecks, isOpen)) {
            dealer_.announce(DrawsLost{table_.turn, table_.drawsLeft});
            table_.drawsLeft = 0;
        }
        if (table_.drawsLeft == 0) {
            table_.phase = Phase::Act;
        }
    }

    void spendActionOn(CardId card) {
        --table_.actionsLeft;
        dealer_.takeFromHand(table_.turn, card);
    }

    void playSpecial(CardId card) {
        dealer_.takeFromHand(table_.toAct(), card);
        dealer_.discard(card);
        (table_.phase == Phase::Defend ? table_.defenderSpecials : table_.ownSpecials).add(card);
        dealer_.announce(SpecialPlayed{table_.toAct(), card});
    }

    void returnToActions() {
        table_.phase = Phase::Act;
        table_.test = {};
        table_.defender = 0;
        table_.ownSpecials = {};
        table_.defenderSpecials = {};
    }

    void rollTest() {
        if (forecast_ != nullptr) {
            *forecast_ = twoDiceAtLeast(testNeeds(pack_, table_, table_.test.card));
            return;
        }
        table_.test.dice = dealer_.rollBoth(table_.turn);
        scoreTest();
    }

    void rollTestDie(int die) {
        if (forecast_ != nullptr) {
            *forecast_ = oneDieAtLeast(testShortfall(pack_, table_) + table_.test.dice[die]);
            return;
        }
        table_.test.dice = dealer_.rollOne(table_.turn, table_.test.dice, die);
        scoreTest();
    }

    void scoreTest() {
        const Test& test = table_.test;
        if (dealer_.hasListener()) {
            dealer_.announce(TestScored{table_.turn, test.card,
                                        Sum{test.dice, testBonuses(pack_, table_, test.card)},
                                        testDifficulty(pack_, table_, test.card)});
        }
        if (testShortfall(pack_, table_) <= 0) {
            equipTestedCard();
        }
    }

    void equipTestedCard() {
        const CardId card = table_.test.card;
        cabin().add(card, pack_[card].kind);
        dealer_.announce(Equipped{table_.turn, card});
        returnToActions();
    }

    void startBattle(Seat defender) {
        table_.phase = Phase::Attack;
        table_.defender = defender;
        dealer_.announce(BattleStarted{table_.turn, defender});
        advanceBattleUnlessAsked();
    }

    bool asks(Seat seat) const {
        return forecast_ == nullptr && isAskedForSpecials(pack_, table_, seat);
    }

    void advanceBattleUnlessAsked() {
        if (!asks(table_.toAct())) {
            advanceBattle();
        }
    }

    void advanceBattle() {
        if (table_.phase == Phase::Attack && asks(table_.defender)) {
            table_.phase = Phase::Defend;
        } else {
            fight();
        }
    }

    void fight() {
        const Seat attacker = table_.turn;
        const Seat defender = table_.defender;
        if (forecast_ != nullptr) {
            *forecast_ = attackWins(advantage(pack_, table_, attacker, defender));
            return;
        }
        const Dice attack = dealer_.rollBoth(attacker);
        const Dice defence = dealer_.rollBoth(defender);
        const bool won = attack[0] + attack[1] + advantage(pack_, table_, attacker, defender) >
                         defence[0] + defence[1];
        if (dealer_.hasListener()) {
            const CardId newest = table_.cabins[defender].pantry().back();
            dealer_.announce(BattleFought{attacker, defender,
                                          Sum{attack, attackBonuses(pack_, table_, attacker)},
                                          Sum{defence, defenceBonuses(pack_, table_, defender)},
                                          won ? std::optional{newest} : std::nullopt});
        }
        if (won) {
            cabin().add(table_.cabins[defender].takeNewestFood(), Kind::Food);
        }
        returnToActions();
    }

    const Pack& pack_;
    Table& table_;
    Dealer& dealer_;
    Odds* forecast_;
};

Seat rollForFirst(Dealer& dealer, SeatSet contenders) {
    while (contenders.size() > 1) {
        SeatSet highest;
        int best = 0;
        for (const Seat seat : contenders) {
            const Dice dice = dealer.rollBoth(seat);
            if (dice[0] + dice[1] > best) {
                best = dice[0] + dice[1];
                highest = {};
            }
            if (dice[0] + dice[1] == best) {
                highest.insert(seat);
            }
        }
        contenders = highest;
    }
    return *contenders.begin();
}

State deal(const Pack& pack, const Setup& setup, Chance& chance, Events* events,
           std::vector<Table>* tables) {
    State state;
    Table& table = state.table;
    table.players = setup.players;
    table.rounds = setup.roundsToPlay();
    table.target = setup.foodToWin();
    table.house = setup.house;
    state.decks = pack.box();
    for (const Deck deck : allDecks) {
        table.deckSizes[deck] = static_cast<std::uint16_t>(state.decks.count(pack.cards(deck)));
    }

    Dealer dealer{pack, state, chance, events, tables};
    for (Seat seat = 0; seat < table.players; ++seat) {
        for (int dealt = 0; dealt < setup.cardsDealt(); ++dealt) {
            dealer.draw(seat, Deck::Cabin, DrawReason::OpeningHand);
        }
    }
    table.first = setup.first ? *setup.first : rollForFirst(dealer, table.seats());
    dealer.announce(FirstChosen{table.first});
    Effects{pack, table, dealer}.startRound();
    return state;
}

} // namespace

State start(const Pack& pack, const Setup& setup, Chance& chance, Events* events) {
    return deal(pack, setup, chance, events, nullptr);
}

void step(const Pack& pack, State& state, const Command& command, Chance& chance, Events* events) {
    assert(!findRefusal(pack, state.table, state.hands[state.table.toAct()], command));
    Dealer dealer{pack, state, chance, events};
    std::visit(Effects{pack, state.table, dealer}, command);
}

std::optional<Odds> oddsOf(const Pack& pack, const Table& table, const Command& command) {
    const ChanceType needed = chanceNeededBy(table, command).type;
    const bool isRescueWithNoRoll =
        needed == ChanceType::None && std::holds_alternative<Play>(command);
    if (!isRescueWithNoRoll && needed != ChanceType::OneDie && needed != ChanceType::BothDice &&
        needed != ChanceType::Battle) {
        return std::nullopt;
    }
    State state{table, {}, {}};
    if (const std::optional<CardId> card = cardOf(command)) {
        state.hands[table.toAct()].add(*card);
    }
    Chance unused{0};
    Dealer dealer{pack, state, unused, nullptr};
    Odds odds;
    std::visit(Effects{pack, state.table, dealer, &odds}, command);
    if (isRescueWithNoRoll) {
        odds.favourable = state.table.phase == Phase::Test ? 0 : 1;
    } else if (table.phase == Phase::Defend) {
        odds.favourable = odds.outcomes - odds.favourable;
    }
    return odds;
}

std::vector<Table> tablesDuringStart(const Pack& pack, const Setup& setup, const Stack& outcomes) {
    Chance chance{0, outcomes};
    Events events;
    std::vector<Table> tables;
    deal(pack, setup, chance, &events, &tables);
    return tables;
}

std::vector<Table> tablesDuringStep(const Pack& pack, State state, const Command& command,
                                    const Stack& outcomes) {
    Chance chance{0, outcomes};
    Events events;
    std::vector<Table> tables;
    Dealer dealer{pack, state, chance, &events, &tables};
    std::visit(Effects{pack, state.table, dealer}, command);
    return tables;
}

} // namespace nevasca::rules
