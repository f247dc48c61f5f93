// Builds each surface's Scene. This is the only place that decides which hand is shown.

#include "play/game_controller.hpp"
#include "play/highlight.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"
#include "words/narration.hpp"

#include <nevasca/io/explain.hpp>

namespace nevasca::play {

using namespace rules;

Situation GameController::situation(Surface surface) const {
    const Beat* showing = playback_.beat();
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
    if (!surface && !replaying_ && !paused_) { // no hand while paused: everyone looks at a sheet
        shown = privacy_.shown();
        now.isSecret = privacy_.keepsSecrets();
        now.warns = privacy_.showsSecret() && warning_.isRunning();
        now.mayShowHand =
            privacy_.entitled() && (showing == nullptr || now.table.phase == Phase::Draw);
    }
    now.owner = shown.value_or(surface.value_or(now.spotlit()));
    const bool hasCardsAside = !surface && now.owner == table().turn && now.playsFor(now.owner);
    now.cardsAside = hasCardsAside ? static_cast<int>(aside_.size()) : 0;
    if (shown && !now.warns) {
        now.hand = playback_.state().hands[*shown];
        now.drawn = playback_.drawnThisTurn(*shown);
        for (const CardId card : std::span{aside_}.first(now.cardsAside)) {
            now.hand->remove(card);
        }
        if (const auto card = showing != nullptr ? playback_.cardJustDrawn(*shown) : std::nullopt) {
            now.hand->remove(*card); // it is still flying to the hand
        }
    }
    if (now.playsFor(table().toAct())) {
        const Intent& intent = inputs_.at(surface).intent;
        now.intent =
            now.owner == table().toAct() ? intent : Intent{.confirming = intent.confirming};
    }
    return now;
}

Scene GameController::scene(Surface surface) const {
    const Situation now = situation(surface);
    Scene scene = sceneOf(now);
    scene.decision = decision_;
    scene.isHandingOver = inputs_.at(surface).policy.isHandingOver();
    scene.admitsCommands = inputs_.at(surface).policy.admitsCommands();
    scene.pack = match_.pack;
    for (CabinScene& cabin : scene.cabins) {
        cabin.neighbour = reactions_.sceneOf(cabin.seat, now);
    }
    scene.stage = playback_.stage();
    if (scene.stage.kind == Stage::Kind::Turn && now.table.phase == Phase::Draw &&
        now.isPerson(now.table.turn)) {
        scene.stage.news = words::newsFor(now.table.turn, now.words, now.log);
    }
    if (scene.handBar.isOpen && now.isSecret) {
        scene.light = Scene::Light::Private;
        if (now.warns || !scene.hasRoll()) {
            scene.stage = curtainStage(now.words, now.owner);
        }
        if (const auto& advised = scene.handBar.advised; advised && !cardOf(*advised)) {
            scene.handBar.shortcut = {*advised, scene.handBar.note.heading,
                                      offerOf(*advised, now).icon};
        }
    } else if (scene.stage.kind != Stage::Kind::Turn) {
        scene.light = Scene::Light::Spotlight;
    }
    addUndoAndRedo(scene, now);
    scene.highlight = highlightOf(scene, now);
    if (lesson_) {
        scene.lesson = lesson_->sceneOf(scene, playback_, aside_);
        scene.highlight = scene.lesson->next;
    }
    if (exercise_) {
        scene.exercise = exercise_->sceneOf(now);
        scene.highlight =
            exercise_->isSolved() ? std::optional<Gesture>{Request::PlayOn} : std::nullopt;
        scene.handBar.hide.reset();
        if (!scene.handBar.advised) {
            scene.handBar.hint.reset(); // the exercise has a button for it
        }
    }
    if (replaying_ && match_.game.table().phase == Phase::Over) {
        for (const Seat seat : table().seats()) {
            scene.openHands.push_back(playback_.state().hands[seat]);
        }
    }
    return scene;
}

void GameController::addUndoAndRedo(Scene& scene, const Situation& now) const {
    const std::optional<Reason> obstacle =
        exercise_ ? reasonFor(Obstacle::InExercise, now) : obstacleIn(now);
    scene.undo = {.gesture = Request::Undo,
                  .label = OfferText::tr("Undo"),
                  .icon = "undo",
                  .refusal = obstacle};
    scene.redo = {.gesture = Request::Redo,
                  .label = OfferText::tr("Redo"),
                  .icon = "redo",
                  .refusal = obstacle};
    if (const auto refusal = match_.game.findUndoRefusal(); refusal && !obstacle) {
        scene.undo.refusal = {*refusal, io::explain(*refusal).cause};
    }
    if (undone_.empty() && !obstacle) {
        scene.redo.refusal = reasonFor(Obstacle::NothingToRedo, now);
    }
}

void GameController::announceHint() {
    if (const HandBarScene handBar = scene().handBar; handBar.advised) {
        emit announced(handBar.note.heading + ". " + handBar.note.text);
    }
}

void GameController::announce() {
    if (paused_) {
        return;
    }
    const Events told = log();
    const words::Wording words{match_};
    QStringList sentences;
    const std::size_t since = std::min(announced_, told.size());
    announced_ = told.size();
    for (const words::LogEntry& entry : words::narrate(words, std::span{told}.subspan(since))) {
        sentences << entry.text;
    }
    const Scene shared = scene();
    if (const auto card = shared.handBar.hand && since < told.size()
                              ? playback_.cardJustDrawn(shared.handBar.owner)
                              : std::nullopt) {
        sentences << words.name(*card);
    }
    sentences << (shared.lesson && state_ != State::Throwing ? shared.lesson->text : shared.prompt);
    if (shared.exercise) {
        sentences << shared.exercise->text;
    }
    emit announced(sentences.join(u'\n'));
}

} // namespace nevasca::play
