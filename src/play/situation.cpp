#include "play/situation.hpp"

#include "play/cabin_scene.hpp"
#include "play/call_offers.hpp"
#include "play/hand_order.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"
#include "words/hint_text.hpp"
#include "words/narration.hpp"

#include <algorithm>
#include <numeric>

namespace nevasca::play {

using namespace rules;

namespace {

QString promptToAct(const Situation& now) {
    const Table& table = now.table;
    if (now.intent.aimsFreeRaid) {
        return StageText::tr("Choose a cabin to raid.");
    }
    if (now.intent.confirming && std::holds_alternative<Draw>(*now.intent.confirming)) {
        return StageText::tr("One more card costs an action. Press again to draw it.");
    }
    if (winsByEndingTurn(table)) {
        return StageText::tr("End your turn to win!");
    }
    if (callsLastRound(table)) {
        return StageText::tr(
            "Your pantry is full: when you end your turn, this round is the last.");
    }
    if (table.actionsLeft == 0) {
        return StageText::tr("No actions left.");
    }
    std::vector<Command> legal; // listed for an empty hand, because this text is public
    listLegal(now.pack(), table, {}, legal);
    QStringList ways;
    if (std::ranges::max(table.backs[table.turn].values) > 0) {
        //: One of a list of things to do, after "You can"
        ways << StageText::tr("play a card");
    }
    const auto has = [&]<class Order>(Order) {
        return std::ranges::any_of(
            legal, [](const Command& each) { return std::holds_alternative<Order>(each); });
    };
    if (has(Draw{})) {
        //: One of a list of things to do, after "You can"
        ways << StageText::tr("draw one more");
    }
    if (has(Attack{})) {
        //: One of a list of things to do, after "You can"
        ways << StageText::tr("raid a neighbour");
    }
    if (ways.size() < 2) {
        return ways.empty() ? StageText::tr("There is nothing left to do but end your turn.")
                            : StageText::tr("You can %1.").arg(ways.front());
    }
    const QString last = ways.takeLast();
    //: %1 is one or two things to do, and %2 the last
    return StageText::tr("You can %1 or %2.").arg(ways.join(", "), last);
}

QString promptToDecide(const Situation& now) {
    const Table& table = now.table;
    const QString name = now.words.name(table.toAct());
    if (!now.intent.calledInVain.empty() && table.phase == Phase::Act) {
        return reasonFor(Obstacle::NothingFound, now).text;
    }
    switch (table.phase) {
    case Phase::Draw:
        return now.state == State::HandOver
                   ? StageText::tr("Hand over the mouse!")
                   : StageText::tr("Draw %n card(s), from any decks.", nullptr, table.drawsLeft);
    case Phase::Act: return promptToAct(now);
    case Phase::Test:
        return table.test.spareRolls > 0 ? StageText::tr("%n spare roll(s): choose a die.", nullptr,
                                                         table.test.spareRolls)
                                         : StageText::tr("What now, %1?").arg(name);
    //: To an attacker, who may be of any gender
    case Phase::Attack: return StageText::tr("Ready, %1?").arg(name);
    case Phase::Defend: return StageText::tr("%1, defend your cabin!").arg(name);
    case Phase::Over: break;
    }
    return {};
}

QString promptOf(const Situation& now) {
    switch (now.state) {
    case State::HandOver:
    case State::Deciding:
        if (now.decidesHere()) {
            return promptToDecide(now);
        }
        if (!now.phone) {
            return reasonFor(Obstacle::OnPhone, now).text;
        }
        [[fallthrough]];
    case State::Thinking: // the shared screen's stage says whose turn it is
        return now.phone ? StageText::tr("%1 is playing…").arg(now.words.name(now.table.toAct()))
                         : QString{};
    case State::Throwing:
        return StageText::tr("%1, throw the dice!").arg(now.words.name(*now.thrower));
    case State::Showing:
    case State::Paused:
    case State::Replaying:
    case State::Over: break;
    }
    return {};
}

HandBarScene::Note noteOf(const Intent::Hint& hint, const Situation& now) {
    if (!hint.coaching) {
        return {HintText::tr("Thinking…")};
    }
    if (hint.showsBestMoves) {
        return {HintText::tr("Your chance to win"),
                words::bestMovesIn(hint.coaching->ranking, now.words).join(u'\n')};
    }
    const Command& move = hint.coaching->reason.move;
    return {std::holds_alternative<Pass>(move) ? offerOf(move, now).label : now.words.command(move),
            words::sentenceFor(hint.coaching->reason, now.words)};
}

HandBarScene::Note noteOf(const Situation& now) {
    if (now.hand && now.intent.hint) {
        return noteOf(*now.intent.hint, now);
    }
    // The shared screen has the news on its stage.
    const bool isTheirTurn = now.phone == now.table.turn && now.table.phase == Phase::Draw;
    const QString news =
        isTheirTurn ? words::newsFor(now.owner, now.words, now.log).join(u'\n') : QString{};
    return {news.isEmpty() ? QString{} : words::newsHeading(now.table), news};
}

/// A secret hand is measured by its backs, which everyone may count.
bool isLargeHand(const Situation& now) {
    constexpr int mostInOneRow = 11;
    const auto& backs = now.table.backs[now.owner].values;
    const int places = now.hand && !now.isSecret ? now.hand->types().size()
                                                 : std::accumulate(backs.begin(), backs.end(), 0);
    return places > mostInOneRow;
}

HandBarScene handBarOf(const Situation& now) {
    HandBarScene handBar{now.owner, now.words.name(now.owner)};
    handBar.isOpen = now.hand || now.warns;
    handBar.isLarge = handBar.isOpen && isLargeHand(now);
    handBar.holdToLook = !now.phone && now.company.secrecyOf(now.owner) == io::Secrecy::HoldToLook;
    handBar.setsAside = maySetAside(now);
    handBar.backs = backsIn(now);
    if (now.hand) {
        handBar.hand.emplace();
        for (const CardId card : inHandOrder(*now.hand, now.pack())) {
            handBar.hand->push_back(handCardOf(card, now));
        }
        handBar.picked = now.intent.picked;
    }
    if (handBar.setsAside && now.cardsAside > 0) {
        //: Return the cards that were set aside to the hand. The button is narrow.
        handBar.takeBack = {Request::TakeBack, OfferText::tr("Take back"), "undo"};
    }
    if (handBar.isOpen && !now.phone && !now.company.hasOnePerson()) {
        //: Hide your hand. The button is narrow.
        handBar.hide = {Request::HideHand, OfferText::tr("Hide"), "hide"};
    } else if (!handBar.isOpen && now.mayShowHand) {
        handBar.show = {Request::ShowHand, OfferText::tr("Show my hand"), "look",
                        handBar.holdToLook ? OfferText::tr("Hold this, Shift or H") : QString{}};
    }
    handBar.note = noteOf(now);
    if (now.company.hintsFor(now.owner) && now.playsFor(now.owner) && !now.isOver()) {
        handBar.hint = {.gesture = Request::Hint,
                        .label = OfferText::tr("Hint"),
                        .icon = "hint",
                        .refusal = obstacleIn(now)};
        if (!handBar.hint->refusal && (!now.hand || now.owner != now.table.toAct())) {
            handBar.hint->refusal = reasonFor(Obstacle::HandHidden, now);
        }
        if (now.hand && now.intent.hint && now.intent.hint->coaching) {
            handBar.advised = now.intent.hint->coaching->reason.move;
            if (!now.intent.hint->showsBestMoves) {
                //: Asks for the best moves behind a hint. The button is narrow.
                handBar.hint = {Request::Why, HintText::tr("Why?"), "hint"};
            }
        }
    }
    return handBar;
}

DeckScene deckSceneOf(Deck deck, const Situation& now) {
    DeckScene scene{deck, now.table.deckSizes[deck], offerOf(Draw{deck}, now)};
    if (const std::optional<CardId> top = now.table.topDiscards[deck]) {
        scene.discards = {.card = *top,
                          .meaning = TableText::tr("Click to look through these discards."),
                          .copies = now.table.discards.count(now.pack().cards(deck))};
    }
    return scene;
}

} // namespace

Scene sceneOf(const Situation& situation) {
    Scene scene;
    scene.state = situation.state;
    scene.table = situation.table;
    for (Seat seat = 0; seat < situation.table.players; ++seat) {
        scene.cabins.push_back(cabinSceneOf(seat, situation));
    }
    for (const Deck deck : allDecks) {
        scene.decks.push_back(deckSceneOf(deck, situation));
    }
    scene.prompt = promptOf(situation);
    scene.choices = callsIn(situation);
    std::ranges::move(choicesIn(situation), std::back_inserter(scene.choices));
    if (scene.find(Request::Throw) != nullptr) {
        scene.thrower = situation.thrower;
    }
    for (const int die : {0, 1}) {
        if (Offer spare = offerOf(Reroll{die}, situation); !spare.refusal) {
            scene.spareRolls.push_back(std::move(spare));
        }
    }
    scene.handBar = handBarOf(situation);
    return scene;
}

} // namespace nevasca::play
