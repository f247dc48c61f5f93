#include "play/situation.hpp"

#include "play/cabin_scene.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"
#include "words/hint_text.hpp"
#include "words/narration.hpp"

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

QString promptToAct(const Situation& now) {
    const Table& table = now.table;
    if (hasReachedTarget(table)) {
        return StageText::tr("Your pantry is full: end your turn to win!");
    }
    if (callsLastRound(table)) {
        return StageText::tr(
            "Your pantry is full: when you end your turn, this round is the last.");
    }
    if (table.actionsLeft == 0) {
        return StageText::tr("No actions left. End your turn when you are ready.");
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
    switch (table.phase) {
    case Phase::Draw:
        return now.state == State::HandOver
                   ? StageText::tr("Pass the mouse to %1.").arg(name)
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
        if (!now.phone || now.decidesHere()) {
            return promptToDecide(now);
        }
        [[fallthrough]];
    case State::Thinking:
        return StageText::tr("%1 is playing…").arg(now.words.name(now.table.toAct()));
    case State::Throwing:
        return StageText::tr("%1, throw the dice!").arg(now.words.name(*now.thrower));
    case State::Showing:
    case State::Paused:
    case State::Replaying:
    case State::Over: break;
    }
    return {};
}

HandBarScene::Note coverOf(const Situation& now) {
    const QString name = now.words.name(now.owner);
    if (now.isOver()) {
        return {TableText::tr("The game is over"),
                TableText::tr("The replay shows everyone's cards.")};
    }
    if (now.state == State::Throwing) {
        return {promptOf(now), now.phones.contains(*now.thrower)
                                   ? TableText::tr("Throw on your phone, or let anyone click here.")
                                   : TableText::tr("Click here or on the dice, or press R.")};
    }
    if (!now.playsFor(now.owner)) {
        return {now.phones.contains(now.owner) ? TableText::tr("%1 is playing on a phone").arg(name)
                                               : TableText::tr("%1 is playing…").arg(name)};
    }
    if (now.state == State::Showing && !now.drawing && now.table.phase != Phase::Draw) {
        return {TableText::tr("Everyone, look!")};
    }
    const QString how =
        now.company.secrecyOf(now.owner) == io::Secrecy::HoldToLook
            ? TableText::tr("Hold Shift, H or the right mouse button to see your cards.")
            : TableText::tr("Click here, or right-click anywhere. Everyone else, look away.");
    if (now.table.phase == Phase::Defend) {
        return {TableText::tr("%1, you are under attack!").arg(name), how};
    }
    if (now.table.phase == Phase::Draw) {
        return {TableText::tr("%1, it's your turn!").arg(name), how};
    }
    return {(now.state == State::HandOver ? TableText::tr("Pass the mouse to %1")
                                          : TableText::tr("%1's cards are face down"))
                .arg(name),
            how};
}

HandBarScene::Note noteOf(const Intent::Hint& hint, const Situation& now) {
    if (!hint.coaching) {
        return {HintText::tr("Thinking…")};
    }
    const Command& move = hint.coaching->reason.move;
    return {std::holds_alternative<Pass>(move) ? offerOf(move, now).label : now.words.command(move),
            words::hintFor(*hint.coaching, now.words, now.table)};
}

HandBarScene::Note noteOf(const Situation& now, const std::optional<std::vector<HandCard>>& hand) {
    if (hand && now.intent.hint) {
        return noteOf(*now.intent.hint, now);
    }
    if (hand && now.decidesHere() && now.owner == now.table.toAct() &&
        (now.table.phase == Phase::Test || now.table.inBattle())) {
        const bool helps =
            std::ranges::any_of(*hand, [](const HandCard& card) { return !card.uses.empty(); });
        return {helps ? TableText::tr("You can play a Special")
                      : TableText::tr("None of your cards helps here")};
    }
    // The shared screen has the news on its stage.
    const bool isTheirTurn = now.phone == now.table.turn && !now.isOver();
    const QString news =
        isTheirTurn ? words::newsFor(now.owner, now.words, now.log).join(u'\n') : QString{};
    return {news.isEmpty() ? QString{} : words::newsHeading(now.table), news};
}

HandBarScene handBarOf(const Situation& now) {
    HandBarScene handBar{now.owner, now.words.name(now.owner)};
    handBar.holdToLook = !now.phone && now.company.secrecyOf(now.owner) == io::Secrecy::HoldToLook;
    if (now.hand) {
        handBar.hand.emplace();
        for (const CardId card : now.handOrder) {
            handBar.hand->push_back(handCardOf(card, now));
        }
        handBar.picked = now.intent.picked;
        handBar.rescues =
            handBar.picked ? std::vector<Offer>{} : rescueOffersIn(*handBar.hand, now);
        if (!now.phone) {
            //: Hide your hand. The button is narrow.
            handBar.hide = {Request::HideHand, OfferText::tr("Hide"), "hide"};
        }
    } else {
        handBar.cover = coverOf(now);
        if (now.state == State::Throwing) {
            handBar.coverOffer = choicesIn(now).front();
        } else if (now.mayShowHand) {
            handBar.coverOffer = {.gesture = Request::ShowHand,
                                  .label = OfferText::tr("Show my hand"),
                                  .icon = "look",
                                  .standsOut = true};
        }
    }
    handBar.note = noteOf(now, handBar.hand);
    if (now.company.hintsFor(now.owner) && now.playsFor(now.owner) && !now.isOver()) {
        handBar.hint = {.gesture = Request::Hint,
                        .label = OfferText::tr("Hint"),
                        .icon = "hint",
                        .refusal = obstacleIn(now)};
        if (!handBar.hint->refusal && (!now.hand || now.owner != now.table.toAct())) {
            handBar.hint->refusal = reasonFor(Obstacle::HandHidden, now);
        }
        if (now.hand && now.intent.hint && now.intent.hint->coaching) {
            const bots::Coaching& coaching = *now.intent.hint->coaching;
            handBar.advised = coaching.reason.move;
            //: Under "Hint", with little room. %1 is the chance of winning the whole game.
            handBar.hint->detail =
                HintText::tr("%1 to win").arg(words::percent(coaching.winChance));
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
    scene.choices = choicesIn(situation);
    scene.thrower = throwerIn(situation);
    for (const int die : {0, 1}) {
        if (Offer spare = offerOf(Reroll{die}, situation); !spare.refusal) {
            scene.spareRolls.push_back(std::move(spare));
        }
    }
    scene.handBar = handBarOf(situation);
    return scene;
}

} // namespace nevasca::play
