#include "app/words/card_text.hpp"

#include "io/tr.hpp"

#include <QLocale>
#include <QStringList>

namespace nevasca::app {

using namespace rules;

namespace {

/// Each effect in short and in full.
struct EffectTexts {
    QStringList gist;
    QStringList explanation;

    void add(const QString& brief, const QString& sentence) {
        gist << brief;
        explanation << sentence;
    }
};

QString groupName(Group group) {
    switch (group) {
    case Group::Animal: return Tr::tr("Animals");
    case Group::AttackAnimal: return Tr::tr("attack Animals");
    case Group::DefenceAnimal: return Tr::tr("defence Animals");
    case Group::Food: return nameOf(Kind::Food);
    case Group::Heat: return nameOf(Kind::Heat);
    }
    Q_UNREACHABLE();
}

QString kindsNamed(IdSet<Kind> kinds) {
    const PerKind<QString> plurals{{Tr::tr("Animals"), Tr::tr("Heat cards"), Tr::tr("Food cards"),
                                    Tr::tr("Allies"), Tr::tr("Specials")}};
    QStringList names;
    for (const Kind kind : kinds) {
        names << plurals[kind];
    }
    return QLocale{}.createSeparatedList(names);
}

void addLastingEffects(EffectTexts& texts, const Card& card) {
    if (card.kind == Kind::Food) {
        texts.add(Tr::tr("1 Food"),
                  Tr::tr("Worth one point in your cabin. Equip it with a test, or hand in three "
                         "of this dish to store one with no test."));
    }
    if (card.kind == Kind::Heat) {
        texts.add(Tr::tr("Roll a failed test again"),
                  Tr::tr("In your cabin, flip it to roll both dice of a failed test again. It "
                         "turns face up when your turn ends."));
    }
    if (card.attack != 0) {
        texts.add(
            Tr::tr("%1 attack").arg(signedNumber(card.attack)),
            Tr::tr("In your cabin, it adds %1 to your attacks.").arg(signedNumber(card.attack)));
    }
    if (card.defence != 0) {
        texts.add(
            Tr::tr("%1 defence").arg(signedNumber(card.defence)),
            Tr::tr("In your cabin, it adds %1 to your defence.").arg(signedNumber(card.defence)));
    }
    for (const Group group : allGroups) {
        if (card.testBonus[group] != 0) {
            const QString amount = signedNumber(card.testBonus[group]);
            texts.add(Tr::tr("%1 to equip %2").arg(amount, groupName(group)),
                      Tr::tr("Your tests for %2 get %1.").arg(amount, groupName(group)));
        }
    }
}

void addSpecialEffects(EffectTexts& texts, const Card& card) {
    if (card.attack != 0) {
        texts.add(Tr::tr("%1 attack in one battle").arg(signedNumber(card.attack)),
                  Tr::tr("Play it when you attack, before the dice: %1 in that battle.")
                      .arg(signedNumber(card.attack)));
    }
    if (card.defence != 0) {
        texts.add(Tr::tr("%1 defence in one battle").arg(signedNumber(card.defence)),
                  Tr::tr("Play it when you are attacked, before the dice: %1 in that battle.")
                      .arg(signedNumber(card.defence)));
    }
    if (card.freeAttack) {
        texts.add(Tr::tr("A free attack on anyone"),
                  Tr::tr("Play it between actions to attack any cabin with Food, even one that "
                         "you have already attacked."));
    }
    if (card.boost != 0) {
        texts.add(Tr::tr("%1 on a failed test").arg(signedNumber(card.boost)),
                  Tr::tr("Play it after a failed roll: %1 for the rest of that test.")
                      .arg(signedNumber(card.boost)));
    }
    if (card.rerolls == 1) {
        texts.add(Tr::tr("Failed test: roll one die again"),
                  Tr::tr("Play it after a failed roll to roll one die again."));
    } else if (card.rerolls > 1) {
        texts.add(Tr::tr("Failed test: %n single-die roll(s)", nullptr, card.rerolls),
                  Tr::tr("Play it after a failed roll to roll one die again. You also get %n "
                         "spare roll(s) of either die, for later in that test.",
                         nullptr, card.rerolls - 1));
    }
    for (const Group group : card.passesTest) {
        texts.add(Tr::tr("Passes a test for %1").arg(groupName(group)),
                  Tr::tr("Play it after a failed roll in a test for %1: the test succeeds.")
                      .arg(groupName(group)));
    }
}

EffectTexts effectsOf(const Card& card) {
    EffectTexts texts;
    if (card.kind == Kind::Special) {
        addSpecialEffects(texts, card);
        texts.explanation << Tr::tr("It costs no action.");
    } else {
        addLastingEffects(texts, card);
    }
    if (card.kind == Kind::Ally) {
        texts.explanation << Tr::tr("Summon it with no test while you have more Food than Allies.");
    }
    return texts;
}

void addCancellations(EffectTexts& texts, const Weather& weather) {
    const IdSet<Kind> attack = weather.cancels[RollType::Attack];
    const IdSet<Kind> defence = weather.cancels[RollType::Defence];
    const IdSet<Kind> test = weather.cancels[RollType::Test];
    const auto add = [&](IdSet<Kind> kinds, const QString& pattern) {
        if (!kinds.empty()) {
            texts.gist << pattern.arg(kindsNamed(kinds));
        }
    };
    if (attack == defence && defence == test) {
        add(attack, Tr::tr("%1 give no bonus"));
    } else {
        add(attack, Tr::tr("%1 give no attack"));
        add(defence, Tr::tr("%1 give no defence"));
        add(test, Tr::tr("%1 do not help in tests"));
    }
}

EffectTexts effectsOf(const Weather& weather) {
    EffectTexts texts;
    const auto addBonus = [&](RollType type, const QString& pattern) {
        if (weather.bonus[type] != 0) {
            texts.gist << pattern.arg(signedNumber(weather.bonus[type]));
        }
    };
    addBonus(RollType::Attack, Tr::tr("%1 to every attack"));
    addBonus(RollType::Defence, Tr::tr("%1 to every defence"));
    addBonus(RollType::Test, Tr::tr("%1 to every test"));
    addCancellations(texts, weather);
    if (weather.forbidsHeat) {
        texts.gist << Tr::tr("Heat cannot be flipped");
    }
    if (weather.forbidsAttacks) {
        texts.gist << Tr::tr("Nobody attacks");
    }
    if (weather.forbidsSpecials) {
        texts.gist << Tr::tr("Nobody plays Specials");
    }
    if (texts.gist.empty()) {
        texts.gist << Tr::tr("No effect");
    }
    texts.explanation << Tr::tr("%1, for the whole round.").arg(texts.gist.join("; "));
    return texts;
}

EffectTexts effectsOf(const Pack& pack, Subject subject) {
    return std::visit([&](auto id) { return effectsOf(pack[id]); }, subject);
}

} // namespace

QString nameOf(const io::CardPack& pack) { return pack.names.in(QLocale{}.name()).simplified(); }

QString nameOf(const io::CardPack& pack, Subject subject) {
    return std::visit([&](auto id) { return pack.face(id).names.in(QLocale{}.name()); }, subject)
        .simplified();
}

QString nameOf(Kind kind) {
    switch (kind) {
    case Kind::Animal: return Tr::tr("Animal");
    case Kind::Heat: return Tr::tr("Heat");
    case Kind::Food: return Tr::tr("Food");
    case Kind::Ally: return Tr::tr("Ally");
    case Kind::Special: return Tr::tr("Special");
    }
    Q_UNREACHABLE();
}

QString nameOf(Deck deck) {
    switch (deck) {
    case Deck::Cabin: return Tr::tr("Cabin");
    case Deck::Food: return Tr::tr("Food");
    case Deck::Special: return Tr::tr("Specials");
    }
    Q_UNREACHABLE();
}

QString nameOf(Mode mode) {
    switch (mode) {
    case Mode::Classic: return Tr::tr("Normal", "game mode");
    case Mode::IceClock: return Tr::tr("Ice Clock");
    case Mode::Greedy: return Tr::tr("Greedy!");
    }
    Q_UNREACHABLE();
}

QString sortOf(const Pack& pack, Subject subject) {
    const auto* card = std::get_if<CardId>(&subject);
    if (card == nullptr) {
        return Tr::tr("Weather");
    }
    const bool attacks = pack.groups(*card).contains(Group::AttackAnimal);
    if (attacks != pack.groups(*card).contains(Group::DefenceAnimal)) {
        return attacks ? Tr::tr("Attack Animal") : Tr::tr("Defence Animal");
    }
    return nameOf(pack[*card].kind);
}

QString gistOf(const Pack& pack, Subject subject) {
    return effectsOf(pack, subject).gist.join("; ");
}

QString explanationOf(const Pack& pack, Subject subject) {
    return effectsOf(pack, subject).explanation.join(u' ');
}

QString signedNumber(int amount) {
    return (amount < 0 ? QString{QChar{0x2212}} : "+") + QString::number(std::abs(amount));
}

} // namespace nevasca::app
