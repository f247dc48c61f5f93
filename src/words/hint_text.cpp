#include "words/hint_text.hpp"

#include "words/contexts.hpp"

#include <nevasca/rules/odds.hpp>

namespace nevasca::words {

using namespace rules;

namespace {

/// Of one roll for the seat whose turn it is.
double chanceOfTest(const Pack& pack, const Table& table, CardId card) {
    return twoDiceAtLeast(testNeeds(pack, table, card)).probability();
}

double chanceOfNextFood(const Pack& pack, const Table& table) {
    const CardSet dishes = pack.cards(Kind::Food);
    return dishes.empty() ? 0 : chanceOfTest(pack, table, *dishes.begin());
}

QString reasonToDraw(Deck deck, const Pack& pack, const Table& table, const Pile& hand) {
    const Pile source = table.deckSizes[deck] > 0 ? unseenCards(pack, table, hand) : table.discards;
    const auto chanceOf = [&](const auto& suits) {
        int copies = 0;
        for (const CardId card : pack.cards(deck)) {
            copies += suits(card) ? source.count(card) : 0;
        }
        return static_cast<double>(copies) / source.count(pack.cards(deck));
    };
    if (deck == Deck::Special) {
        const double forBattle = chanceOf([&](CardId card) {
            return pack[card].freeAttack || pack[card].attack != 0 || pack[card].defence != 0;
        });
        //: "Turn" means decide. %1 and %2 are chances.
        return HintText::tr("It may turn a battle (%1) or rescue a test (%2).")
            .arg(percent(forBattle), percent(1 - forBattle));
    }
    if (deck == Deck::Cabin) {
        const auto chanceOfKind = [&](Kind kind) {
            return percent(chanceOf([&](CardId card) { return pack[card].kind == kind; }));
        };
        return HintText::tr("It helps later rolls: an Animal (%1), a Heat (%2) or an Ally (%3).")
            .arg(chanceOfKind(Kind::Animal), chanceOfKind(Kind::Heat), chanceOfKind(Kind::Ally));
    }
    const double completes =
        chanceOf([&](CardId dish) { return (hand.count(dish) + 1) % cardsToStore == 0; });
    if (completes > 0) {
        return HintText::tr("The chance that it makes three of a dish is %1.")
            .arg(percent(completes));
    }
    return HintText::tr("Food wins the game, and your next test for it has a chance of %1.")
        .arg(percent(chanceOfNextFood(pack, table)));
}

/// Tells of the first of three everyday rolls that the Ally makes likelier.
QString reasonToSummon(CardId ally, std::optional<CardId> replaced, const Wording& words,
                       const Table& table) {
    const Pack& pack = words.rules();
    const Seat rival = table.after(table.turn);
    const auto chancesAt = [&](const Table& when) {
        const auto raid = [&](Seat attacker, Seat defender) {
            return attackWins(advantage(pack, when, attacker, defender)).probability();
        };
        return std::array{chanceOfNextFood(pack, when), raid(when.turn, rival),
                          1 - raid(rival, when.turn)};
    };
    Table joined = table;
    joined.cabins[table.turn].add(ally, Kind::Ally);
    if (replaced) {
        joined.cabins[table.turn].removeAlly(*replaced);
    }
    const std::array rolls{HintText::tr("Your next test for Food"),
                           HintText::tr("Your attack on %1").arg(words.name(rival)),
                           HintText::tr("Your defence against %1").arg(words.name(rival))};
    const std::array before = chancesAt(table);
    const std::array after = chancesAt(joined);
    for (std::size_t roll = 0; roll < rolls.size(); ++roll) {
        if (after[roll] > before[roll]) {
            //: %1 is a roll, such as "Your attack on Bia"; %2 and %3 are chances
            return HintText::tr("%1 goes from %2 to %3.")
                .arg(rolls[roll], percent(before[roll]), percent(after[roll]));
        }
    }
    return HintText::tr("An Ally needs no test, and no raid can take it.");
}

QString reasonFromOdds(const Command& command, Odds odds, const Table& table) {
    const QString chance = percent(odds.probability());
    if (table.phase == Phase::Defend) {
        return HintText::tr("Your chance of keeping the Food is then %1.").arg(chance);
    }
    if (table.phase != Phase::Test && !std::holds_alternative<Equip>(command)) {
        return HintText::tr("Your chance of stealing a Food is then %1.").arg(chance);
    }
    if (odds.certain() || odds.impossible()) {
        return odds.certain()
                   ? HintText::tr("The test is then sure to succeed.")
                   : HintText::tr("It is not enough alone, but it brings the total closer.");
    }
    return HintText::tr("The roll has a chance of %1.").arg(chance);
}

QString reasonFor(const Command& command, const Wording& words, const Table& table,
                  const Pile& hand) {
    if (const auto odds = oddsOf(words.rules(), table, command)) {
        return reasonFromOdds(command, *odds, table);
    }
    if (const auto* draw = std::get_if<Draw>(&command)) {
        return reasonToDraw(draw->deck, words.rules(), table, hand);
    }
    if (const auto* summon = std::get_if<Summon>(&command)) {
        return reasonToSummon(summon->card, std::nullopt, words, table);
    }
    if (const auto* replace = std::get_if<Replace>(&command)) {
        return reasonToSummon(replace->card, replace->old, words, table);
    }
    if (std::holds_alternative<Store>(command)) {
        return HintText::tr("It is a sure Food, where a test has a chance of %1.")
            .arg(percent(chanceOfNextFood(words.rules(), table)));
    }
    if (std::holds_alternative<GiveUp>(command)) {
        return HintText::tr("Another roll would have a chance of %1.")
            .arg(percent(chanceOfTest(words.rules(), table, table.test.card)));
    }
    if (callsLastRound(table)) {
        return HintText::tr("That makes this round the last.");
    }
    return hasReachedTarget(table) ? HintText::tr("That wins the game.")
                                   : HintText::tr("Nothing else helps now.");
}

} // namespace

Hint hintFor(const bots::Advice& advice, const Wording& words, const Table& table,
             const Pile& hand) {
    QString chances = HintText::tr("Chance of winning: %1.").arg(percent(advice.best.winChance));
    if (advice.runnerUp) {
        chances += u' ' + HintText::tr("Next best: %1 (%2).")
                              .arg(words.command(advice.runnerUp->command),
                                   percent(advice.runnerUp->winChance));
    }
    return {words.command(advice.best.command),
            reasonFor(advice.best.command, words, table, hand) + u' ' + chances};
}

} // namespace nevasca::words
