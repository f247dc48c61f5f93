#include "app/words/advice_text.hpp"

#include "io/tr.hpp"

namespace nevasca::app {

using namespace rules;

namespace {

QString reasonToDraw(Deck deck, const Wording& words, const Table& table, const Pile& hand) {
    if (deck == Deck::Special) {
        return Tr::tr("Specials rescue tests and turn battles.");
    }
    if (deck == Deck::Cabin) {
        return Tr::tr("Heat, Allies and Animals improve your later rolls.");
    }
    for (const CardId dish : hand.types() & words.rules().cards(Kind::Food)) {
        if (hand.count(dish) % cardsToStore == cardsToStore - 1) {
            return Tr::tr("One more %1 makes three to store.").arg(words.name(dish));
        }
    }
    const CardSet dishes = words.rules().cards(Kind::Food);
    const int needed = difficulty(table.cabins[table.turn].food()) -
                       testBonus(words.rules(), table, *dishes.begin());
    return Tr::tr("Food wins the game, and your next test for it has a chance of %1.")
        .arg(percent(twoDiceAtLeast(needed).probability()));
}

QString reasonFromOdds(const Command& command, Odds odds, const Table& table) {
    const QString chance = percent(odds.probability());
    if (table.phase == Phase::Defend) {
        return Tr::tr("Your chance of keeping the Food is then %1.").arg(chance);
    }
    if (table.phase != Phase::Test && !std::holds_alternative<Equip>(command)) {
        return Tr::tr("Your chance of stealing a Food is then %1.").arg(chance);
    }
    if (odds.certain() || odds.impossible()) {
        return odds.certain() ? Tr::tr("The test is then sure to succeed.")
                              : Tr::tr("It is not enough alone, but it brings the total closer.");
    }
    return Tr::tr("The roll has a chance of %1.").arg(chance);
}

QString reasonFor(const Command& command, const Wording& words, const Table& table,
                  const Pile& hand) {
    if (const auto odds = oddsOf(words.rules(), table, command)) {
        return reasonFromOdds(command, *odds, table);
    }
    if (const auto* draw = std::get_if<Draw>(&command)) {
        return reasonToDraw(draw->deck, words, table, hand);
    }
    if (std::holds_alternative<Store>(command)) {
        return Tr::tr("It is a sure Food, with no test.");
    }
    if (std::holds_alternative<GiveUp>(command)) {
        const int needed = testDifficulty(words.rules(), table, table.test.card) -
                           testBonus(words.rules(), table, table.test.card);
        return Tr::tr("Another roll would have a chance of %1.")
            .arg(percent(twoDiceAtLeast(needed).probability()));
    }
    if (std::holds_alternative<EndTurn>(command)) {
        return hasReachedTarget(table) ? Tr::tr("That wins the game.")
                                       : Tr::tr("Nothing else helps now.");
    }
    return Tr::tr("An Ally needs no test, and stays for the rest of the game.");
}

} // namespace

Hint hintFor(const bots::Advice& advice, const Wording& words, const Table& table,
             const Pile& hand) {
    QString chances = Tr::tr("Chance of winning: %1.").arg(percent(advice.best.winChance));
    if (advice.runnerUp) {
        chances += u' ' + Tr::tr("Next best: %1 (%2).")
                              .arg(words.command(advice.runnerUp->command),
                                   percent(advice.runnerUp->winChance));
    }
    return {words.command(advice.best.command),
            reasonFor(advice.best.command, words, table, hand) + u' ' + chances};
}

} // namespace nevasca::app
