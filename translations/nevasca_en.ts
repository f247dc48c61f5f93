<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n roll(s), averaging %1.</source>
        <translation>
            <numerusform>%n roll, averaging %1.</numerusform>
            <numerusform>%n rolls, averaging %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s): click any deck.</source>
        <translation>
            <numerusform>Draw %n card: click any deck.</numerusform>
            <numerusform>Draw %n cards: click any deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spare roll(s): click a die.</source>
        <translation>
            <numerusform>%n spare roll: click a die.</numerusform>
            <numerusform>%n spare rolls: click a die.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s): click to see</source>
        <translation>
            <numerusform>%n mistake: click to see</numerusform>
            <numerusform>%n mistakes: click to see</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s) left</source>
        <translation>
            <numerusform>%n action left</numerusform>
            <numerusform>%n actions left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flipped</source>
        <translation>
            <numerusform>%n flipped</numerusform>
            <numerusform>%n flipped</numerusform>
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
        <source>No cards are left: %1 loses %n draw(s).</source>
        <translation>
            <numerusform>No cards are left: %1 loses %n draw.</numerusform>
            <numerusform>No cards are left: %1 loses %n draws.</numerusform>
        </translation>
    </message>
</context>
</TS>
