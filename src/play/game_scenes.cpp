// What the GameController tells each surface. Only here is a hand chosen to be shown.

#include "play/game_controller.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"
#include "words/narration.hpp"

#include <nevasca/io/explain.hpp>

namespace nevasca::play {

using namespace rules;

Events GameController::log() const {
    const std::size_t told =
        beat() != nullptr ? beat()->told : match_.game.history()[moment_].events;
    return seenBy(std::nullopt, match_.game.events().first(told));
}

std::optional<CardId> GameController::cardJustDrawn(Seat seat) const {
    const auto history = match_.game.history();
    for (std::size_t index = history[moment_ > 0 ? moment_ - 1 : 0].events;
         index < history[moment_].events; ++index) {
        if (const auto* drew = std::get_if<Drew>(&match_.game.events()[index]);
            drew != nullptr && drew->seat == seat) {
            return drew->card;
        }
    }
    return std::nullopt;
}

Situation GameController::situation(Surface surface) const {
    const Beat* showing = beat();
    Situation now{words::Wording{match_},
                  match_.company,
                  phones_,
                  surface,
                  state_,
                  replaying_,
                  showing != nullptr ? showing->table : table(),
                  log()};
    now.thrower = showing != nullptr ? showing->thrower : std::nullopt;
    const bool drawsGoOn =
        state_ == State::Deciding || (state_ == State::Showing && lastDecider_ == table().toAct());
    now.drawing = table().phase == Phase::Draw && drawsGoOn && now.playsFor(table().toAct());

    std::optional<Seat> shown = surface && phones_.contains(*surface) ? surface : std::nullopt;
    if (!surface && !replaying_ && !paused_) { // what lies over the table invites everyone to look
        shown = privacy_.shown();
        now.mayShowHand =
            privacy_.entitled() && (showing == nullptr || now.table.phase == Phase::Draw);
    }
    now.owner = shown.value_or(surface.value_or(now.spotlit()));
    if (shown) {
        now.hand = match_.game.history()[moment_].state.hands[*shown];
        now.handOrder = handOrders_[*shown];
        if (const auto card = showing != nullptr ? cardJustDrawn(*shown) : std::nullopt) {
            now.hand->remove(*card); // it is still in the air
        }
    }
    if (now.playsFor(table().toAct())) {
        now.intent =
            now.owner == table().toAct() ? intent_ : Intent{.confirmsEnd = intent_.confirmsEnd};
    }
    return now;
}

Scene GameController::scene(Surface surface) const {
    const Situation now = situation(surface);
    Scene scene = sceneOf(now);
    scene.decision = decision_;
    scene.guarded = !surface && guard_.isUp() && now.state != State::Over;
    scene.pack = match_.pack;
    for (CabinScene& cabin : scene.cabins) {
        cabin.neighbour = reactions_.sceneOf(cabin.seat, now);
    }
    scene.stage = beat() != nullptr ? beat()->stage : show_.closing;
    if (scene.stage.kind == Stage::Kind::Turn && now.isPerson(scene.stage.sides.front().seat)) {
        scene.stage.news = words::newsFor(scene.stage.sides.front().seat, now.words, now.log);
    }
    if (!surface && now.hand && privacy_.keepsSecrets()) {
        scene.light = Scene::Light::Private;
        if (const auto& advised = scene.strip.advised; advised && !cardOf(*advised)) {
            scene.strip.shortcut = {.action = *advised,
                                    .label = scene.strip.note.heading,
                                    .icon = offerOf(*advised, now).icon,
                                    .standsOut = true};
        }
    } else if (scene.stage.kind != Stage::Kind::Turn) {
        scene.light = Scene::Light::Spotlight;
    }

    std::optional<Reason> obstacle = obstacleIn(now);
    if (!obstacle && state_ == State::HandOver) {
        obstacle = reasonFor(Obstacle::HandOver, now);
    }
    scene.undo = {.action = Request::Undo,
                  .label = OfferText::tr("Undo"),
                  .icon = "undo",
                  .refusal = obstacle};
    scene.redo = {.action = Request::Redo,
                  .label = OfferText::tr("Redo"),
                  .icon = "redo",
                  .refusal = obstacle};
    if (const auto refusal = match_.game.findUndoRefusal(); refusal && !obstacle) {
        scene.undo.refusal = {*refusal, io::explain(*refusal).cause};
    }
    if (undone_.empty() && !obstacle) {
        scene.redo.refusal = reasonFor(Obstacle::NothingToRedo, now);
    }

    if (!script_.empty()) {
        // The coach does not run ahead of the dice.
        const std::size_t done = std::min(momentShown() - firstMoment_, script_.size() - 1);
        scene.lesson = {script_[done].text,
                        static_cast<double>(done) / static_cast<double>(script_.size()),
                        scene.nextToward(
                            script_[std::min(moment_ - firstMoment_, script_.size() - 1)].command)};
    }
    for (Seat seat = 0;
         replaying_ && match_.game.table().phase == Phase::Over && seat < table().players; ++seat) {
        scene.openHands.push_back(match_.game.history()[moment_].state.hands[seat]);
    }
    return scene;
}

void GameController::announce() {
    if (paused_) {
        return;
    }
    const Events told = log();
    const words::Wording words{match_};
    QStringList sentences;
    const std::size_t since = std::min(std::exchange(announced_, told.size()), told.size());
    for (const words::LogEntry& entry : words::narrate(words, std::span{told}.subspan(since))) {
        sentences << entry.text;
    }
    const Scene shared = scene();
    if (const auto card = shared.strip.hand && since < told.size()
                              ? cardJustDrawn(shared.strip.owner)
                              : std::nullopt) {
        sentences << words.name(*card);
    }
    sentences << (shared.lesson && state_ != State::Throwing ? shared.lesson->text : shared.prompt);
    emit announced(sentences.join(u'\n'));
}

} // namespace nevasca::play
