#include "words/card_text.hpp"

#include "io/json/keywords.hpp"
#include "words/contexts.hpp"
#include "words/languages.hpp"
#include "words/names.hpp"

#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

namespace nevasca::words {

using namespace rules;

namespace {

/// Each effect may start with a capital. A line never starts with it.
constexpr QStringView betweenEffects = u"\u00a0· ";

/// Each effect as a symbol, in short and in full.
struct EffectTexts {
    std::vector<Symbol> symbols;
    QStringList gist;
    QStringList explanation;

    void add(Symbol symbol, const QString& brief, const QString& sentence = {}) {
        symbols.push_back(std::move(symbol));
        gist << brief;
        explanation << sentence;
    }
};

QStringList iconsOf(const QString& effect, Group group) {
    switch (group) {
    case Group::Animal: return {effect, "animal"};
    case Group::AttackAnimal: return {effect, "animal", "attack"};
    case Group::DefenceAnimal: return {effect, "animal", "defence"};
    case Group::Food: return {effect, "food"};
    case Group::Heat: return {effect, "heat"};
    }
    Q_UNREACHABLE();
}

QString groupName(Group group) {
    switch (group) {
    case Group::Animal: return CardText::tr("Animals");
    case Group::AttackAnimal: return CardText::tr("attack Animals");
    case Group::DefenceAnimal: return CardText::tr("defence Animals");
    case Group::Food: return nameOf(Kind::Food);
    case Group::Heat: return nameOf(Kind::Heat);
    }
    Q_UNREACHABLE();
}

QString kindsNamed(IdSet<Kind> kinds) {
    const PerKind<QString> plurals{{CardText::tr("Animals"), CardText::tr("Heat cards"),
                                    CardText::tr("Food cards"), CardText::tr("Allies"),
                                    CardText::tr("Specials")}};
    QStringList names;
    for (const Kind kind : kinds) {
        names << plurals[kind];
    }
    return QLocale{}.createSeparatedList(names);
}

void addNature(EffectTexts& texts, Kind kind) {
    switch (kind) {
    case Kind::Animal: break;
    case Kind::Food:
        texts.add(
            {{"crown"}, "1"}, CardText::tr("1 victory point"),
            CardText::tr(
                "Worth one victory point in your cabin. Equip it with a test, or hand in three "
                "of this dish to store one with no test."));
        break;
    case Kind::Heat:
        texts.add(
            {{"reroll_both"}}, CardText::tr("Roll a failed test again"),
            CardText::tr("In your cabin, flip it to roll both dice of a failed test again. It "
                         "turns face up when your turn ends."));
        break;
    case Kind::Ally:
        texts.explanation << CardText::tr(
            "Summon it with no test while you have more Food than Allies.");
        break;
    case Kind::Special: texts.explanation << CardText::tr("It costs no action."); break;
    }
}

EffectTexts effectsOf(const Card& card) {
    // A new field fails to compile here until it has been worded.
    const auto& [id, kind, copies, attack, defence, testBonus, boost, rerolls, passesTest,
                 freeAttack] = card;
    EffectTexts texts;
    const auto addAmount = [&](RollType roll, int amount, const QStringList& icons,
                               const QString& brief, const QString& sentence) {
        if (const QString number = signedNumber(amount); amount != 0) {
            texts.add({icons, number, false, roll}, brief.arg(number), sentence.arg(number));
        }
    };
    if (kind == Kind::Special) {
        addAmount(RollType::Attack, attack, {"attack"}, CardText::tr("%1 attack in one battle"),
                  //: In the effects of cards, %1 is a number with its sign, such as +2
                  CardText::tr("Play it when you attack, before the dice: %1 in that battle."));
        addAmount(
            RollType::Defence, defence, {"defence"}, CardText::tr("%1 defence in one battle"),
            CardText::tr("Play it when you are attacked, before the dice: %1 in that battle."));
    } else {
        addAmount(RollType::Attack, attack, {"attack"}, CardText::tr("%1 attack"),
                  CardText::tr("In your cabin, it gives you %1 attack."));
        addAmount(RollType::Defence, defence, {"defence"}, CardText::tr("%1 defence"),
                  CardText::tr("In your cabin, it gives you %1 defence."));
    }
    for (const Group group : allGroups) {
        //: %2 is a kind of card, such as "attack Animals"
        addAmount(RollType::Test, testBonus[group], iconsOf("test", group),
                  CardText::tr("%1 to equip %2").arg("%1", groupName(group)),
                  CardText::tr("Your tests for %2 get %1.").arg("%1", groupName(group)));
    }
    if (freeAttack) {
        texts.add(
            {{"free_attack"}}, CardText::tr("A free attack on anyone"),
            CardText::tr("Play it between actions to attack any cabin with Food, even one that "
                         "you have already attacked, unless a house rule forbids it."));
    }
    addAmount(RollType::Test, boost, {"boost"}, CardText::tr("%1 on a failed test"),
              CardText::tr("Play it after a failed roll: %1 for the rest of that test."));
    if (rerolls == 1) {
        texts.add({{"reroll"}}, CardText::tr("Failed test: roll one die again"),
                  CardText::tr("Play it after a failed roll to roll one die again."));
    } else if (rerolls > 1) {
        texts.add({{"reroll"}, "×" + QString::number(rerolls)},
                  CardText::tr("Failed test: %n single-die roll(s)", nullptr, rerolls),
                  CardText::tr("Play it after a failed roll to roll one die again. You also get %n "
                               "spare roll(s) of either die, for later in that test.",
                               nullptr, rerolls - 1));
    }
    for (const Group group : passesTest) {
        texts.add({iconsOf("pass_test", group)},
                  //: "Passes" means succeeds, not skips. %1 is a kind of card.
                  CardText::tr("Passes a test for %1").arg(groupName(group)),
                  CardText::tr("Play it after a failed roll in a test for %1: the test succeeds.")
                      .arg(groupName(group)));
    }
    addNature(texts, kind);
    texts.explanation.removeAll({});
    return texts;
}

EffectTexts effectsOf(const Weather& weather) {
    const auto& [id, bonus, cancels, forbidsHeat, forbidsAttacks, forbidsSpecials] = weather;
    EffectTexts texts;
    const auto addBonus = [&](int amount, const QString& icon, const QString& pattern) {
        if (amount != 0) {
            texts.add({{icon}, signedNumber(amount)}, pattern.arg(signedNumber(amount)));
        }
    };
    const auto addCancelled = [&](IdSet<Kind> kinds, QStringList icons, const QString& pattern) {
        for (const Kind kind : kinds) {
            icons.prepend(iconOf(kind));
        }
        if (!kinds.empty()) {
            texts.add({icons, {}, true}, pattern.arg(kindsNamed(kinds)));
        }
    };
    const auto addBan = [&](bool forbidden, const QString& icon, const QString& text) {
        if (forbidden) {
            texts.add({{icon}, {}, true}, text);
        }
    };
    using enum RollType;
    addBonus(bonus[Attack], "attack", CardText::tr("%1 to every attack"));
    addBonus(bonus[Defence], "defence", CardText::tr("%1 to every defence"));
    addBonus(bonus[Test], "test", CardText::tr("%1 to every test"));
    if (cancels[Attack] == cancels[Defence] && cancels[Defence] == cancels[Test]) {
        addCancelled(cancels[Attack], {},
                     //: %1 is a list of kinds of card, in the plural
                     CardText::tr("%1 give no bonus"));
    } else {
        addCancelled(cancels[Attack], {"attack"}, CardText::tr("%1 give no attack"));
        addCancelled(cancels[Defence], {"defence"}, CardText::tr("%1 give no defence"));
        addCancelled(cancels[Test], {"test"}, CardText::tr("%1 do not help in tests"));
    }
    addBan(forbidsHeat, "heat", CardText::tr("Heat cannot be used"));
    addBan(forbidsAttacks, "attack", CardText::tr("Nobody attacks"));
    addBan(forbidsSpecials, "special", CardText::tr("Nobody plays Specials"));
    if (texts.gist.empty()) {
        texts.gist << CardText::tr("No effect");
    }
    //: %1 is what the weather does
    texts.explanation = {
        CardText::tr("%1, for the whole round.").arg(texts.gist.join(betweenEffects))};
    return texts;
}

EffectTexts effectsOf(const Pack& pack, Subject subject) {
    return std::visit([&](auto id) { return effectsOf(pack[id]); }, subject);
}

} // namespace

QString nameOf(const io::CardPack& pack) { return isolated(pack.names.in(currentLanguage())); }

QString nameOf(const io::CardPack& pack, Subject subject) {
    return isolated(
        std::visit([&](auto id) { return pack.face(id).names.in(currentLanguage()); }, subject));
}

QString storyOf(const io::CardPack& pack, Subject subject) {
    return isolated(
        std::visit([&](auto id) { return pack.face(id).text.in(currentLanguage()); }, subject));
}

QString nameOf(Kind kind) {
    switch (kind) {
    case Kind::Animal: return CardText::tr("Animal");
    case Kind::Heat: return CardText::tr("Heat");
    case Kind::Food: return CardText::tr("Food");
    case Kind::Ally: return CardText::tr("Ally");
    case Kind::Special: return CardText::tr("Special");
    }
    Q_UNREACHABLE();
}

QString nameOf(Deck deck) {
    switch (deck) {
    case Deck::Cabin: return CardText::tr("Cabin");
    case Deck::Food: return CardText::tr("Food");
    case Deck::Special: return CardText::tr("Specials");
    }
    Q_UNREACHABLE();
}

QString nameOf(Mode mode) {
    switch (mode) {
    case Mode::Classic: return CardText::tr("Normal", "game mode");
    case Mode::IceClock: return CardText::tr("Ice Clock");
    case Mode::Greedy: return CardText::tr("Greedy!");
    }
    Q_UNREACHABLE();
}

QString sortOf(const Pack& pack, Subject subject) {
    const auto* card = std::get_if<CardId>(&subject);
    if (card == nullptr) {
        return CardText::tr("Blizzard card");
    }
    const bool attacks = pack.groups(*card).contains(Group::AttackAnimal);
    if (attacks != pack.groups(*card).contains(Group::DefenceAnimal)) {
        return attacks ? CardText::tr("Attack Animal") : CardText::tr("Defence Animal");
    }
    return nameOf(pack[*card].kind);
}

QString gistOf(const Pack& pack, Subject subject) {
    static const QRegularExpression laterAmount{R"((· \S*\d) )"}; // it stays with its words
    return effectsOf(pack, subject).gist.join(betweenEffects).replace(laterAmount, "\\1\u00a0");
}

QString explanationOf(const Pack& pack, Subject subject) {
    return effectsOf(pack, subject).explanation.join(u' ');
}

std::vector<Symbol> symbolsOf(const Pack& pack, Subject subject) {
    return effectsOf(pack, subject).symbols;
}

QString iconOf(Kind kind) { return QString::fromStdString(io::keyword(kind)); }

QString explanationOf(Mode mode) {
    switch (mode) {
    case Mode::Classic:
        return CardText::tr(
            "End a turn with six Food to win, or have the most after eight rounds.");
    case Mode::IceClock:
        return CardText::tr(
            "A shorter blizzard. The most Food at the end wins, and nobody wins early.");
    case Mode::Greedy: return CardText::tr("For big appetites: it takes more Food to win early.");
    }
    Q_UNREACHABLE();
}

QString sizeOf(const Pack& pack) {
    return QLocale{}.createSeparatedList(
        {CardText::tr("%n card(s)", nullptr, pack.box().size()),
         //: In the size of a pack: "110 cards and 8 Blizzard cards"
         CardText::tr("%n Blizzard card(s)", nullptr, pack.weather().size())});
}

QString signedNumber(int amount) {
    return (amount < 0 ? QString{QChar{0x2212}} : "+") + QString::number(std::abs(amount));
}

} // namespace nevasca::words
