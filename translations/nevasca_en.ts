<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CardText</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n used</source>
        <extracomment>Heat cards that have been used this turn</extracomment>
        <translation>
            <numerusform>%n used</numerusform>
            <numerusform>%n used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Failed test: %n single-die roll(s)</source>
        <translation>
            <numerusform>Failed test: %n single-die roll</numerusform>
            <numerusform>Failed test: %n single-die rolls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play it after a failed roll to roll one die again. You also get %n spare roll(s) of either die, for later in that test.</source>
        <translation>
            <numerusform>Play it after a failed roll to roll one die again. You also get %n spare roll of either die, for later in that test.</numerusform>
            <numerusform>Play it after a failed roll to roll one die again. You also get %n spare rolls of either die, for later in that test.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Blizzard card(s)</source>
        <extracomment>In the size of a pack: &quot;110 cards and 8 Blizzard cards&quot;</extracomment>
        <translation>
            <numerusform>%n Blizzard card</numerusform>
            <numerusform>%n Blizzard cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FilesText</name>
    <message numerus="yes">
        <source>%n mistake(s): click to see</source>
        <translation>
            <numerusform>%n mistake: click to see</numerusform>
            <numerusform>%n mistakes: click to see</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseText</name>
    <message numerus="yes">
        <source>Everyone starts with %n cabin card(s).</source>
        <translation>
            <numerusform>Everyone starts with %n cabin card.</numerusform>
            <numerusform>Everyone starts with %n cabin cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LogText</name>
    <message numerus="yes">
        <source>No deck can be chosen: %1 loses %n draw(s).</source>
        <translation>
            <numerusform>No deck can be chosen: %1 loses %n draw.</numerusform>
            <numerusform>No deck can be chosen: %1 loses %n draws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No cards are left: %1 loses %n draw(s).</source>
        <translation>
            <numerusform>No cards are left: %1 loses %n draw.</numerusform>
            <numerusform>No cards are left: %1 loses %n draws.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OfferText</name>
    <message numerus="yes">
        <source>%n action(s) left</source>
        <translation>
            <numerusform>%n action left</numerusform>
            <numerusform>%n actions left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n left</source>
        <extracomment>%1 is a chance, and %n how many Heat cards are still face up</extracomment>
        <translation>
            <numerusform>%1 · %n left</numerusform>
            <numerusform>%1 · %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Special(s) together</source>
        <extracomment>What saving the test costs</extracomment>
        <translation>
            <numerusform>%n Special</numerusform>
            <numerusform>%n Specials together</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message numerus="yes">
        <source>Draw from the %1 deck, which has %n card(s).</source>
        <extracomment>For screen readers. %1 is a deck, and %n how many cards are in it.</extracomment>
        <translation>
            <numerusform>Draw from the %1 deck, which has %n card.</numerusform>
            <numerusform>Draw from the %1 deck, which has %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Improvement(s)</source>
        <extracomment>The Animals, Food and Heat in a cabin</extracomment>
        <translation>
            <numerusform>%n Improvement</numerusform>
            <numerusform>%n Improvements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsText</name>
    <message numerus="yes">
        <source>%n roll(s), averaging %1.</source>
        <translation>
            <numerusform>%n roll, averaging %1.</numerusform>
            <numerusform>%n rolls, averaging %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StageText</name>
    <message numerus="yes">
        <source>Draw %n card(s), from any decks.</source>
        <translation>
            <numerusform>Draw %n card, from any deck.</numerusform>
            <numerusform>Draw %n cards, from any decks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spare roll(s): choose a die.</source>
        <translation>
            <numerusform>%n spare roll: choose a die.</numerusform>
            <numerusform>%n spare rolls: choose a die.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1. That is %n short.</source>
        <extracomment>%1 is the total, and %n how many more the test needs</extracomment>
        <translation>
            <numerusform>Only %1. That is %n short.</numerusform>
            <numerusform>Only %1. That is %n short.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message numerus="yes">
        <source>Tie-break: %n Improvement(s)</source>
        <extracomment>The number of Animals, Food and Heat in a cabin</extracomment>
        <translation>
            <numerusform>Tie-break: %n Improvement</numerusform>
            <numerusform>Tie-break: %n Improvements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkshopText</name>
    <message numerus="yes">
        <source>%1 is too weak: starting with it wins %n fewer game(s) in 100.</source>
        <extracomment>In this and the like, %1 is a card of any gender</extracomment>
        <translation>
            <numerusform>%1 is too weak: starting with it wins %n fewer game in 100.</numerusform>
            <numerusform>%1 is too weak: starting with it wins %n fewer games in 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is much too strong: starting with it wins %n more game(s) in 100.</source>
        <translation>
            <numerusform>%1 is much too strong: starting with it wins %n more game in 100.</numerusform>
            <numerusform>%1 is much too strong: starting with it wins %n more games in 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is too strong: starting with it wins %n more game(s) in 100.</source>
        <translation>
            <numerusform>%1 is too strong: starting with it wins %n more game in 100.</numerusform>
            <numerusform>%1 is too strong: starting with it wins %n more games in 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new card(s). Click each to name it.</source>
        <translation>
            <numerusform>%n new card. Click it to name it.</numerusform>
            <numerusform>%n new cards. Click each to name it.</numerusform>
        </translation>
    </message>
</context>
</TS>
