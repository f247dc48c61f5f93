<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Apprentice</source>
        <comment>the player&apos;s name in the lesson</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbour</source>
        <comment>the opponent&apos;s name in the lesson</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is damaged. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was left as it is. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is damaged, so it was set aside as “%2”. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is no longer kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be one name for each player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed must be below %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has more than %1 dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown name “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id has 1 to %1 letters, digits or underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player&apos;s chance of winning. Click to replay from that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that each total was rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars are what was rolled. The line is what fair dice give on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s), averaging %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fair dice: usually %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improvements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1 fixed every roll and card before the game began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Round %2: %3 goes from %4 to %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In points of winning chance. A choice is judged only on what its player could know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: luck %2, choices %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clear mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: “%2” (%3). Better: “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the game was won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going over every decision…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name or effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome! The first to bring six Food into their cabin wins. Each turn starts with three cards: click the Food deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salmon! Draw two more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you have three actions. Three of one dish become one Food, with no dice. Click the salmon, and store it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Food! Most cards need a test instead. Equip the Campfire: two dice must reach 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You passed. Each Food feeds one Ally, and Allies need no test. Summon the Cook, who helps with Food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was three actions. End your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your neighbour is hungry too. Watch the cabin on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round brings new weather, shown at the top. This one adds 1 to every test. Draw a Food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now draw two Specials. They cost no action to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each Food makes the next one harder: this test takes 8. Equip the pancakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck! That is what a fire is for. Flip your Heat to roll again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still 2 short, and the Lucky Wind adds 2. Play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rescued! You can also steal Food. Click your neighbour&apos;s cabin to attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher roll wins, and a tie goes to the defender. Roll the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broth is yours. Spend your last action on one more Food card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your turn. Your Heat turns face up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your neighbour does not look pleased…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are under attack! Play your Rune of Protection before the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Rune made the difference. Your Food is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Food so far, and three actions to come. Draw three Food cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three pancakes: store them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four! The tag on a card shows your chance. Try the salmon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five! This wind adds 1 to attacks. Raid your neighbour again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six Food! End your turn to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That works in a real game. For now, follow the arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our rulings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gather Food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your turn with six Food in your cabin to win, or have the most after eight rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw three cards, take up to three actions, and end your turn. The weather changes each round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll two dice for a Food, an Animal or a Heat. The first of a kind takes 7, the next 8, and so on. Heat lets you roll again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store and summon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of one dish become one Food, with no test. Each Food lets you summon one Ally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack a neighbour: both roll two dice and add their bonuses. A higher attack steals one Food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cost no action, and rescue tests or turn battles. Point at any card to read it in large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two to four neighbours sit out eight rounds of blizzard. Whoever ends their own turn with six Food in their cabin wins at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If nobody does, the most Food after the last round wins. A tie goes to the most Improvements: Animals, Food and Heat. If that is tied too, the win is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds and turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone starts with four Cabin cards in a secret hand. Each round reveals a weather card, which bends one rule for everybody. Then each player has a turn, clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, draw three cards, one by one, from any decks. Then take up to three actions, in any order and repeating any: equip, store, summon, attack, or draw one more card. An empty deck is refilled from its discards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equipping an Improvement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show an Animal, a Food or a Heat, and roll two dice. Add what your Allies and the weather give. If the total reaches the difficulty, the card goes into your cabin. The difficulty grows with the cards of that kind already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already in the cabin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a test fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may flip a face-up Heat to roll both dice again, play Specials, or spend an action on a fresh test, as often as you can afford. If you give up, the card is discarded. Your Heat turns face up when your turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storing Food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With three cards of the same dish in your hand, put one in your cabin with no test and discard the other two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summoning an Ally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ally joins with no test, as long as your cabin has more Food than Allies. If it does not, you may instead swap one of your Allies for a different one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may attack each of the cabins next to yours once a turn, if it holds Food. First you may play Specials, then the defender may. Both roll two dice and add Animals, Allies, Specials and weather.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the attack is higher, you take the defender&apos;s newest Food. Otherwise nothing happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Special costs no action, and is discarded once played. Each says when it can be used, and all bonuses add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice Clock lasts five to eight rounds, and nobody wins early. In Greedy!, it takes seven or eight Food to win at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our copy of the rulebook leaves these points open. The answers are this edition&apos;s, not the designers&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is for two to four players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within each group, the cards are split evenly. There are three dishes, of 10, 9 and 9 cards, and three Spirit Totems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Guardian adds 1 to defence, and 1 to tests for defence Animals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone may see how many cards of each back you hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see each card that you draw before you choose the next deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All bonuses add up, even from copies of one card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ally can only be swapped for a different one. Allies stay when Food is stolen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first card of a kind takes 7, and no test takes more than 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lost Traveller adds 1 to the total of a test, not to each die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spirit Totem is played after the roll has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spare roll of the Beaver&apos;s Big Gift may be used on either die, at any later point of that test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flipping a Heat continues the same test, so Specials still count. Spending an action starts a new one, and they are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a cabin with Food can be attacked, and a raid takes its newest Food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attacker plays Specials first, then the defender, and both before the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Rune of Fury neither obeys nor uses up the limit of one attack on each neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allies do not count in the tie-break. If Improvements are tied too, the win is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab, arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move between cards, decks, cabins and buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use what is marked, or read it in large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw from the Cabin, Food or Specials deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the dice in a battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a card back, close a page, or open the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nevasca is a card-and-dice game by Arthur Deboni and Matheus Mascarello, published by Glyp Games and MeepleBR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edition is unofficial: neither the designers nor the publishers made it or endorse it. If you enjoy it, look for the boxed game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its code, words, pictures and sounds are original, and free under the MIT licence. They were made, and translated, by an AI model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built with Qt, and set in the Andika and Vollkorn typefaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First %1 takes the mouse and asks to see the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 decides now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls highest and starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 summons %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stores %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a dish: one goes into the cabin, with no test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tries to equip %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reaches %2!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and it takes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 equips %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test succeeds!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives up on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacks %2!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of stealing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your pantry is full: end your turn to win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a card, draw another, or raid a neighbour&apos;s cabin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No actions left. End your turn when you are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may play a Special first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1 to take the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s): click any deck.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spare roll(s): click a die.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Or play a Special from your hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not over, so its hands stay secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock your cabin. Raid your neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unofficial edition of the game by Arthur Deboni and Matheus Mascarello</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More (page %1 of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and its players will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unfinished game is kept: find it under “Open a game”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats go clockwise. Easy, Normal and Hard are computer players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack that cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six Food wins at once. Otherwise, the most Food after eight rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shorter blizzard. The most Food at the end wins, and nobody wins early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For big appetites: it takes more Food to win at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a pack that can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nevasca games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last good save, from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved automatically on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recent file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games are saved after every move. You can also drop a file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s): click to see</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Card packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own packs appear here when you put them in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was played under slightly different rules. It goes on from where it stopped, but its log and replay have a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pack has mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pack works, with warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Nevasca</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to the game? A guided match teaches it in about five minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be saved automatically. Save it somewhere else, or it will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be saved, but you can play on. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the whole game. Animals in your cabin add to attack or defence, and F1 opens the rules at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scoreboard could not be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card-and-dice game for two to four players at one screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go straight to a table for 2, 3 or 4 people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go straight to a table whose dice and cards follow this number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this language, this time: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game or a card pack to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--players must be 2, 3 or 4, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--language must be one of %1, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--players and --seed start a new game, so they cannot go with a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay shows everyone&apos;s cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hand stays face down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, you are under attack!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold H or the right mouse button to see your cards and play them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just roll, or take the mouse and look at your cards first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the mouse to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am %1: show my hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s hand is hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn starts with three cards, from any decks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equip, store, summon, attack or draw. Specials cost no action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide my hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint is as secret as your hand: show your hand first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click again to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n action(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to reach %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to keep the Food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to steal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a card</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Food, with no test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the left die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the right die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest Food: a raid would take this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test for Food number %1 takes %2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next Animal takes %1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next Heat takes %1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat ready: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards from the %1 deck in %2&apos;s hand: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to see this hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n flipped</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 deck, cards left: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animals, Heat and Allies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dishes: each one in your cabin is a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks for tests and battles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing now costs an action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing shuffles the discards into a new deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to look through these discards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards of the %1 deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free attack: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s cabin, Food: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die, not rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll it again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is discarded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weather of round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specials rescue tests and turn battles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat, Allies and Animals improve your later rolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more %1 makes three to store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food wins the game, and your next test for it has a chance of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chance of keeping the Food is then %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chance of stealing a Food is then %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test is then sure to succeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not enough alone, but it brings the total closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll has a chance of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a sure Food, with no test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another roll would have a chance of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else helps now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ally needs no test, and stays for the rest of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of winning: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next best: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack Animals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>defence Animals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 Food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth one point in your cabin. Equip it with a test, or hand in three of this dish to store one with no test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a failed test again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your cabin, flip it to roll both dice of a failed test again. It turns face up when your turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your cabin, it adds %1 to your attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your cabin, it adds %1 to your defence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a bonus on tests for a group of cards; very short</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tests for %2 get %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attack in one battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it when you attack, before the dice: %1 in that battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defence in one battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it when you are attacked, before the dice: %1 in that battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A free attack on anyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it between actions to attack any cabin with Food, even one that you have already attacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on a failed test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it after a failed roll: %1 for the rest of that test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed test: roll one die again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it after a failed roll to roll one die again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Failed test: %n single-die roll(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play it after a failed roll to roll one die again. You also get %n spare roll(s) of either die, for later in that test.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Passes a test for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it after a failed roll in a test for %1: the test succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It costs no action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summon it with no test while you have more Food than Allies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 give no bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 give no attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 give no defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 do not help in tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to every attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to every defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to every test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat cannot be flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody plays Specials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for the whole round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>game mode</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack Animal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence Animal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spends an action to draw from the %2 deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws from the %2 deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 discards are shuffled into a new deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No cards are left: %1 loses %n draw(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1: %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 summons %2 in place of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 summons %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stores %2, and discards two more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tries to equip %2, and needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses a spare roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 flips a Heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spends an action to retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 equips %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives up and discards %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s Heat turns face up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stole %3 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacked %2 in vain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gained %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gained nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steals %2!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie: %1 keeps the Food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the Food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cancelled by the weather,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>computer level</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand stays hidden until its owner has the mouse and asks to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand shows only while H or the right mouse button is held down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone sees everyone&apos;s cards. Good for learning, and for small children.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended a turn with %2 Food in the cabin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blizzard is over, and %1 has the most Food: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food is tied at %2, so Improvements (Animals, Food and Heat) decide: %1 has the most, with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food is tied at %1 and Improvements are tied at %2, so the win is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the left die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the right die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw from the %1 deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summon %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summon %1 in place of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the spare roll on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip a Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window of Nevasca is using a file in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in “%1”: it may be read-only, or the disk full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw your three cards first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the test first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a failed test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no actions left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deck and its discards are both empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an Ally can be summoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need more Food than Allies in your cabin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for another Ally, so none is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That Ally is not in your cabin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ally can only replace a different one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an Animal, a Food or a Heat can be equipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Food can be stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need three cards of this dish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot attack your own cabin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can only attack the cabins next to yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have already attacked this cabin this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cabin has no Food to steal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can attack in this weather.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can play Specials in this weather.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat cannot be flipped in this weather.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Special can be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the moment for this Special.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Special needs a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Special needs a die to roll again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Special takes no target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Special rolls no die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die must be 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Special does not work for the card under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no spare roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no face-up Heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll of the dice cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawn card cannot be put back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of a turn cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision has passed to another player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game has two to four players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this mode the number of rounds must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mode has no target of Food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this mode the target of Food must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player must be one of the seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing to %1 players takes %2 cabin cards, and the pack has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of %1 rounds takes %1 weather cards, and the pack has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has a card in the wrong deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has more copies of a card than its deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has a weather card more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has a die that is not from 1 to 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a saved game of Nevasca.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved position is not a possible one (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2, but found %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 entries, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is another kind of file: expected “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is from a newer version of Nevasca: it has format %1, and this version reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON: the text is not UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON: the text ends too soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON at “%1”. Write a backslash twice, or use / in a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON: there is a curly quote where a straight one belongs. Use a plain-text editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON at “%1”. Look for a missing or stray comma, quote or bracket there or just before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nesting is deeper than %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON: the text has a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON: the text is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects of one type add up to more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This effect is for cards in a cabin. On a Special, use “boost”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Special can have this effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more mistakes than these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language is a code such as “en”, “es” or “pt_BR”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture must be inside the pack&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture must be an SVG, PNG or JPEG file of at most %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Special has no effect, so it can never be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
