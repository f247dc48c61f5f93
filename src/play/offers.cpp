#include "play/offers.hpp"

#include "play/call_offers.hpp"
#include "play/calls.hpp"
#include "words/contexts.hpp"

#include <nevasca/io/explain.hpp>

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

std::optional<Reason> refusalOf(const Command& command, const Situation& now) {
    if (auto obstacle = obstacleIn(now)) {
        return obstacle;
    }
    if (now.state == State::HandOver) {
        return reasonFor(Obstacle::HandOver, now);
    }
    const bool needsCard = cardOf(command).has_value();
    if (needsCard && now.owner != now.table.toAct()) {
        return reasonFor(Obstacle::OtherSeat, now);
    }
    const auto refusal =
        findRefusal(now.pack(), now.table, needsCard ? *now.hand : Pile{}, command);
    return refusal ? std::optional{Reason{*refusal, io::explain(*refusal).cause}} : std::nullopt;
}

/// For a Special that adds to a failed test, or passes it.
QString verdictOn(CardId special, bool succeeds, const Situation& now) {
    if (succeeds) {
        //: A tag on a card: playing it makes the failed test succeed
        return OfferText::tr("succeeds");
    }
    const bool adds = amountOf(now.pack()[special], RollType::Test) > 0;
    if (adds && !answerTo({Call::Save}, now.pack(), now.table, *now.hand).empty() &&
        rescuesIn(now.pack(), now.table, *now.hand).added >= testShortfall(now.pack(), now.table)) {
        //: A tag on a card: with other cards of the hand, it makes the failed test succeed
        return OfferText::tr("together");
    }
    //: A tag on a card: the test would still fail
    return OfferText::tr("not enough");
}

void addChance(Offer& offer, const Command& command, const Situation& now) {
    const std::optional<double> odds = chanceOf(command, now.pack(), now.table);
    if (!odds) {
        return;
    }
    offer.odds = *odds;
    const auto* special = std::get_if<Play>(&command);
    offer.chance = special != nullptr && now.table.phase == Phase::Test
                       ? verdictOn(special->card, *odds == 1, now)
                       : words::percent(*odds);
}

bool isDefenderNext(const Situation& now) {
    return now.table.phase == Phase::Attack &&
           isAskedForSpecials(now.pack(), now.table, now.table.defender);
}

bool awaitsThrowHere(const Situation& now) {
    return now.state == State::Throwing && (!now.phone || now.phone == now.thrower);
}

/// Gives an offer its words, its icon and its targets.
class Describer {
public:
    Describer(Offer& offer, const Situation& now) : offer_(offer), now_(now), table_(now.table) {}

    void operator()(const Draw& draw) const {
        const PerDeck<QString> contents{
            {OfferText::tr("Animals, Heat and Allies."),
             OfferText::tr("Dishes: each one in your cabin is a point."),
             OfferText::tr("Tricks for tests and battles.")}};
        say("draw", words::nameOf(draw.deck), contents[draw.deck]);
        if (!offer_.refusal && table_.phase != Phase::Draw) {
            offer_.detail += u' ' + OfferText::tr("Drawing now costs an action.");
        }
        if (!offer_.refusal && table_.deckSizes[draw.deck] == 0) {
            offer_.detail += u' ' + OfferText::tr("Drawing shuffles the discards into a new deck.");
        }
        offer_.takesBursts = now_.drawing && mayChoose(table_, draw.deck);
    }
    void operator()(const Equip& equip) const {
        say("equip", OfferText::tr("Equip"), oddsOfTest(offer_.chance, equip.card, now_));
        aimAtTable();
    }
    void operator()(const Store& /*store*/) const {
        say("store", OfferText::tr("Store three"), OfferText::tr("One Food, with no test"));
        aimAtTable();
    }
    void operator()(const Summon& /*summon*/) const {
        say("summon", OfferText::tr("Summon"), OfferText::tr("No test"));
        aimAtTable();
    }
    void operator()(const Replace& replace) const {
        //: Swap an Ally in the cabin, whose name is on the next line
        say("replace", OfferText::tr("Replace"), now_.words.name(replace.old));
        aimAtTable();
        offer_.targets.push_back({Spot::Cabin, table_.turn, replace.old});
    }
    void operator()(const Attack& attack) const { raid("attack", attack.target); }
    void operator()(const PlayOnSeat& play) const {
        raid("free_attack", play.target);
        offer_.targets = {{Spot::Cabin, play.target}};
    }
    void operator()(const Play& /*play*/) const {
        //: Play a card
        say("play", OfferText::tr("Play"), table_.inBattle() ? battleOdds() : offer_.chance);
        aimAtTable();
    }
    void operator()(const PlayOnDie& play) const {
        (*this)(Reroll{play.die});
        offer_.targets = {{Spot::Die, play.die}};
    }
    void operator()(const Reroll& reroll) const {
        //: %1 is the number that the die shows now
        say("reroll", OfferText::tr("Roll the %1 again").arg(table_.test.dice[reroll.die]),
            offer_.chance);
    }
    void operator()(FlipHeat flip) const {
        //: %1 is a chance, and %n how many Heat cards are still face up
        say("heat", now_.words.command(flip),
            OfferText::tr("%1 · %n left", nullptr, table_.cabins[table_.turn].readyHeat())
                .arg(offer_.chance));
    }
    void operator()(Retry retry) const {
        //: %1 is a chance
        say("retry", now_.words.command(retry),
            OfferText::tr("%1 · costs an action").arg(offer_.chance));
    }
    void operator()(GiveUp giveUp) const {
        say("give_up", now_.words.command(giveUp), OfferText::tr("The card is lost"));
    }
    void operator()(Pass pass) const {
        if (table_.phase == Phase::Defend) {
            //: The defender plays no Special
            say("forbidden", OfferText::tr("No Rune"), battleOdds());
        } else if (isDefenderNext(now_)) {
            //: The attacker is ready, and it is the defender's say
            say("attack", OfferText::tr("Charge!"), battleOdds());
        } else {
            say("throw", now_.words.command(pass), battleOdds());
        }
    }
    void operator()(EndTurn end) const {
        const bool confirms = now_.intent.confirming == Command{end};
        const int left = winsByEndingTurn(table_) ? 0 : table_.actionsLeft;
        //: End the turn, though actions are left
        say("end_turn", confirms ? OfferText::tr("Really end?") : now_.words.command(end),
            left > 0 ? OfferText::tr("%n action(s) left", nullptr, left) : QString{});
    }

private:
    void say(const QString& icon, const QString& label, const QString& detail) const {
        offer_.icon = icon;
        offer_.label = label;
        offer_.detail = detail;
    }
    void raid(const QString& icon, Seat target) const {
        say(icon, now_.words.command(Attack{target}), battleOdds());
    }
    QString battleOdds() const {
        //: %1 is a chance
        return (table_.phase == Phase::Defend ? OfferText::tr("%1 to keep the Food")
                                              //: %1 is a chance
                                              : OfferText::tr("%1 to steal"))
            .arg(offer_.chance);
    }
    void aimAtTable() const { offer_.targets = {{Spot::Stage}}; }

    Offer& offer_;
    const Situation& now_;
    const Table& table_;
};

} // namespace

Reason reasonFor(Obstacle obstacle, const Situation& situation) {
    const QString decider = situation.words.name(situation.table.toAct());
    switch (obstacle) {
    case Obstacle::Replaying: return {obstacle, OfferText::tr("This is a replay.")};
    case Obstacle::Showing: return {obstacle, OfferText::tr("First let the last move play out.")};
    case Obstacle::OtherSeat: return {obstacle, OfferText::tr("%1 decides now.").arg(decider)};
    case Obstacle::OnPhone:
        return {obstacle, OfferText::tr("%1 is playing on a phone.").arg(decider)};
    case Obstacle::HandOver:
        return {obstacle,
                OfferText::tr("First %1 takes the mouse and asks to see the cards.").arg(decider)};
    case Obstacle::HandHidden:
        return {obstacle, OfferText::tr("A hint is as secret as your hand: show your hand first.")};
    case Obstacle::NothingFound:
        return {obstacle, OfferText::tr("No card can do that now, and none was spent.")};
    case Obstacle::InExercise:
        return {obstacle, OfferText::tr("Find a move here first, or play on.")};
    case Obstacle::NothingToRedo: return {obstacle, OfferText::tr("Nothing has been undone.")};
    }
    Q_UNREACHABLE();
}

std::optional<Reason> obstacleIn(const Situation& situation) {
    if (situation.replaying) {
        return reasonFor(Obstacle::Replaying, situation);
    }
    if (situation.isOver()) {
        return Reason{Refusal::GameOver, io::explain(Refusal::GameOver).cause};
    }
    if (situation.decidesHere()) {
        return std::nullopt;
    }
    if (situation.state == State::Showing || situation.state == State::Throwing) {
        return reasonFor(Obstacle::Showing, situation);
    }
    const bool onPhone = !situation.phone && situation.phones.contains(situation.table.toAct());
    return reasonFor(onPhone ? Obstacle::OnPhone : Obstacle::OtherSeat, situation);
}

Offer offerOf(const Command& command, const Situation& situation) {
    Offer offer{.gesture = command, .refusal = refusalOf(command, situation)};
    if (!offer.refusal) {
        addChance(offer, command, situation);
    }
    std::visit(Describer{offer, situation}, command);
    if (offer.refusal && !std::holds_alternative<Draw>(command)) {
        offer.detail.clear(); // a refused command has no odds to show
    }
    return offer;
}

std::vector<Offer> choicesIn(const Situation& situation) {
    const Table& table = situation.table;
    if (awaitsThrowHere(situation)) {
        return {{Request::Throw, OfferText::tr("Throw the dice"), "throw"}};
    }
    if (situation.state == State::Over && !situation.phone) {
        return {{Request::Results, OfferText::tr("Results"), "crown"}};
    }
    std::vector<Offer> choices;
    const auto add = [&](const Command& command) {
        choices.push_back(offerOf(command, situation));
    };
    switch (situation.decidesHere() ? table.phase : Phase::Over) {
    case Phase::Act: add(EndTurn{}); break;
    case Phase::Test:
        add(FlipHeat{});
        add(Retry{});
        add(GiveUp{});
        break;
    case Phase::Attack:
    case Phase::Defend: add(Pass{}); break;
    case Phase::Draw:
    case Phase::Over: break;
    }
    return choices;
}

QString oddsOfTest(const QString& chance, CardId card, const Situation& situation) {
    const int needed = testDifficulty(situation.pack(), situation.table, card);
    //: %1 is a chance, and %2 the total that the test needs
    return OfferText::tr("%1 to reach %2").arg(chance, QString::number(needed));
}

HandCard handCardOf(CardId card, const Situation& situation) {
    constexpr int mostAside = 5;
    HandCard held{card, situation.hand->count(card), {Pick{card}, situation.words.name(card)}};
    held.isNew = situation.drawn.count(card) > 0;
    std::optional<Offer> refused;
    for (const Command& command : usesOf(situation.pack(), situation.table, card)) {
        Offer use = offerOf(command, situation);
        if (use.refusal) {
            refused = refused.value_or(use);
        } else if (std::holds_alternative<Store>(command)) {
            held.uses.insert(held.uses.begin(), use);
            //: A tag on a card: three of this dish can be stored
            held.pick.chance = OfferText::tr("store");
        } else {
            held.uses.push_back(use);
        }
    }
    if (held.uses.empty()) {
        held.pick.refusal = refused->refusal;
        held.isUseless = std::holds_alternative<Refusal>(refused->refusal->cause) &&
                         situation.table.phase != Phase::Draw;
    } else if (held.pick.chance.isEmpty()) {
        held.pick.chance = std::ranges::max(held.uses, {}, &Offer::odds).chance;
    }
    if (maySetAside(situation) && situation.pack().deck(card) == Deck::Cabin &&
        situation.cardsAside < mostAside) {
        if (held.uses.empty()) {
            held.uses.push_back(*refused); // its button says why not
        }
        held.uses.push_back({.gesture = SetAside{card},
                             .label = OfferText::tr("Set aside"),
                             .icon = "hide",
                             .detail = OfferText::tr("face down, for later"),
                             .refusal = obstacleIn(situation)});
        held.pick.refusal = held.uses.back().refusal;
    }
    return held;
}

} // namespace nevasca::play
