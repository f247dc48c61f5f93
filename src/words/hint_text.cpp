#include "words/hint_text.hpp"

#include "words/contexts.hpp"

#include <span>

namespace nevasca::words {

namespace {

/// Its %1, if it has one, is the reason's chance or its card.
QString patternFor(bots::Purpose purpose) {
    using enum bots::Purpose;
    switch (purpose) {
    case None: break;
    //: A hint's reason, under the name of a move. Keep each to 13 words, for a child of ten.
    case Forced: return HintText::tr("There is nothing else that you can do.");
    case Wins: return HintText::tr("That wins the game.");
    case WinsAtEndOfTurn: return HintText::tr("Then end your turn, and you win.");
    case CallsLastRound: return HintText::tr("That makes this round the last.");

    case SavesUpSpecials: return HintText::tr("Save up Specials: they cost no action to play.");
    case SpecialsAreFree: return HintText::tr("Specials cost no action to play.");
    case CompletesSet: return HintText::tr("You hold a pair, and a full set needs no test.");
    case HasRescue: return HintText::tr("Go for Food when you hold a Special that helps its test.");
    case HasNoFood: return HintText::tr("Food is what counts, and your hand has none.");
    case CollectsSets: return HintText::tr("Collect matching dishes: a full set needs no test.");

    case Stores: return HintText::tr("A full set is sure Food: it needs no test.");
    //: In this and the next reasons, %1 is a chance, such as 58%
    case TestsFood: return HintText::tr("Food is what counts, and you pass %1 of the time.");
    case TestsWithHelp:
        return HintText::tr("Test while you can save a bad roll: you can pass %1 of the time.");
    case SavesTest: return HintText::tr("It saves the test, and costs no action.");
    case Rescues: return HintText::tr("Specials cost no action, and you can pass %1 of the time.");
    case Retries: return HintText::tr("Giving up loses the card, and you can pass %1 of the time.");
    case HeatIsFree: return HintText::tr("Using Heat is free: it comes back after your turn.");
    case SpareRollIsFree: return HintText::tr("A spare roll is free, so use it.");
    case RetryCostsAction: return HintText::tr("Trying again would cost an action.");

    //: In this and the next reasons, "it" is a card of any gender
    case Strengthens: return HintText::tr("It stays in your cabin, and makes your raids stronger.");
    case Guards: return HintText::tr("It stays in your cabin, and guards you against raids.");
    case EasesFood: return HintText::tr("It stays in your cabin, and makes tests for Food easier.");
    case Warms: return HintText::tr("Each Heat lets you roll a failed test again, for free.");
    case Lasts: return HintText::tr("What you build stays with you for the whole game.");
    case BreaksTie: return HintText::tr("If the Food ends level, the most Improvements wins.");
    case NeedsNoTest: return HintText::tr("An Ally needs no test.");

    case StopsWinner: return HintText::tr("Raid whoever is about to win.");
    case RaidsLeader: return HintText::tr("Raid the leader: you gain the Food that they lose.");
    case RaidIsFree: return HintText::tr("A free raid costs no action, and may steal Food.");
    case CountsTwice:
        return HintText::tr("Stolen Food counts double: you gain it, and they lose it.");
    //: In this and the next two, "it" is a card of any gender, and %1 a chance
    case Steals: return HintText::tr("With it, you steal %1 of the time.");
    case StealsIfUnanswered:
        return HintText::tr("Unless they answer with a Special, you steal %1 of the time.");
    case Defends: return HintText::tr("With it, you keep your Food %1 of the time.");

    //: %1 is a card
    case KeepsForFood: return HintText::tr("Keep %1 to save a test for Food.");
    //: %1 is a card
    case KeepsForLater: return HintText::tr("Keep %1 for a moment that matters more.");
    }
    return {};
}

} // namespace

QString sentenceFor(const bots::Reason& reason, const Wording& words) {
    QString sentence = patternFor(reason.purpose);
    if (reason.chance) {
        sentence = sentence.arg(percent(*reason.chance));
    } else if (reason.kept) {
        sentence = sentence.arg(words.name(*reason.kept));
    }
    const QString whole = words.command(reason.move) + u' ' + sentence;
    return whole.simplified().split(u' ').size() <= mostWordsInHint ? sentence : QString{};
}

QString lineFor(const bots::RatedMove& move, const Wording& words) {
    //: %1 is a chance of winning, and %2 a move, such as "Raid Bia"
    return HintText::tr("%1: %2").arg(percent(move.chance), words.command(move.command));
}

QStringList bestMovesIn(const bots::Ranking& ranking, const Wording& words) {
    constexpr std::size_t most = 3;
    QStringList lines;
    for (const bots::RatedMove& move : std::span{ranking}.first(std::min(most, ranking.size()))) {
        lines << lineFor(move, words);
    }
    return lines;
}

} // namespace nevasca::words
