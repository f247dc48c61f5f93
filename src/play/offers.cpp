#include "play/offers.hpp"

#include "words/contexts.hpp"

#include <nevasca/io/explain.hpp>
#include <nevasca/rules/odds.hpp>

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

std::optional<Reason> refusalOf(const Command& command, const Situation& now) {
    if (auto obstacle = obstacleIn(now)) {
        return obstacle;
    }
    if (now.state == State::HandOver && now.table.phase == Phase::Draw) {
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

QString chanceOf(const Command& command, const Situation& now) {
    const std::optional<Odds> odds = oddsOf(now.pack(), now.table, command);
    if (odds && now.table.phase == Phase::Test && std::holds_alternative<Play>(command)) {
        //: A tag on a card: playing it makes the failed test succeed
        return odds->certain() ? OfferText::tr("succeeds")
                               //: A tag on a card: the test would still fail
                               : OfferText::tr("not enough");
    }
    return odds ? words::percent(odds->probability()) : QString{};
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
        offer_.takesBursts = now_.drawing;
        offer_.standsOut = now_.drawing && mayChoose(table_, draw.deck);
    }
    void operator()(const Equip& equip) const {
        say("equip", OfferText::tr("Equip"),
            //: %1 is a chance, and %2 the total that the test needs
            OfferText::tr("%1 to reach %2")
                .arg(offer_.chance,
                     QString::number(testDifficulty(now_.pack(), table_, equip.card))));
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
        say("reroll",
            reroll.die == 0 ? OfferText::tr("Roll the left die")
                            : OfferText::tr("Roll the right die"),
            offer_.chance);
    }
    void operator()(FlipHeat flip) const {
        //: %1 is a chance, and %n how many Heat cards are still face up
        say("heat", now_.words.command(flip),
            OfferText::tr("%1 · %n left", nullptr, table_.cabins[table_.turn].readyHeat())
                .arg(offer_.chance));
        offer_.standsOut = true;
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
        if (isDefenderNext(now_)) {
            //: The attacker is ready, and it is the defender's say
            say("attack", OfferText::tr("Charge!"), battleOdds());
        } else {
            say("throw", now_.words.command(pass), battleOdds());
        }
        offer_.standsOut = true;
    }
    void operator()(EndTurn end) const {
        const bool confirms = now_.intent.confirmsEnd;
        const int left = hasReachedTarget(table_) ? 0 : table_.actionsLeft;
        //: End the turn, though actions are left
        say("end_turn", confirms ? OfferText::tr("Really end?") : now_.words.command(end),
            left > 0 ? OfferText::tr("%n action(s) left", nullptr, left) : QString{});
        offer_.standsOut = confirms || left == 0;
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
        offer.chance = chanceOf(command, situation);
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
        return {{.gesture = Request::Throw,
                 .label = OfferText::tr("Throw the dice"),
                 .icon = "throw",
                 .standsOut = true}};
    }
    if (situation.state == State::Over && !situation.phone) {
        return {{.gesture = Request::Results,
                 .label = OfferText::tr("Results"),
                 .icon = "crown",
                 .standsOut = true}};
    }
    std::vector<Offer> choices;
    const auto add = [&](const Command& command) {
        choices.push_back(offerOf(command, situation));
    };
    switch (situation.decidesHere() ? table.phase : Phase::Over) {
    case Phase::Act:
        for (Seat seat = 0; seat < table.players; ++seat) {
            if (table.areNeighbours(table.turn, seat)) {
                add(Attack{seat});
            }
        }
        add(EndTurn{});
        break;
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

std::optional<Seat> throwerIn(const Situation& situation) {
    if (awaitsThrowHere(situation)) {
        return situation.thrower;
    }
    const bool passThrows =
        situation.decidesHere() && situation.table.inBattle() && !isDefenderNext(situation);
    return passThrows ? std::optional{situation.table.toAct()} : std::nullopt;
}

std::vector<Offer> rescueOffersIn(const std::vector<HandCard>& hand, const Situation& situation) {
    std::vector<Offer> rescues;
    const auto oddsFor = [&](const Offer& use) {
        const std::optional<Odds> odds =
            oddsOf(situation.pack(), situation.table, std::get<Command>(use.gesture));
        return odds ? odds->probability() : 0;
    };
    for (const HandCard& held : hand) {
        if (!held.uses.empty() && situation.table.phase != Phase::Act) {
            Offer& best = rescues.emplace_back(std::ranges::max(held.uses, {}, oddsFor));
            if (held.uses.size() > 1) {
                best.detail = best.label + " · " + best.detail;
            }
            best.label = held.pick.label;
        }
    }
    return rescues;
}

HandCard handCardOf(CardId card, const Situation& situation) {
    HandCard held{card, situation.hand->count(card), {Pick{card}, situation.words.name(card)}};
    if (held.copies == 0) {
        return {};
    }
    std::optional<Reason> refusal;
    for (const Command& command : usesOf(situation.pack(), situation.table, card)) {
        if (Offer use = offerOf(command, situation); !use.refusal) {
            use.standsOut = true;
            held.uses.push_back(std::move(use));
        } else if (!refusal) {
            refusal = use.refusal;
        }
    }
    held.pick.standsOut = !held.uses.empty();
    if (held.uses.empty()) {
        held.pick.refusal = refusal;
    } else if (held.uses.back().gesture == Gesture{Store{card}}) {
        //: A tag on a card: three of this dish can be stored
        held.pick.chance = OfferText::tr("store");
    } else if (held.uses.size() == 1) {
        held.pick.chance = held.uses.front().chance;
    }
    return held;
}

} // namespace nevasca::play
