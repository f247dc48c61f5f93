// The flow of a game: what each action does, and which state follows. game_scenes.cpp has the rest.

#include "play/game_controller.hpp"

#include "play/hand_order.hpp"
#include "words/contexts.hpp"

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

/// No double click or double tap is this slow.
constexpr Duration timeToConfirm{400};
/// A click that was meant to skip the dice can come this long after they have finished.
constexpr Duration lateSkip{300};
/// How long a hand that must be held stays up for those who cannot hold: by touch or screen reader.
constexpr Duration glanceTime{8000};

/// What a dropped card means: its only use that belongs there, or else a look at its uses.
Action resolve(const Drop& drop, const Scene& scene) {
    for (const Spot& spot : {drop.spot, Spot{drop.spot.area, drop.spot.index}, Spot{Spot::Stage}}) {
        std::vector<const Offer*> uses = scene.offers();
        std::erase_if(uses, [&](const Offer* use) {
            return std::ranges::count(use->targets, spot) == 0 ||
                   cardOf(std::get<Command>(use->action)) != drop.card;
        });
        if (uses.size() == 1) {
            return uses.front()->action;
        }
    }
    return scene.strip.picked == drop.card ? Action{drop} : Action{Pick{drop.card}};
}

} // namespace

GameController::GameController(io::Match match, Start start, Clock& clock,
                               std::optional<int> chapter)
    : match_(std::move(match)), chapter_(chapter),
      script_(chapter ? lessonChapter(*chapter).script : Script{}),
      replaying_(start == Start::Replay), firstMoment_(match_.game.history().size() - 1),
      guard_(clock), computer_(clock, [this](const QString& why) { emit failed(why); }),
      reactions_(clock, [this] { emit changed(); }), beatTimer_(clock), confirmationWait_(clock),
      afterDice_(clock), glance_(clock) {
    connect(&guard_, &InputGuard::lowered, this, &GameController::changed);
    connect(&guard_, &InputGuard::lookBegan, this, [this] {
        if (privacy_.mustHold() && act(Request::ShowHand)) {
            glance_.stop();
        }
    });
    connect(&guard_, &InputGuard::lookEnded, this, [this] {
        if (privacy_.mustHold()) {
            changePrivacy([this] { privacy_.hide(); });
        }
    });
    announced_ = start == Start::NewGame ? 0 : match_.game.events().size();
    arriveAt(firstMoment_, start == Start::NewGame);
}

State GameController::deriveState() const {
    if (paused_) {
        return State::Paused;
    }
    if (const Beat* now = beat()) {
        const bool waits =
            now->thrower && isPerson(*now->thrower) && !pace_.diceRollThemselves && !replaying_;
        return waits ? State::Throwing : State::Showing;
    }
    if (replaying_) {
        return State::Replaying;
    }
    if (table().phase == Phase::Over || (!script_.empty() && step() == nullptr)) {
        return State::Over;
    }
    if (!isPerson(table().toAct())) {
        return State::Thinking;
    }
    return privacy_.awaitsPlayer() ? State::HandOver : State::Deciding;
}

bool GameController::act(const Action& action, Surface surface) {
    if (state_ == State::Paused || (state_ == State::Showing && !interruptShow(action, surface))) {
        return false;
    }
    if (action == Action{Request::PutBack}) {
        const Intent dropped = std::exchange(intent_, {});
        settle();
        return dropped.picked || dropped.hint || dropped.confirmsEnd;
    }
    const Scene offered = scene(surface);
    const auto* drop = std::get_if<Drop>(&action);
    const Action meant = drop != nullptr ? resolve(*drop, offered) : action;
    const Offer* offer = offered.find(meant);
    const bool isHarmless = meant == Action{Request::HideHand} || meant == Action{Request::Throw};
    if (offer == nullptr || offer->refusal || (offered.guarded && !isHarmless)) {
        return false;
    }
    if (!surface && afterDice_.isRunning() && std::holds_alternative<Command>(meant)) {
        return false;
    }
    if (glance_.isRunning()) {
        glance_.start(glanceTime, [this] { act(Request::HideHand); });
    }
    std::visit(
        Overloaded{[this](Request request) { fulfil(request); },
                   [this](const Command& command) { give(command); },
                   [this](Pick pick) {
                       intent_ = {intent_.picked == pick.card ? std::nullopt
                                                              : std::optional{pick.card},
                                  intent_.hint};
                       settle();
                   },
                   [this](Browse browse) { changePrivacy([&] { privacy_.browse(browse.seat); }); },
                   [](const Drop& /*resolvedAbove*/) {}},
        meant);
    return true;
}

/// Any press ends the animation. It goes on to act only if it cannot have been aimed at a table
/// that the dice have since changed.
bool GameController::interruptShow(const Action& action, Surface surface) {
    if (action == Action{Request::HideHand}) {
        return true;
    }
    if (surface && surface != table().toAct()) {
        return false;
    }
    const bool hadDice = show_.hasDice;
    runShow(true);
    return !hadDice;
}

void GameController::fulfil(Request request) {
    switch (request) {
    case Request::ShowHand:
        changePrivacy([this] { privacy_.reveal(); });
        if (privacy_.mustHold()) {
            glance_.start(glanceTime, [this] { act(Request::HideHand); });
        }
        break;
    case Request::HideHand: changePrivacy([this] { privacy_.hide(); }); break;
    case Request::Throw:
        ++decision_;
        endBeat();
        break;
    case Request::Hint: askHint(); break;
    case Request::Undo:
        undone_.push_back(match_.game.record().moves.back().command);
        match_.game.undo();
        emit matchChanged();
        arriveAt(moment_ - 1, false);
        break;
    case Request::Redo: play(Command{undone_.back()}); break;
    case Request::Results: emit finished(); break;
    case Request::Skip:
    case Request::PutBack: break; // no scene offers them: act() has dealt with them
    }
}

void GameController::give(const Command& command) {
    const bool wastesActions = std::holds_alternative<EndTurn>(command) &&
                               table().actionsLeft > 0 && !hasReachedTarget(table());
    if (step() != nullptr && step()->command != command) {
        emit strayed();
    } else if (wastesActions && !intent_.confirmsEnd) {
        intent_ = {.confirmsEnd = true};
        confirmationWait_.start(timeToConfirm);
        ++decision_;
        settle();
        emit announced(OfferText::tr("You have actions left. Press again to end your turn."));
    } else if (!wastesActions || !confirmationWait_.isRunning()) {
        play(command);
    }
}

void GameController::play(const Command& command) {
    const Seat player = table().toAct();
    match_.game.apply(command);
    privacy_.noteMove();
    if (!undone_.empty() && undone_.back() == command) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    emit matchChanged();
    const bool staysPrivate =
        std::holds_alternative<Draw>(command) && player == match_.game.table().toAct();
    if (!staysPrivate && privacy_.fold()) {
        emit sounded("chime");
    }
    arriveAt(moment_ + 1, true);
}

void GameController::askHint() {
    intent_ = {.hint = Intent::Hint{.coaching = std::nullopt}};
    settle();
    computer_.coach(match_, [this](const bots::Coaching& coaching) {
        if (intent_.hint) {
            intent_.hint->coaching = coaching;
            settle();
            if (const StripScene strip = scene().strip; strip.advised) {
                emit announced(strip.note.heading + ". " + strip.note.text);
            }
        }
    });
}

void GameController::changePrivacy(const std::function<void()>& change) {
    const auto before = std::pair{privacy_.shown(), privacy_.awaitsPlayer()};
    change();
    if (before != std::pair{privacy_.shown(), privacy_.awaitsPlayer()}) {
        glance_.stop();
        intent_ = {.confirmsEnd = intent_.confirmsEnd};
        settle();
        emit announced(scene().prompt); // the last announcement may have named a card
    }
}

void GameController::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused) {
        intent_ = {};
        ++decision_;
        if (privacy_.mustHold()) {
            privacy_.hide();
        }
        runShow();
    }
}

void GameController::reword() {
    if (chapter_) {
        const Chapter chapter = lessonChapter(*chapter_);
        script_ = chapter.script;
        match_.company = chapter.match.company;
    }
    show_ = choreograph(match_, moment_);
}

void GameController::setCompany(const io::Company& company) {
    match_.company = company;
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
    intent_ = {};
    ++decision_;
    privacy_.follow(table(), match_.company, phones_);
    runShow();
}

void GameController::leaveUnattended() {
    changePrivacy([this] { privacy_.leaveUnattended(); });
}

void GameController::arriveAt(std::size_t moment, bool showing) {
    moment_ = moment;
    show_ = choreograph(match_, moment);
    next_ = showing ? 0 : show_.beats.size();
    const auto history = match_.game.history();
    reactions_.resumeAt(showing && moment == 0 ? 0 : history[moment - (showing ? 1 : 0)].events);
    intent_ = {};
    ++decision_;
    computer_.stop();
    privacy_.follow(table(), match_.company, phones_);
    arrangeHands();
    emit announced({});
    runShow();
}

/// A card keeps its place until its owner's next turn.
void GameController::arrangeHands() {
    if (table().drawsLeft == drawsPerTurn) {
        handOrders_[table().turn].clear();
    }
    for (const Seat seat : table().seats()) {
        findPlaces(handOrders_[seat], match_.game.history()[moment_].state.hands[seat],
                   match_.game.pack());
    }
}

/// Goes through the beats until one takes time or waits for a throw.
void GameController::runShow(bool skipping) {
    beatTimer_.stop();
    QString lastSound; // of beats that are over at once
    for (; deriveState() == State::Showing; ++next_) {
        Motion motion = beat()->motion;
        motion.lasts = Duration{qRound(static_cast<double>(motion.lasts.count()) * pace_.factor)};
        lastSound = beat()->sound.isEmpty() ? lastSound : beat()->sound;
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
    if (++next_ == show_.beats.size() && show_.hasDice) {
        afterDice_.start(lateSkip);
    }
    runShow();
}

/// The one place where the state changes.
void GameController::settle() {
    state_ = deriveState();
    const bool awaitsDecision =
        state_ == State::HandOver || state_ == State::Deciding || state_ == State::Thinking;
    if (awaitsDecision && std::exchange(lastDecider_, table().toAct()) != table().toAct()) {
        guard_.raise();
    }
    const auto playIt = [this](const Command& command) { play(command); };
    if (state_ == State::Thinking && !computer_.isDeciding()) {
        step() != nullptr ? computer_.recite(step()->command, pace_.factor, playIt)
                          : computer_.decide(match_, pace_.factor, playIt);
    } else if (state_ != State::Thinking && computer_.isDeciding()) {
        computer_.stop();
    }
    reactions_.witness(match_.company, match_.game.pack(), table(), log());
    emit changed();
    if (state_ == State::Over && !std::exchange(hasFinished_, true)) {
        emit finished();
    }
}

} // namespace nevasca::play
