#include "play/stage.hpp"

#include "words/contexts.hpp"

#include <nevasca/rules/odds.hpp>

namespace nevasca::play {

using namespace rules;
using words::Wording;

namespace {

Stage::Side sideOf(const Wording& words, Seat seat, const Bonuses& bonuses) {
    return {.seat = seat,
            .name = words.name(seat),
            .bonuses = bonuses,
            .inWords = (words.bonuses(bonuses) + u' ' + words.cancelled(bonuses)).trimmed()};
}

/// `after` is the table if the roll under way succeeds.
QString stakesOf(const Table& before, const Table& after) {
    const bool decides = !winsByEndingTurn(before) && winsByEndingTurn(after);
    return decides ? StageText::tr("This roll can win the game!") : QString{};
}

} // namespace

Stage curtainStage(const Wording& words, Seat seat) {
    return {Stage::Kind::Curtain,
            StageText::tr("Only %1 may look").arg(words.name(seat)),
            {},
            StageText::tr("Everyone else, look away!")};
}

Stage weatherStage(const Wording& words, const QString& title, WeatherId weather) {
    return {Stage::Kind::Card, title, weather, words.story(weather)};
}

Stage testStage(const Wording& words, const Table& table) {
    const Pack& pack = words.rules();
    const CardId card = table.test.card;
    const int needed = testNeeds(pack, table, card);
    const Odds odds = twoDiceAtLeast(needed);
    const int mark = testDifficulty(pack, table, card);
    QString text;
    if (odds.certain() || odds.impossible()) {
        text = odds.certain() ? StageText::tr("Any roll will do!")
                              : StageText::tr("The dice alone cannot do it.");
    } else if (needed == mark) {
        //: %1 is what the two dice must show
        text = StageText::tr("Roll %1 or more!").arg(needed);
    } else {
        //: %1 is what the two dice must show, %2 a bonus such as +1 or −2, and %3 their sum
        text = StageText::tr("Roll %1 or more: with %2, that makes %3!")
                   .arg(QString::number(needed), words::signedNumber(mark - needed),
                        QString::number(mark));
    }
    Table after = table;
    after.cabins[table.turn].add(card, pack[card].kind);
    return {.kind = Stage::Kind::Test,
            //: %1 is a player and %2 a card. Names can be anything: put no article before them.
            .title = StageText::tr("%1 tries for %2").arg(words.name(table.turn), words.name(card)),
            .card = card,
            .text = text,
            .sides = {sideOf(words, table.turn, testBonuses(pack, table, card))},
            .mark = mark,
            .stakes = stakesOf(table, after)};
}

Stage raidStage(const Wording& words, const Table& table) {
    const Pack& pack = words.rules();
    const QString attacker = words.name(table.turn);
    const QString defender = words.name(table.defender);
    const CardSet causes = table.ownSpecials.types() & pack.freeAttacks();
    const Odds odds = oddsOfRaid(pack, table, table.turn, table.defender);
    Table after = table;
    after.cabins[table.turn].add(after.cabins[table.defender].takeNewestFood(), Kind::Food);
    return {.kind = Stage::Kind::Raid,
            .title = causes.empty() ? StageText::tr("%1 raids %2!").arg(attacker, defender)
                                    //: %3 is the card that started the raid
                                    : StageText::tr("%1 raids %2 with %3!")
                                          .arg(attacker, defender, words.name(*causes.begin())),
            .card = table.cabins[table.defender].pantry().back(),
            //: %1 is a percentage
            .text = StageText::tr("%1 chance of stealing").arg(words::percent(odds.probability())),
            .sides = {sideOf(words, table.turn, attackBonuses(pack, table, table.turn)),
                      sideOf(words, table.defender, defenceBonuses(pack, table, table.defender))},
            .stakes = stakesOf(table, after)};
}

void count(const Wording& words, Stage::Side& side, const Sum& sum, std::size_t counted) {
    const auto first = sum.bonuses.begin();
    const Sum soFar{sum.dice, {first, first + static_cast<std::ptrdiff_t>(counted)}};
    side.dice = {
        {{Stage::Die::Pose::Resting, sum.dice[0]}, {Stage::Die::Pose::Resting, sum.dice[1]}}};
    side.bonuses = sum.bonuses;
    side.counted = counted;
    side.total = soFar.total();
    side.inWords = words.sum(soFar);
}

QString challengeToDefender(const Stage& stage) {
    const Stage::Side& next = stage.sides[1];
    const int bonus = total(next.bonuses);
    const int needed = *stage.sides[0].total - bonus;
    if (const Odds odds = twoDiceAtLeast(needed); odds.certain() || odds.impossible()) {
        //: %1 is the defender, who wins whatever the dice show
        return (odds.certain() ? StageText::tr("Any roll will do for %1!")
                               : StageText::tr("No roll is enough for %1!"))
            .arg(next.name);
    }
    if (bonus != 0) {
        //: %1 is a player, %2 what their two dice must show, and %3 a bonus such as +1 or −2
        return StageText::tr("%1 must roll %2 or more, with %3 to come!")
            .arg(next.name, QString::number(needed), words::signedNumber(bonus));
    }
    //: %1 is a player, and %2 what their two dice must show
    return StageText::tr("%1 must roll %2 or more!").arg(next.name, QString::number(needed));
}

void judgeTest(Stage& stage) {
    const int total = *stage.sides.front().total;
    const int missing = stage.mark - total;
    if (missing <= 0) {
        stage.mood = Stage::Mood::Success;
        //: %1 is the total, which equals what the test needs
        stage.text = (missing == 0 ? StageText::tr("%1, right on the mark!")
                                   //: %1 is the total, which is more than the test needs
                                   : StageText::tr("%1! That does it."))
                         .arg(total);
    } else if (missing == 1) {
        stage.mood = Stage::Mood::NearMiss;
        stage.text = StageText::tr("So close! Just 1 short.");
    } else {
        stage.mood = Stage::Mood::Failure;
        //: %1 is the total, and %n how many more the test needs
        stage.text = StageText::tr("Only %1. That is %n short.", nullptr, missing).arg(total);
    }
}

std::vector<Seat> seatsByStanding(const Table& table) {
    std::vector<Seat> seats;
    for (const Seat seat : table.seats()) {
        seats.push_back(seat);
    }
    std::ranges::sort(seats, std::greater{}, [&](Seat seat) {
        return std::tuple{resultOf(table).winners.contains(seat), table.cabins[seat].food(),
                          table.cabins[seat].improvements(), -seat};
    });
    return seats;
}

Stage stageOf(const Wording& words, const Table& table) {
    switch (table.phase) {
    case Phase::Draw:
    case Phase::Act:
        return {.kind = Stage::Kind::Turn,
                //: Call the player by name, as in "Mum, it's your turn!"
                .title = StageText::tr("%1's turn").arg(words.name(table.turn)),
                .text = words.story(table.weather()),
                .sides = {{table.turn, words.name(table.turn)}}};
    case Phase::Test: {
        Stage stage = testStage(words, table);
        const Sum sum{table.test.dice, stage.sides.front().bonuses};
        count(words, stage.sides.front(), sum, sum.bonuses.size());
        judgeTest(stage);
        return stage;
    }
    case Phase::Attack:
    case Phase::Defend: return raidStage(words, table);
    case Phase::Over: {
        const Result result = resultOf(table);
        Stage stage{Stage::Kind::Ending,
                    words.winners(result),
                    {},
                    words.ending(table),
                    Stage::Mood::Triumph};
        for (const Seat winner : result.winners) {
            stage.sides.push_back({winner, words.name(winner)});
        }
        return stage;
    }
    }
    Q_UNREACHABLE();
}

} // namespace nevasca::play
