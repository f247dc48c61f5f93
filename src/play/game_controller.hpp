#pragma once

#include "play/computer.hpp"
#include "play/exercise.hpp"
#include "play/input_policy.hpp"
#include "play/lesson.hpp"
#include "play/look.hpp"
#include "play/privacy.hpp"
#include "play/reactions.hpp"
#include "play/situation.hpp"

namespace nevasca::play {

/// The shared screen, or with a seat that seat's phone.
using Surface = std::optional<rules::Seat>;

/// Runs a game for its players. It stands between the game's secrets and every surface: each is
/// given a Scene, and can do only what that Scene offers. It starts paused.
class GameController : public QObject {
    Q_OBJECT

public:
    enum class Start : std::uint8_t { NewGame, SavedGame, Replay };

    struct Pace {
        double factor = 1; ///< for every pause and movement; 0 is instant
        bool diceRollThemselves = false;
    };

    /// How long everyone is warned before a secret hand shows. It does not follow the pace.
    static constexpr Duration warningTime{700};

    /// With a `chapter` it is the lesson: only that script's next command is played.
    GameController(io::Match match, Start start, Clock& clock, std::optional<int> chapter = {});

    State state() const { return state_; }
    Scene scene(Surface surface = {}) const;
    /// Does nothing, and returns false, unless the surface's scene offers it.
    bool act(const Gesture& gesture, Surface surface = {});
    /// Whether a mouse button is down at the shared screen, and whether something that looks is.
    void setHeld(bool button, bool look);

    void setPaused(bool paused);
    /// The language has changed.
    void reword();
    /// Takes effect from the next beat.
    void setPace(Pace pace) { pace_ = pace; }
    /// It ends any exercise.
    void setCompany(const io::Company& company);
    /// From now until Request::PlayOn, hands are open, and moves are graded instead of played.
    void setExercise(Exercise exercise);
    /// The people who hold their cards on a phone. The shared screen never shows those hands.
    void setPhones(rules::SeatSet phones);
    rules::SeatSet phones() const { return phones_; }
    /// The players have been away from the table, so any of them may have the mouse.
    void leaveUnattended();

    /// The latest moment of the history that has been shown in full.
    std::size_t momentShown() const { return playback_.momentShown(); }
    /// For a replay. With `showing`, the move that led there is acted out.
    void seek(std::size_t moment, bool showing) { arriveAt(moment, showing ? 1 : 0); }

    /// It holds every secret: it is for saving, and for a game that is over.
    const io::Match& match() const { return match_; }
    /// What an onlooker has been shown so far.
    rules::Events log() const { return playback_.log(); }

signals:
    /// Any scene may be different.
    void changed();
    /// After changed(), for a beat that has begun. Its duration is the real one.
    void moved(const nevasca::play::Motion& motion);
    void sounded(const QString& name);
    /// For the shared screen's screen reader. It replaces what was said before.
    void announced(const QString& text);
    /// There is something new to save. It comes before the move is shown.
    void matchChanged();
    /// The last move of a game or a script has been shown, or someone has asked for the results.
    void finished();
    /// A lesson has refused a move that the rules allow.
    void strayed();
    /// A computer could not think of a move or a hint. It tries again after a pause.
    void failed(const QString& why);

private:
    /// What is particular to one surface.
    struct Inputs {
        InputPolicy policy;
        Intent intent{};
    };

    const rules::Table& table() const { return playback_.state().table; }
    bool isPerson(rules::Seat seat) const {
        return match_.company.players[seat].kind == io::PlayerKind::Human;
    }
    /// Nothing outside the lesson.
    std::optional<rules::Command> scripted() const {
        return lesson_ ? lesson_->commandAt(playback_.moment()) : std::nullopt;
    }
    State deriveState() const;
    Situation situation(Surface surface) const;
    void addUndoAndRedo(Scene& scene, const Situation& now) const;

    bool interruptShow(const Gesture& gesture, Surface surface);
    bool putBack(Surface surface);
    void fulfil(Request request, Surface surface);
    void pick(rules::CardId card, Surface surface);
    void give(const rules::Command& command, Surface surface);
    void answer(Call call, Surface surface);
    void play(const std::vector<rules::Command>& commands);
    void grade(const std::vector<rules::Command>& answer);
    void playOn();
    void undo();
    void setAside(rules::CardId card);
    void warnOfHand();
    void askHint(Surface surface);
    void changePrivacy(const std::function<void()>& change);
    void endLook();
    void startNewDecision();

    void arriveAt(std::size_t moment, std::size_t movesToShow);
    void runShow(bool skipping = false);
    void endBeat();
    void settle();
    void noteThrow();
    void noteDecider();
    void directComputer();
    void announce();
    void announceHint();

    io::Match match_;
    Playback playback_{match_};
    std::optional<Lesson> lesson_;
    std::optional<Exercise> exercise_;
    io::Company companyAfterExercise_;
    bool replaying_;
    Pace pace_;
    rules::SeatSet phones_;

    State state_ = State::Paused;
    bool paused_ = true;
    bool hasFinished_ = false;
    int decision_ = 0;
    std::size_t announced_ = 0;
    std::optional<rules::Seat> lastDecider_;
    std::vector<std::vector<rules::Command>> undone_;
    std::vector<rules::CardId> aside_; // in the order chosen; they are still in the hand

    std::map<Surface, Inputs> inputs_;
    Privacy privacy_;
    Look look_;
    Computer computer_;
    Reactions reactions_;
    Timer beatTimer_;
    Timer warning_;
};

} // namespace nevasca::play
