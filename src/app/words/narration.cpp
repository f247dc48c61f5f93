#include "app/words/narration.hpp"

#include "io/tr.hpp"

#include <QLocale>
#include <QStringList>

namespace nevasca::app {

using namespace rules;

namespace {

class Narrator {
public:
    explicit Narrator(const Wording& words) : words_(words) {}

    std::vector<LogEntry> entries;

    void operator()(const Drew& drew) {
        if (drew.reason != DrawReason::OpeningHand) {
            say((drew.reason == DrawReason::Action
                     ? Tr::tr("%1 spends an action to draw from the %2 deck.")
                     : Tr::tr("%1 draws from the %2 deck."))
                    .arg(words_.name(drew.seat), nameOf(drew.deck)));
        }
    }
    void operator()(const Reshuffled& shuffle) {
        say(Tr::tr("The %1 discards are shuffled into a new deck.").arg(nameOf(shuffle.deck)));
    }
    void operator()(const DrawsLost& lost) {
        say(Tr::tr("No cards are left: %1 loses %n draw(s).", nullptr, lost.draws), lost.seat);
    }
    void operator()(const Rolled& rolled) { rolls_.push_back(rolled); }
    void operator()(const FirstChosen& first) {
        for (const Rolled& roll : rolls_) {
            sayRoll(roll.seat, {roll.dice, {}});
        }
        say(Tr::tr("%1 starts."), first.seat);
    }
    void operator()(const RoundStarted& round) {
        entries.push_back({LogEntry::Rank::Round,
                           Tr::tr("Round %1: %2 (%3)")
                               .arg(QString::number(round.round), words_.name(round.weather),
                                    gistOf(words_.rules(), round.weather))});
    }
    void operator()(const TurnStarted& turn) {
        entries.push_back({LogEntry::Rank::Turn, Tr::tr("%1's turn").arg(words_.name(turn.seat))});
    }
    void operator()(const Summoned& summoned) {
        if (summoned.replaced) {
            say(Tr::tr("%1 summons %2 in place of %3.")
                    .arg(words_.name(summoned.seat), words_.name(summoned.card),
                         words_.name(*summoned.replaced)));
        } else {
            sayOfCard(Tr::tr("%1 summons %2."), summoned);
        }
    }
    void operator()(const Stored& stored) {
        sayOfCard(Tr::tr("%1 stores %2, and discards two more."), stored);
    }
    void operator()(const TestStarted& test) {
        say(Tr::tr("%1 tries to equip %2, and needs %3.")
                .arg(words_.name(test.seat), words_.name(test.card),
                     QString::number(test.difficulty)));
    }
    void operator()(const TestScored& scored) { sayRoll(scored.seat, scored.sum); }
    void operator()(const SpecialPlayed& played) { sayOfCard(Tr::tr("%1 plays %2."), played); }
    void operator()(const SpareRollUsed& used) { say(Tr::tr("%1 uses a spare roll."), used.seat); }
    void operator()(const HeatFlipped& flipped) { say(Tr::tr("%1 flips a Heat."), flipped.seat); }
    void operator()(const Retried& retried) {
        say(Tr::tr("%1 spends an action to retry."), retried.seat);
    }
    void operator()(const Equipped& equipped) { sayOfCard(Tr::tr("%1 equips %2."), equipped); }
    void operator()(const GaveUp& gaveUp) {
        sayOfCard(Tr::tr("%1 gives up and discards %2."), gaveUp);
    }
    void operator()(const BattleStarted& battle) {
        say(Tr::tr("%1 attacks %2!")
                .arg(words_.name(battle.attacker), words_.name(battle.defender)));
    }
    void operator()(const Passed& /*passed*/) {}
    void operator()(const BattleFought& battle) {
        sayRoll(battle.attacker, battle.attack);
        sayRoll(battle.defender, battle.defence);
        say(outcomeOf(battle, words_));
    }
    void operator()(const TurnEnded& ended) {
        if (ended.heatRestored > 0) {
            say(Tr::tr("%1's Heat turns face up again."), ended.seat);
        }
    }
    void operator()(const GameEnded& ended) {
        entries.push_back({LogEntry::Rank::Round, words_.winners(ended.result)});
    }

private:
    void say(const Line& line) { entries.push_back({LogEntry::Rank::Detail, line}); }
    void say(const QString& pattern, Seat seat) { say(pattern.arg(words_.name(seat))); }
    void sayOfCard(const QString& pattern, const auto& event) {
        say(pattern.arg(words_.name(event.seat), words_.name(event.card)));
    }
    void sayRoll(Seat seat, const Sum& sum) {
        say(Line{words_.name(seat) + ": "}.append(words_.sum(sum)));
    }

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
    QStringList gains;
    QStringList victims;
    const auto gain = [&](const auto& event) { gains << words.name(event.card); };
    const auto raid = [&](const BattleFought& battle) {
        if (battle.stolen) {
            victims << words.name(battle.defender);
        }
    };
    const auto endTurn = [&](const TurnEnded& ended) {
        const QString name = words.name(ended.seat);
        if (!gains.empty()) {
            news << Tr::tr("%1 gained %2").arg(name, countedList(gains));
        }
        if (!victims.empty()) {
            news << Tr::tr("%1 stole Food from %2").arg(name, countedList(victims));
        } else if (gains.empty()) {
            news << Tr::tr("%1 gained nothing").arg(name);
        }
        if (ended.seat == seat) {
            news.clear();
        }
        gains.clear();
        victims.clear();
    };
    for (const Event& event : events) {
        std::visit(Overloaded{[&](const Summoned& summoned) { gain(summoned); },
                              [&](const Stored& stored) { gain(stored); },
                              [&](const Equipped& equipped) { gain(equipped); }, raid, endTurn,
                              [](const auto&) {}},
                   event);
    }
    return news;
}

QString outcomeOf(const BattleFought& battle, const Wording& words) {
    if (battle.stolen) {
        return Tr::tr("%1 steals %2!").arg(words.name(battle.attacker), words.name(*battle.stolen));
    }
    return (battle.attack.total() == battle.defence.total() ? Tr::tr("A tie: %1 keeps the Food.")
                                                            : Tr::tr("%1 keeps the Food."))
        .arg(words.name(battle.defender));
}

} // namespace nevasca::app
