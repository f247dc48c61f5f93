#pragma once

#include "app/play/choreography.hpp"
#include "app/play/privacy.hpp"
#include "app/play/scene.hpp"
#include "storage/autosave.hpp"

namespace nevasca::app {

/// A match being played at this screen. It keeps the autosave up to date, and stands between the
/// game's secrets and the widgets.
class Session {
public:
    /// Without an autosave nothing is written, as in the lesson.
    Session(io::Match match, std::unique_ptr<storage::Autosave> autosave);

    const io::Match& match() const { return match_; }
    const rules::Table& table() const { return match_.game.table(); }
    bool isOver() const { return table().phase == rules::Phase::Over; }
    storage::Autosave* autosave() const { return autosave_.get(); }
    Privacy& privacy() { return privacy_; }

    /// Both return false, and change nothing, if the rules refuse.
    bool apply(const rules::Command& command);
    bool undo();
    void setCompany(const io::Company& company);
    /// Finishes writing, and frees the autosave for whoever opens the game next.
    void close() { autosave_.reset(); }

    Scene scene() const;
    /// The scene as it looks in the middle of lastBeats().
    Scene sceneAt(const Beat& beat) const;
    /// What led to the present decision.
    std::vector<Beat> lastBeats() const;
    /// How many of the log's events came before that.
    std::size_t eventsBeforeLast() const;
    /// What the last command drew, if it went into a hand that is face up.
    std::optional<rules::CardId> cardJustDrawn() const;

private:
    std::optional<rules::Seat> shownSeat() const;
    const rules::Game::Moment& previous() const;
    void settle();

    io::Match match_;
    std::unique_ptr<storage::Autosave> autosave_;
    Privacy privacy_;
};

} // namespace nevasca::app
