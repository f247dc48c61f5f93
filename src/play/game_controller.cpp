// The flow of a game: what each gesture does, and which state follows. See also game_scenes.cpp.

#include "play/game_controller.hpp"

#include "play/calls.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

/// What a dropped card means: its only use that belongs there, or else a look at its uses.
Gesture resolve(const Drop& drop, const Scene& scene) {
    for (const Spot& spot : {drop.spot, Spot{drop.spot.area, drop.spot.index}, Spot{Spot::Stage}}) {
        std::vector<const Offer*> uses = scene.offers();
        std::erase_if(uses, [&](const Offer* use) {
            return std::ranges::count(use->targets, spot) == 0 ||
                   cardOf(std::get<Command>(use->gesture)) != drop.card;
        });
        if (uses.size() == 1) {
            return uses.front()->gesture;
        }
    }
    return scene.handBar.picked == drop.card ? Gesture{drop} : Gesture{Pick{drop.card}};
}

} // namespace

GameController::GameController(io::Match match, Start start, Clock& clock,
                               std::optional<int> chapter)
    : match_(std::move(match)), lesson_(chapter), replaying_(start == Start::Replay),
      look_(clock, [this] { endLook(); }),
      computer_(clock, [this](const QString& why) { emit failed(why); }),
      reactions_(clock, [this] { emit changed(); }), beatTimer_(clock), warning_(clock) {
    const auto addSurface = [&](Surface surface) {
        inputs_.emplace(surface, Inputs{{clock, [this] { emit changed(); }}});
    };
    addSurface({});
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        addSurface(seat);
    }
    announced_ = start == Start::NewGame ? 0 : match_.game.events().size();
    const bool showsLastMove =
        start == Start::NewGame || (start == Start::SavedGame && match_.awaitsThrow);
    arriveAt(match_.game.history().size() - 1, showsLastMove ? 1 : 0);
}

State GameController::deriveState() const {
    if (paused_) {
        return State::Paused;
    }
    if (const Beat* now = playback_.beat()) {
        const bool waits =
            now->thrower && isPerson(*now->thrower) && !pace_.diceRollThemselves && !replaying_;
        return waits ? State::Throwing : State::Showing;
    }
    if (replaying_) {
        return State::Replaying;
    }
    if (table().phase == Phase::Over || (lesson_ && !scripted())) {
        return State::Over;
    }
    if (!isPerson(table().toAct())) {
        return State::Thinking;
    }
    return privacy_.awaitsPlayer() ? State::HandOver : State::Deciding;
}

bool GameController::act(const Gesture& gesture, Surface surface) {
    if (state_ == State::Paused || (state_ == State::Showing && !interruptShow(gesture, surface))) {
        return false;
    }
    if (gesture == Gesture{Request::PutBack}) {
        return putBack(surface);
    }
    const Scene offered = scene(surface);
    const auto* drop = std::get_if<Drop>(&gesture);
    const Gesture meant = drop != nullptr ? resolve(*drop, offered) : gesture;
    const Offer* offer = offered.find(meant);
    if (offer == nullptr || offer->refusal || !inputs_.at(surface).policy.admits(meant)) {
        return false;
    }
    look_.extendGlance();
    std::visit(
        Overloaded{[&](Request request) { fulfil(request, surface); },
                   [&](const Command& command) { give(command, surface); },
                   [&](Call call) { answer(call, surface); },
                   [&](SetAside aside) { setAside(aside.card); },
                   [&](Pick picked) { pick(picked.card, surface); },
                   [&](Browse browse) { changePrivacy([&] { privacy_.browse(browse.seat); }); },
                   [](const Drop& /*resolvedAbove*/) {}},
        meant);
    return true;
}

void GameController::setHeld(bool button, bool look) {
    inputs_.at({}).policy.setHeld(button);
    if (look_.setHeld(look) && privacy_.mustHold() && act(Request::ShowHand)) {
        look_.stopGlance();
    }
}

void GameController::endLook() {
    if (privacy_.mustHold()) {
        changePrivacy([this] { privacy_.hide(); });
    }
}

/// A press skips the animation. Returns whether the gesture should still be carried out, which it
/// is not if dice were rolled: the player may have aimed it at the table before the roll.
bool GameController::interruptShow(const Gesture& gesture, Surface surface) {
    if (gesture == Gesture{Request::HideHand}) {
        return true;
    }
    if (surface && surface != table().toAct()) {
        return false;
    }
    const bool hadDice = playback_.hasDice();
    runShow(true);
    return !hadDice;
}

bool GameController::putBack(Surface surface) {
    const Intent dropped = std::exchange(inputs_.at(surface).intent, {});
    settle();
    return dropped.picked || dropped.hint || dropped.confirming || dropped.aimsFreeRaid;
}

void GameController::pick(CardId card, Surface surface) {
    Intent& intent = inputs_.at(surface).intent;
    intent.picked = intent.picked == card ? std::nullopt : std::optional{card};
    intent.confirming.reset();
    settle();
}

void GameController::setAside(CardId card) {
    aside_.push_back(card);
    inputs_.at({}).intent.picked.reset();
    emit sounded("card");
    settle();
}

void GameController::fulfil(Request request, Surface surface) {
    switch (request) {
    case Request::ShowHand:
        changePrivacy([this] { privacy_.reveal(); });
        if (privacy_.mustHold()) {
            look_.startGlance();
        }
        break;
    case Request::HideHand: changePrivacy([this] { privacy_.hide(); }); break;
    case Request::Throw:
        ++decision_;
        endBeat();
        break;
    case Request::Hint: askHint(surface); break;
    case Request::Why:
        inputs_.at(surface).intent.hint->showsBestMoves = true;
        settle();
        announceHint();
        break;
    case Request::PlayOn: playOn(); break;
    case Request::TakeBack:
        aside_.clear();
        settle();
        break;
    case Request::AimFreeRaid: {
        Intent& intent = inputs_.at(surface).intent;
        intent = {.aimsFreeRaid = !intent.aimsFreeRaid};
        settle();
        break;
    }
    case Request::Undo: undo(); break;
    case Request::Redo: play(std::vector{undone_.back()}); break;
    case Request::Results: emit finished(); break;
    case Request::Skip:
    case Request::PutBack: break; // no scene offers them: act() has dealt with them
    }
}

/// Specials that were played one after another go back together, as one call may have played them.
void GameController::undo() {
    const std::vector<Move>& moves = match_.game.record().moves;
    std::vector<Command>& taken = undone_.emplace_back();
    const auto isPlay = [](const Command& command) {
        return std::holds_alternative<Play>(command);
    };
    while (!match_.game.findUndoRefusal() &&
           (taken.empty() || (isPlay(taken.front()) && isPlay(moves.back().command)))) {
        taken.insert(taken.begin(), moves.back().command);
        match_.game.undo();
    }
    emit matchChanged();
    arriveAt(playback_.moment() - taken.size(), 0);
}

void GameController::give(const Command& command, Surface surface) {
    auto& [policy, intent] = inputs_.at(surface);
    const bool isDraw = std::holds_alternative<Draw>(command);
    const bool isFreeDraw = isDraw && table().phase == Phase::Draw;
    const bool mayBeMiscount = isDraw && !isFreeDraw && policy.followsFreeDraw();
    const bool wastesActions = std::holds_alternative<EndTurn>(command) &&
                               table().actionsLeft > 0 && !winsByEndingTurn(table());
    const bool isAnswer = intent.confirming == command;
    if (scripted() && scripted() != command) {
        emit strayed();
    } else if ((wastesActions || mayBeMiscount) && !isAnswer) {
        intent = {.confirming = command};
        policy.noteQuestion();
        ++decision_;
        settle();
        emit announced(isDraw
                           ? scene(surface).prompt
                           : OfferText::tr("You have actions left. Press again to end your turn."));
    } else if (!isAnswer || policy.confirms()) {
        if (isFreeDraw) {
            policy.noteFreeDraw();
        }
        play({command});
    }
}

void GameController::answer(Call call, Surface surface) {
    const std::vector<Command> commands = answerTo(
        call, match_.game.pack(), table(), playback_.state().hands[table().toAct()], aside_);
    if (commands.empty()) {
        Intent& intent = inputs_.at(surface).intent;
        intent.calledInVain.push_back(call);
        intent.aimsFreeRaid = false;
        settle();
        emit sounded("card");
        emit announced(reasonFor(Obstacle::NothingFound, situation(surface)).text);
    } else if (scripted() && scripted() != commands.front()) {
        emit strayed();
    } else {
        if (call.purpose == Call::Aside) {
            aside_.erase(aside_.begin() + call.which);
        }
        play(commands);
    }
}

/// All of them are applied and saved before the first is shown.
void GameController::play(const std::vector<Command>& commands) {
    if (exercise_) {
        grade(commands);
        return;
    }
    const Seat player = table().toAct();
    for (const Command& command : commands) {
        match_.game.apply(command);
    }
    privacy_.noteMove();
    if (!undone_.empty() && undone_.back() == commands) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    if (std::holds_alternative<EndTurn>(commands.front())) {
        aside_.clear();
    }
    emit matchChanged();
    const bool staysPrivate =
        std::holds_alternative<Draw>(commands.front()) && player == match_.game.table().toAct();
    if (!staysPrivate && privacy_.fold()) {
        emit sounded("chime");
    }
    arriveAt(playback_.moment() + commands.size(), commands.size());
}

void GameController::askHint(Surface surface) {
    Intent& intent = inputs_.at(surface).intent;
    intent = {.hint = Intent::Hint{.coaching = std::nullopt}};
    settle();
    computer_.coach(match_, [this, &intent](const bots::Coaching& coaching) {
        if (intent.hint) {
            intent.hint->coaching = coaching;
            match_.hinted.insert(table().toAct());
            emit matchChanged();
            settle();
            announceHint();
        }
    });
}

void GameController::setExercise(Exercise exercise) {
    companyAfterExercise_ = match_.company;
    io::Company open = match_.company;
    open.secrecy = io::Secrecy::Open;
    open.hints = true;
    setCompany(open);
    exercise_ = std::move(exercise);
    settle();
}

void GameController::grade(const std::vector<Command>& answer) {
    exercise_->answer = answer;
    startNewDecision();
    settle();
    emit sounded(exercise_->isSolved() ? "success" : "card");
    emit announced(scene().exercise->text);
}

void GameController::playOn() {
    const std::vector<Command> answer = exercise_->answer;
    setCompany(companyAfterExercise_);
    if (!answer.empty()) {
        play(answer);
    }
}

void GameController::changePrivacy(const std::function<void()>& change) {
    const auto before = std::pair{privacy_.shown(), privacy_.awaitsPlayer()};
    const bool wasSecret = privacy_.showsSecret();
    change();
    if (before == std::pair{privacy_.shown(), privacy_.awaitsPlayer()}) {
        return;
    }
    look_.stopGlance();
    Intent& intent = inputs_.at({}).intent;
    intent = {.confirming = intent.confirming};
    warnOfHand();
    if (wasSecret && !paused_) {
        emit sounded("chime");
    }
    settle();
    emit announced(scene().prompt); // the last announcement may have named a card
}

/// Holds back a secret hand that is about to show, until the others have had time to look away.
void GameController::warnOfHand() {
    if (privacy_.showsSecret() && !paused_) {
        warning_.start(warningTime, [this] { emit changed(); });
        emit sounded("knock");
    }
}

void GameController::startNewDecision() {
    for (auto& [surface, inputs] : inputs_) {
        inputs.intent = {};
    }
    ++decision_;
}

void GameController::setPaused(bool paused) {
    if (paused == paused_) {
        return;
    }
    paused_ = paused;
    startNewDecision();
    if (privacy_.mustHold()) {
        privacy_.hide();
    }
    warnOfHand();
    runShow();
}

void GameController::reword() {
    if (lesson_) {
        lesson_->reword();
        match_.company = lesson_->company();
    }
    playback_.reword();
}

void GameController::setCompany(const io::Company& company) {
    exercise_.reset();
    match_.company = company;
    playback_.reword();
    emit matchChanged();
    setPhones(phones_);
}

void GameController::setPhones(SeatSet phones) {
    phones_ = {};
    for (const Seat seat : phones) {
        if (table().hasSeat(seat) && isPerson(seat)) {
            phones_.insert(seat);
        }
    }
    startNewDecision();
    privacy_.follow(table(), match_.company, phones_);
    runShow();
}

void GameController::leaveUnattended() {
    if (!match_.company.hasOnePerson()) {
        changePrivacy([this] { privacy_.leaveUnattended(); });
    }
}

void GameController::arriveAt(std::size_t moment, std::size_t movesToShow) {
    playback_.arriveAt(moment, movesToShow);
    const auto history = match_.game.history();
    reactions_.resumeAt(movesToShow > moment ? 0 : history[moment - movesToShow].events);
    startNewDecision();
    computer_.stop();
    privacy_.follow(table(), match_.company, phones_);
    // A redo, a phone or a computer may have played a card that was set aside.
    Pile left = playback_.state().hands[table().turn];
    std::erase_if(aside_, [&](CardId card) {
        const bool isGone = left.count(card) == 0;
        left.remove(card, isGone ? 0 : 1);
        return isGone;
    });
    emit announced({});
    runShow();
}

/// Goes through the beats until one takes time or waits for a throw.
void GameController::runShow(bool skipping) {
    beatTimer_.stop();
    QString lastSound; // of beats that are over at once
    for (; deriveState() == State::Showing; playback_.nextBeat()) {
        const Beat& beat = *playback_.beat();
        Motion motion = beat.motion;
        motion.lasts = Duration{qRound(static_cast<double>(motion.lasts.count()) * pace_.factor)};
        if (!beat.sound.isEmpty()) {
            lastSound = beat.sound;
        }
        if (skipping || pace_.factor == 0) {
            continue;
        }
        settle();
        emit moved(motion);
        if (motion.lasts.count() > 0) {
            beatTimer_.start(motion.lasts, [this] { endBeat(); });
            break;
        }
    }
    if (!lastSound.isEmpty() && !skipping) {
        emit sounded(lastSound);
    }
    if (!beatTimer_.isRunning()) {
        settle();
        emit moved({});
        announce();
    }
}

void GameController::endBeat() {
    playback_.nextBeat();
    if (playback_.haveDiceJustStopped()) {
        for (auto& [surface, inputs] : inputs_) {
            inputs.policy.noteDiceStopped();
        }
    }
    runShow();
}

/// The one place where the state changes.
void GameController::settle() {
    state_ = deriveState();
    noteThrow();
    noteDecider();
    directComputer();
    reactions_.witness(match_.company, match_.game.pack(), table(), log());
    emit changed();
    if (state_ == State::Over && !hasFinished_) {
        hasFinished_ = true;
        emit finished();
    }
}

/// Saves whether dice wait to be thrown, so that a restart does not skip the throw.
void GameController::noteThrow() {
    const bool awaits =
        playback_.beat() != nullptr && (match_.awaitsThrow || state_ == State::Throwing);
    if (awaits != match_.awaitsThrow) {
        match_.awaitsThrow = awaits;
        emit matchChanged();
    }
}

void GameController::noteDecider() {
    const bool awaitsDecision =
        state_ == State::HandOver || state_ == State::Deciding || state_ == State::Thinking;
    if (awaitsDecision && lastDecider_ != table().toAct()) {
        lastDecider_ = table().toAct();
        inputs_.at({}).policy.noteHandOver();
        inputs_.at(lastDecider_).policy.noteHandOver();
    }
}

void GameController::directComputer() {
    if ((state_ == State::Thinking) == computer_.isDeciding()) {
        return;
    }
    const auto playIt = [this](const Command& command) { play({command}); };
    if (state_ != State::Thinking) {
        computer_.stop();
    } else if (const std::optional<Command> command = scripted()) {
        computer_.recite(*command, pace_.factor, playIt);
    } else {
        computer_.decide(match_, pace_.factor, playIt);
    }
}

} // namespace nevasca::play

#include "moc_game_controller.cpp"
