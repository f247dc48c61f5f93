#include "window/rulebook/rulebook_text.hpp"

#include "ui/picture.hpp"
#include "window/menu/menu_options.hpp"
#include "words/contexts.hpp"
#include "words/house_text.hpp"

#include <nevasca/rules/bonus.hpp>

#include <QKeySequence>

namespace nevasca::window {

using namespace ui;

namespace {

QString aimOf(const rules::Setup& setup) {
    const QString rounds = QString::number(setup.roundsToPlay());
    const QString food = QString::number(setup.foodToWin());
    if (setup.foodToWin() == 0) {
        return RulebookText::tr("Have the most Food in your cabin after %1 rounds to win.")
            .arg(rounds);
    }
    return (setup.house.fairFinish
                ? RulebookText::tr("Have the most Food in your cabin after %2 rounds to win. "
                                   "Ending a turn with %1 Food makes that round the last.")
                : RulebookText::tr("End your turn with %1 Food in your cabin to win, or have the "
                                   "most after %2 rounds."))
        .arg(food, rounds);
}

/// Whether `pack` has that card or weather just as the box does.
bool hasAsPrinted(const rules::Pack& pack, std::string_view id) {
    const rules::Pack& printed = *io::basePack()->rules;
    if (const auto card = pack.findCard(id)) {
        const auto original = printed.findCard(id);
        return original && pack[*card] == printed[*original];
    }
    const auto weather = pack.findWeather(id);
    const auto original = printed.findWeather(id);
    return weather && original && pack[*weather] == printed[*original];
}

} // namespace

QString TableRules::changesBy(rules::IdSet<rules::HouseRule> among) const {
    QStringList sentences;
    for (const rules::HouseRule rule : rulesOn(setup.house) & among) {
        sentences << words::sentenceFor(rule, setup.house, names);
    }
    return sentences.empty() ? QString{} :
                             //: %1 is one or more sentences, each of which gives a house rule
               HouseText::tr("At this table: %1").arg(sentences.join(u' '));
}

std::vector<GuideTile> quickGuide(const TableRules& table) {
    using enum rules::HouseRule;
    const int first = rules::difficulty(0, table.setup.house);
    return {
        {builtInPicture("cards/pancakes"), RulebookText::tr("Gather Food"), aimOf(table.setup)},
        {builtInPicture("weather/cold_day"),
         RulebookText::tr("Your turn"),
         RulebookText::tr("Draw three cards, take up to three actions, and end your turn. Each "
                          "round has its Blizzard card."),
         {OpeningHand}},
        {builtInPicture("cards/fireplace"),
         RulebookText::tr("Equip"),
         RulebookText::tr("Roll two dice for a Food, an Animal or a Heat. The first of a kind "
                          "takes %1, the next %2, and so on. Heat lets you roll again.")
             .arg(first)
             .arg(first + 1),
         {Help}},
        {builtInPicture("cards/cook"), RulebookText::tr("Store and summon"),
         RulebookText::tr(
             "Three of one dish become one Food, with no test. Each Food lets you summon one "
             "Ally.")},
        {builtInPicture("cards/fox"),
         RulebookText::tr("Battle"),
         RulebookText::tr(
             "Raid a neighbour: both roll two dice and add their bonuses. A higher attack "
             "steals one Food."),
         {FuryCounts, LastFoodSafe}},
        {builtInPicture("cards/lucky_wind"),
         RulebookText::tr("Specials"),
         RulebookText::tr(
             "They cost no action, and rescue tests or turn battles. Point at any card to read "
             "it in large."),
         {MostSpecials}},
    };
}

void writeRules(TextWriter& writer, const TableRules& table) {
    using enum rules::HouseRule;
    const auto amend = [&](rules::IdSet<rules::HouseRule> among) {
        if (const QString changes = table.changesBy(among); !changes.isEmpty()) {
            writer.paragraph(changes, colour::lamplight);
        }
    };
    writer.illustrated(
        builtInPicture("cards/salmon"), RulebookText::tr("The aim"),
        {aimOf(table.setup),
         RulebookText::tr("Each Food is one victory point. A tie goes to the most Improvements: "
                          "Animals, Food and Heat. If that is tied too, the win is shared.")});
    rules::HouseRules dealt = table.setup.house;
    dealt.openingHand = table.setup.cardsDealt();
    writer.illustrated(
        builtInPicture("weather/white_curtain"), RulebookText::tr("Rounds and turns"),
        {words::sentenceFor(OpeningHand, dealt, {}) + u' ' +
             RulebookText::tr("The youngest goes first, unless the table rolls for it. Each round "
                              "reveals a Blizzard card, which bends one rule for everybody. Then "
                              "each player has a turn, clockwise."),
         RulebookText::tr(
             "On your turn, draw three cards, one by one, from any decks. Then take up to three "
             "actions, in any order and repeating any: equip, store, summon, battle, or draw "
             "one more card. An empty deck is refilled from its discards.")});
    amend({MostSpecials});
    writer.illustrated(
        builtInPicture("cards/owl"), RulebookText::tr("Equipping an Improvement"),
        {RulebookText::tr(
            "Show an Animal, a Food or a Heat, and roll two dice. Add what your Allies and the "
            "Blizzard give. If the total reaches the difficulty, the card goes into your cabin. "
            "The difficulty grows with the cards of that kind already there.")});
    std::vector<QStringList> difficulties{{RulebookText::tr("Already in the cabin")},
                                          {RulebookText::tr("Difficulty")}};
    const int most = rules::hardestTest - rules::difficulty(0, table.setup.house);
    for (int cards = 0; cards <= most; ++cards) {
        difficulties[0] << QString::number(cards) + (cards == most ? "+" : "");
        difficulties[1] << QString::number(rules::difficulty(cards, table.setup.house));
    }
    writer.table(difficulties);
    amend({Help});
    writer.illustrated(
        builtInPicture("cards/campfire"), RulebookText::tr("When a test fails"),
        {RulebookText::tr(
            "You may flip a face-up Heat to roll both dice again, play Specials, or spend an "
            "action on a fresh test, as often as you can afford. If you give up, the card is "
            "discarded. Your Heat turns face up when your turn ends.")});
    writer.illustrated(
        builtInPicture("cards/broth"), RulebookText::tr("Storing Food"),
        {RulebookText::tr("With three cards of the same dish in your hand, put one in your "
                          "cabin with no test and discard the other two.")});
    writer.illustrated(
        builtInPicture("cards/hunter"), RulebookText::tr("Summoning an Ally"),
        {RulebookText::tr(
            "An Ally joins with no test, as long as your cabin has more Food than Allies. If "
            "it does not, you may instead swap one of your Allies for a different one.")});
    writer.illustrated(
        builtInPicture("cards/snowball"), RulebookText::tr("Battles"),
        {RulebookText::tr(
             "You may attack each of the cabins next to yours once a turn, if it holds Food. "
             "First you may play Specials, then the defender may. Both roll two dice and add "
             "Animals, Allies, Specials and the Blizzard."),
         RulebookText::tr(
             "If the attack is higher, you take the defender's newest Food. Otherwise nothing "
             "happens.")});
    amend({FuryCounts, LastFoodSafe, Help});
    writer.illustrated(
        builtInPicture("cards/rune_of_fury"), RulebookText::tr("Specials"),
        {RulebookText::tr("A Special costs no action, and is discarded once played. Each "
                          "says when it can be used, and all bonuses add up.")});
    writer.illustrated(
        builtInPicture("weather/cutting_wind"), RulebookText::tr("Other modes"),
        {RulebookText::tr(
            "Ice Clock lasts five to eight rounds, and nobody wins early. In Greedy!, it takes "
            "seven or eight Food to win at once.")});
}

void writeHouseRules(TextWriter& writer, const TableRules& table) {
    writer.paragraph(HouseText::tr(
        "These are not in the box. Choose them when you set up a game: they mix freely."));
    const rules::IdSet<rules::HouseRule> on = rulesOn(table.setup.house);
    for (const rules::HouseRule rule : on) {
        writer.subheading(words::nameOf(rule));
        writer.paragraph(table.changesBy({rule}), colour::lamplight);
    }
    if (!on.empty()) {
        //: Above the house rules that are switched off
        writer.heading(HouseText::tr("Not at this table"));
    }
    for (const rules::HouseRule rule : rules::allHouseRules) {
        if (!on.contains(rule)) {
            writer.subheading(words::nameOf(rule));
            writer.paragraph(words::explanationOf(rule));
        }
    }
}

void writeRulings(TextWriter& writer, const TableRules& table) {
    const rules::Pack& pack = *table.pack->rules;
    const rules::HouseRules& house = table.setup.house;
    const auto onlyIf = [](bool applies, const QString& ruling) {
        return applies ? ruling : QString{};
    };
    const auto about = [&](std::string_view id, const QString& ruling) {
        return onlyIf(hasAsPrinted(pack, id), ruling);
    };
    writer.heading(RulebookText::tr("Our rulings"));
    writer.paragraph(
        RulebookText::tr("Our copy of the rulebook leaves these points open. The answers are "
                         "this edition's, not the designers'."),
        colour::shade);
    QStringList rulings{
        RulebookText::tr("The game is for two to four players."),
        onlyIf(
            pack.box() == io::basePack()->rules->box(),
            RulebookText::tr(
                "Within each group, the cards are split evenly. There are three dishes, of 10, 9 "
                "and 9 cards, and three Spirit Totems.")),
        about("guardian",
              RulebookText::tr(
                  "The Guardian adds 1 to defence, and 1 to tests for defence Animals.")),
        RulebookText::tr("Everyone may see how many cards of each back you hold."),
        RulebookText::tr("You see each card that you draw before you choose the next deck."),
        RulebookText::tr("All bonuses add up, even from copies of one card."),
        RulebookText::tr(
            "An Ally can only be swapped for a different one. Allies stay when Food is stolen."),
        onlyIf(
            !house.firstDifficulty,
            RulebookText::tr("The first card of a kind takes 7, and no test takes more than 12.")),
        about(
            "lost_traveller",
            RulebookText::tr("The Lost Traveller adds 1 to the total of a test, not to each die.")),
        about("spirit_totem",
              RulebookText::tr("The Spirit Totem is played after the roll has failed.")),
        about("big_beaver_gift",
              RulebookText::tr(
                  "The spare roll of the Beaver's Big Gift may be used on either die, at any later "
                  "point of that test.")),
        RulebookText::tr(
            "Flipping a Heat continues the same test, so Specials still count. Spending an "
            "action starts a new one, and they are lost."),
        onlyIf(!house.lastFoodSafe,
               RulebookText::tr(
                   "Only a cabin with Food can be attacked, and a raid takes its newest Food.")),
        RulebookText::tr(
            "The attacker plays Specials first, then the defender, and both before the dice."),
        onlyIf(!house.furyCounts && hasAsPrinted(pack, "rune_of_fury"),
               RulebookText::tr(
                   "The Rune of Fury neither obeys nor uses up the limit of one attack on each "
                   "neighbour.")),
        RulebookText::tr(
            "Allies do not count in the tie-break. If Improvements are tied too, the win is "
            "shared.")};
    rulings.removeAll({});
    int number = 0;
    for (const QString& ruling : rulings) {
        writer.paragraph(QString::number(++number) + ". " + ruling);
    }
}

void writeKeys(TextWriter& writer) {
    //: A key of the keyboard
    std::vector<QStringList> rows{
        {RulebookText::tr("Key"), RulebookText::tr("What it does")},
        {RulebookText::tr("Tab, arrows"),
         RulebookText::tr("Move between cards, decks, cabins and buttons")},
        {RulebookText::tr("Space, Enter"),
         RulebookText::tr("Use what is marked, or read it in large")}};
    for (const MenuEntry& entry : allMenuOptions()) {
        QStringList keys;
        for (const QKeyCombination key : entry.keys) {
            keys << QKeySequence{key}.toString(QKeySequence::NativeText);
        }
        if (!keys.empty()) {
            rows.push_back({keys.join(", "), entry.help.isEmpty() ? entry.label : entry.help});
        }
    }
    writer.table(rows);
}

void writeAbout(TextWriter& writer) {
    writer.illustrated(
        builtInPicture("app"), "Nevasca " + QCoreApplication::applicationVersion(),
        {RulebookText::tr(
             "Nevasca is a card-and-dice game by Arthur Deboni and Matheus Mascarello, "
             "published by Glyp Games and MeepleBR."),
         RulebookText::tr(
             "This edition is unofficial: neither the designers nor the publishers made it or "
             "endorse it. If you enjoy it, look for the boxed game."),
         RulebookText::tr(
             "Its code, words, pictures and sounds are original, and free under the MIT "
             "licence. They were made, and translated, by an AI model."),
         RulebookText::tr("It is built with Qt, and set in the Andika and Vollkorn typefaces.")});
}

} // namespace nevasca::window
