#include "words/neighbours.hpp"

#include "io/json/keywords.hpp"
#include "words/contexts.hpp"

#include <nevasca/rules/result.hpp>

namespace nevasca::words {

Mood moodAfter(Occasion occasion) {
    switch (occasion) {
    case Occasion::Arrived: return Mood::Calm;
    case Occasion::Built:
    case Occasion::Cooked:
    case Occasion::Stole:
    case Occasion::Defended:
    case Occasion::NearlyWon:
    case Occasion::Won: return Mood::Glad;
    case Occasion::JustMissed:
    case Occasion::Repelled:
    case Occasion::Robbed:
    case Occasion::Lost: return Mood::Upset;
    }
    Q_UNREACHABLE();
}

QString nameOf(bots::Character character) {
    switch (character) {
    case bots::Character::Builder: return "Tito";
    case bots::Character::Raider: return "Kika";
    case bots::Character::Cook: return "Dalva";
    }
    Q_UNREACHABLE();
}

QString roleOf(bots::Character character) {
    switch (character) {
    //: Tito, a man. It has little room.
    case bots::Character::Builder: return NeighbourText::tr("The builder");
    //: Kika, a girl. It has little room.
    case bots::Character::Raider: return NeighbourText::tr("The raider");
    //: Dalva, a woman, and not the card Cook. It has little room.
    case bots::Character::Cook: return NeighbourText::tr("The cook");
    }
    Q_UNREACHABLE();
}

QString explanationOf(bots::Character character) {
    switch (character) {
    case bots::Character::Builder:
        return NeighbourText::tr("He fills his cabin with Animals, Heat and Allies. Get your Food "
                                 "early, before he is ready.");
    case bots::Character::Raider:
        return NeighbourText::tr(
            "She would rather raid than cook. Guard your pantry with Animals that defend.");
    case bots::Character::Cook:
        return NeighbourText::tr(
            "She collects dishes and stores them in threes. Raid her before her pantry is full.");
    }
    Q_UNREACHABLE();
}

QStringList portraitOf(bots::Character character, Mood mood) {
    const QString body = "neighbours/" + QString::fromStdString(io::keyword(character));
    switch (mood) {
    case Mood::Calm: return {body, body + "_calm"};
    case Mood::Glad: return {body, body + "_glad"};
    case Mood::Upset: return {body, body + "_upset"};
    }
    Q_UNREACHABLE();
}

QString farewellOf(bots::Character character, const rules::Table& table, rules::Seat seat) {
    const bool won = resultOf(table).winners.contains(seat);
    const QStringList remarks = remarksOf(character, won ? Occasion::Won : Occasion::Lost);
    return remarks[(table.round() + table.cabins[seat].improvements()) % remarks.size()];
}

} // namespace nevasca::words
