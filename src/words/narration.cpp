#include "words/narration.hpp"

#include "words/contexts.hpp"

#include <QLocale>
#include <QStringList>

namespace nevasca::words {

using namespace rules;

namespace {

class Narrator {
public:
    explicit Narrator(const Wording& words) : words_(words) {}

    std::vector<LogEntry> entries;

    void operator()(const Drew& drew) {
        if (drew.reason != DrawReason::OpeningHand) {
            say((drew.reason == DrawReason::Action
                     ? LogText::tr("%1 spends an action to draw from the %2 deck.")
                     : LogText::tr("%1 draws from the %2 deck."))
                    .arg(words_.name(drew.seat), nameOf(drew.deck)));
        }
    }
    void operator()(const Reshuffled& shuffle) {
        say(LogText::tr("The %1 discards are shuffled into a new deck.").arg(nameOf(shuffle.deck)));
    }
    void operator()(const DrawsLost& lost) {
        say(words_.house().mostSpecials
                ? LogText::tr("No deck can be chosen: %1 loses %n draw(s).", nullptr, lost.draws)
                : LogText::tr("No cards are left: %1 loses %n draw(s).", nullptr, lost.draws),
            lost.seat);
    }
    void operator()(const Rolled& rolled) { rolls_.push_back(rolled); }
    void operator()(const FirstChosen& first) {
        for (const Rolled& roll : rolls_) {
            sayRoll(roll.seat, {roll.dice, {}});
        }
        say(LogText::tr("%1 starts."), first.seat);
    }
    void operator()(const RoundStarted& round) {
        //: %2 is the weather, and %3 its effect
        entries.push_back({LogEntry::Rank::Round,
                           LogText::tr("Round %1: %2 (%3)")
                               .arg(QString::number(round.round), words_.name(round.weather),
                                    gistOf(words_.rules(), round.weather))});
    }
    void operator()(const TurnStarted& turn) {
        //: A heading. %1 can be any name, even "Mum": put no article before it.
        entries.push_back(
            {LogEntry::Rank::Turn, LogText::tr("%1's turn").arg(words_.name(turn.seat))});
    }
    void operator()(const Summoned& summoned) {
        if (summoned.replaced) {
            say(LogText::tr("%1 summons %2 in place of %3.")
                    .arg(words_.name(summoned.seat), words_.name(summoned.card),
                         words_.name(*summoned.replaced)));
        } else {
            sayOfCard(LogText::tr("%1 summons %2."), summoned);
        }
    }
    void operator()(const Stored& stored) {
        sayOfCard(LogText::tr("%1 stores %2, and discards two more."), stored);
    }
    void operator()(const TestStarted& test) {
        say(LogText::tr("%1 tries to equip %2, and needs %3.")
                .arg(words_.name(test.seat), words_.name(test.card),
                     QString::number(test.difficulty)));
    }
    void operator()(const TestScored& scored) { sayRoll(scored.seat, scored.sum); }
    void operator()(const SpecialPlayed& played) { sayOfCard(LogText::tr("%1 plays %2."), played); }
    void operator()(const SpareRollUsed& used) {
        say(LogText::tr("%1 uses a spare roll."), used.seat);
    }
    void operator()(const HeatFlipped& flipped) {
        say(LogText::tr("%1 uses a Heat."), flipped.seat);
    }
    void operator()(const Retried& retried) {
        say(LogText::tr("%1 spends an action to retry."), retried.seat);
    }
    void operator()(const Equipped& equipped) { sayOfCard(LogText::tr("%1 equips %2."), equipped); }
    void operator()(const GaveUp& gaveUp) {
        sayOfCard(LogText::tr("%1 gives up and discards %2."), gaveUp);
    }
    void operator()(const BattleStarted& battle) {
        say(LogText::tr("%1 raids %2!")
                .arg(words_.name(battle.attacker), words_.name(battle.defender)));
    }
    void operator()(const Passed& /*passed*/) {}
    void operator()(const BattleFought& battle) {
        sayRoll(battle.attacker, battle.attack);
        sayRoll(battle.defender, battle.defence);
        if (battle.stolen) {
            //: %1 is a player and %2 a dish
            say(LogText::tr("%1 steals %2!")
                    .arg(words_.name(battle.attacker), words_.name(*battle.stolen)));
        } else {
            say(LogText::tr("%1 keeps the Food."), battle.defender);
        }
    }
    void operator()(const TurnEnded& ended) {
        if (ended.heatRestored > 0) {
            say(LogText::tr("%1's Heat turns face up again."), ended.seat);
        }
        if (ended.callsLastRound) {
            say(LogText::tr("%1 has the winning Food, so this round is the last."), ended.seat);
        }
    }
    void operator()(const GameEnded& ended) {
        entries.push_back({LogEntry::Rank::Round, words_.winners(ended.result)});
    }

private:
    void say(const QString& text) { entries.push_back({LogEntry::Rank::Detail, text}); }
    void say(const QString& pattern, Seat seat) { say(pattern.arg(words_.name(seat))); }
    void sayOfCard(const QString& pattern, const auto& event) {
        say(pattern.arg(words_.name(event.seat), words_.name(event.card)));
    }
    void sayRoll(Seat seat, const Sum& sum) { say(words_.name(seat) + ": " + words_.sum(sum)); }

    const Wording& words_;
    std::vector<Rolled> rolls_; // only those for first player come with no sum of their own
};

/// Such as "Salmon ×2 and Fox".
QString countedList(const QStringList& names) {
    QStringList items = names;
    items.removeDuplicates();
    for (QString& item : items) {
        if (const qsizetype copies = names.count(item); copies > 1) {
            item += " ×" + QString::number(copies);
        }
    }
    return QLocale{}.createSeparatedList(items);
}

} // namespace

std::vector<LogEntry> narrate(const Wording& words, std::span<const Event> events) {
    Narrator narrator{words};
    for (const Event& event : events) {
        std::visit(narrator, event);
    }
    return std::move(narrator.entries);
}

QStringList newsFor(Seat seat, const Wording& words, std::span<const Event> events) {
    QStringList news;
    // Deeds of one sort that follow one another share a line.
    QString sentence;
    QStringList objects;
    const auto tell = [&](const QString& pattern, Seat doer, const QString& object) {
        if (pattern == sentence) {
            news.removeLast();
        } else {
            objects.clear();
        }
        sentence = pattern;
        objects << object;
        news << pattern.arg(words.name(doer), countedList(objects));
    };
    std::optional<CardId> lost;
    const auto endTurn = [&](const TurnEnded& ended) {
        if (sentence.isEmpty() && lost) {
            //: %2 is a card
            tell(LogText::tr("%1 tried for %2 in vain"), ended.seat, words.name(*lost));
        } else if (sentence.isEmpty()) {
            news << LogText::tr("%1 only drew cards").arg(words.name(ended.seat));
        }
        if (ended.seat == seat) {
            news.clear();
        }
        sentence.clear();
        lost.reset();
    };
    const auto gain = [&](const OneOf<Summoned, Stored, Equipped> auto& event) {
        //: %2 is a list of cards
        tell(LogText::tr("%1 gained %2"), event.seat, words.name(event.card));
    };
    const auto raid = [&](const BattleFought& battle) {
        //: %2 is a list of players
        tell(battle.stolen ? LogText::tr("%1 stole Food from %2")
                           : LogText::tr("%1 raided %2 in vain"),
             battle.attacker, words.name(battle.defender));
    };
    for (const Event& event : events) {
        std::visit(Overloaded{gain, raid, endTurn,
                              [&](const GaveUp& gaveUp) { lost = gaveUp.card; },
                              [](const auto& /*other*/) {}},
                   event);
    }
    return news;
}

QString newsHeading(const Table& table) {
    //: Above what the other players have done before someone's first turn
    return table.round() == 1 ? TableText::tr("So far") : TableText::tr("Since your last turn");
}

} // namespace nevasca::words
