#include "app/learn/rulebook_text.hpp"

#include "app/look/art.hpp"
#include "io/tr.hpp"

#include <nevasca/rules/bonus.hpp>

#include <QKeySequence>

namespace nevasca::app {

std::vector<GuideTile> quickGuide() {
    return {
        {artFile("cards/pancakes"), Tr::tr("Gather Food"),
         Tr::tr("End your turn with six Food in your cabin to win, or have the most after eight "
                "rounds.")},
        {artFile("weather/cold_day"), Tr::tr("Your turn"),
         Tr::tr("Draw three cards, take up to three actions, and end your turn. The weather "
                "changes each round.")},
        {artFile("cards/fireplace"), Tr::tr("Equip"),
         Tr::tr("Roll two dice for a Food, an Animal or a Heat. The first of a kind takes 7, the "
                "next 8, and so on. Heat lets you roll again.")},
        {artFile("cards/cook"), Tr::tr("Store and summon"),
         Tr::tr("Three of one dish become one Food, with no test. Each Food lets you summon one "
                "Ally.")},
        {artFile("cards/fox"), Tr::tr("Raid"),
         Tr::tr("Attack a neighbour: both roll two dice and add their bonuses. A higher attack "
                "steals one Food.")},
        {artFile("cards/lucky_wind"), Tr::tr("Specials"),
         Tr::tr("They cost no action, and rescue tests or turn battles. Point at any card to read "
                "it in large.")},
    };
}

void writeRules(Writer& writer) {
    writer.illustrated(
        artFile("cards/salmon"), Tr::tr("The aim"),
        {Tr::tr("Two to four neighbours sit out eight rounds of blizzard. Whoever ends their own "
                "turn with six Food in their cabin wins at once."),
         Tr::tr("If nobody does, the most Food after the last round wins. A tie goes to the most "
                "Improvements: Animals, Food and Heat. If that is tied too, the win is shared.")});
    writer.illustrated(
        artFile("weather/white_curtain"), Tr::tr("Rounds and turns"),
        {Tr::tr("Everyone starts with four Cabin cards in a secret hand. Each round reveals a "
                "weather card, which bends one rule for everybody. Then each player has a turn, "
                "clockwise."),
         Tr::tr("On your turn, draw three cards, one by one, from any decks. Then take up to three "
                "actions, in any order and repeating any: equip, store, summon, attack, or draw "
                "one more card. An empty deck is refilled from its discards.")});
    writer.illustrated(
        artFile("cards/owl"), Tr::tr("Equipping an Improvement"),
        {Tr::tr("Show an Animal, a Food or a Heat, and roll two dice. Add what your Allies and the "
                "weather give. If the total reaches the difficulty, the card goes into your cabin. "
                "The difficulty grows with the cards of that kind already there.")});
    std::vector<QStringList> difficulties{{Tr::tr("Already in the cabin")}, {Tr::tr("Difficulty")}};
    for (int cards = 0; cards <= 5; ++cards) {
        difficulties[0] << QString::number(cards) + (cards == 5 ? "+" : "");
        difficulties[1] << QString::number(rules::difficulty(cards));
    }
    writer.table(difficulties);
    writer.illustrated(
        artFile("cards/campfire"), Tr::tr("When a test fails"),
        {Tr::tr("You may flip a face-up Heat to roll both dice again, play Specials, or spend an "
                "action on a fresh test, as often as you can afford. If you give up, the card is "
                "discarded. Your Heat turns face up when your turn ends.")});
    writer.illustrated(artFile("cards/broth"), Tr::tr("Storing Food"),
                       {Tr::tr("With three cards of the same dish in your hand, put one in your "
                               "cabin with no test and discard the other two.")});
    writer.illustrated(
        artFile("cards/hunter"), Tr::tr("Summoning an Ally"),
        {Tr::tr("An Ally joins with no test, as long as your cabin has more Food than Allies. If "
                "it does not, you may instead swap one of your Allies for a different one.")});
    writer.illustrated(
        artFile("cards/snowball"), Tr::tr("Battles"),
        {Tr::tr("You may attack each of the cabins next to yours once a turn, if it holds Food. "
                "First you may play Specials, then the defender may. Both roll two dice and add "
                "Animals, Allies, Specials and weather."),
         Tr::tr("If the attack is higher, you take the defender's newest Food. Otherwise nothing "
                "happens.")});
    writer.illustrated(artFile("cards/rune_of_fury"), Tr::tr("Specials"),
                       {Tr::tr("A Special costs no action, and is discarded once played. Each "
                               "says when it can be used, and all bonuses add up.")});
    writer.illustrated(
        artFile("weather/cutting_wind"), Tr::tr("Other modes"),
        {Tr::tr("Ice Clock lasts five to eight rounds, and nobody wins early. In Greedy!, it takes "
                "seven or eight Food to win at once.")});
}

void writeRulings(Writer& writer) {
    writer.heading(Tr::tr("Our rulings"));
    writer.paragraph(Tr::tr("Our copy of the rulebook leaves these points open. The answers are "
                            "this edition's, not the designers'."),
                     colour::shade);
    const QStringList rulings{
        Tr::tr("The game is for two to four players."),
        Tr::tr("Within each group, the cards are split evenly. There are three dishes, of 10, 9 "
               "and 9 cards, and three Spirit Totems."),
        Tr::tr("The Guardian adds 1 to defence, and 1 to tests for defence Animals."),
        Tr::tr("Everyone may see how many cards of each back you hold."),
        Tr::tr("You see each card that you draw before you choose the next deck."),
        Tr::tr("All bonuses add up, even from copies of one card."),
        Tr::tr("An Ally can only be swapped for a different one. Allies stay when Food is stolen."),
        Tr::tr("The first card of a kind takes 7, and no test takes more than 12."),
        Tr::tr("The Lost Traveller adds 1 to the total of a test, not to each die."),
        Tr::tr("The Spirit Totem is played after the roll has failed."),
        Tr::tr("The spare roll of the Beaver's Big Gift may be used on either die, at any later "
               "point of that test."),
        Tr::tr("Flipping a Heat continues the same test, so Specials still count. Spending an "
               "action starts a new one, and they are lost."),
        Tr::tr("Only a cabin with Food can be attacked, and a raid takes its newest Food."),
        Tr::tr("The attacker plays Specials first, then the defender, and both before the dice."),
        Tr::tr("The Rune of Fury neither obeys nor uses up the limit of one attack on each "
               "neighbour."),
        Tr::tr("Allies do not count in the tie-break. If Improvements are tied too, the win is "
               "shared.")};
    int number = 0;
    for (const QString& ruling : rulings) {
        writer.paragraph(QString::number(++number) + ". " + ruling);
    }
}

void writeShortcuts(Writer& writer) {
    const auto keys = [](const char* sequence) {
        return QKeySequence{sequence}.toString(QKeySequence::NativeText);
    };
    writer.table({{Tr::tr("Key"), Tr::tr("What it does")},
                  {Tr::tr("Tab, arrows"), Tr::tr("Move between cards, decks, cabins and buttons")},
                  {Tr::tr("Space, Enter"), Tr::tr("Use what is marked, or read it in large")},
                  {"1, 2, 3", Tr::tr("Draw from the Cabin, Food or Specials deck")},
                  {"H", Tr::tr("Show or hide your hand")},
                  {"R", Tr::tr("Roll the dice in a battle")},
                  {"E", Tr::tr("End turn")},
                  {"T", Tr::tr("Hint")},
                  {"L", Tr::tr("Log")},
                  {"M", Tr::tr("Mute")},
                  {keys("Ctrl+Z"), Tr::tr("Undo")},
                  {keys("Ctrl+S"), Tr::tr("Save as…")},
                  {keys("Ctrl+O"), Tr::tr("Open a game")},
                  {keys("Ctrl+Q"), Tr::tr("Quit")},
                  {keys("Esc"), Tr::tr("Put a card back, close a page, or open the menu")},
                  {"F1", Tr::tr("Rules")},
                  {"F11", Tr::tr("Full screen")}});
}

void writeAbout(Writer& writer) {
    writer.illustrated(
        artFile("app"), "Nevasca " + QCoreApplication::applicationVersion(),
        {Tr::tr("Nevasca is a card-and-dice game by Arthur Deboni and Matheus Mascarello, "
                "published by Glyp Games and MeepleBR."),
         Tr::tr("This edition is unofficial: neither the designers nor the publishers made it or "
                "endorse it. If you enjoy it, look for the boxed game."),
         Tr::tr("Its code, words, pictures and sounds are original, and free under the MIT "
                "licence. They were made, and translated, by an AI model."),
         Tr::tr("It is built with Qt, and set in the Andika and Vollkorn typefaces.")});
}

} // namespace nevasca::app
