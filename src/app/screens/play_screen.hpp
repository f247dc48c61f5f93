#pragma once

#include "app/play/computer.hpp"
#include "app/play/session.hpp"
#include "app/screens/table_screen.hpp"
#include "app/strip/strip.hpp"

namespace nevasca::app {

/// A game in progress. It passes commands to the Session, and the Session's Scenes to the widgets.
class PlayScreen : public TableScreen, public CommandSink {
    Q_OBJECT

public:
    PlayScreen(Household& household, std::shared_ptr<Session> session);

    /// Call once it is in the window. `deals` acts out the opening of a new game.
    void begin(bool deals);
    void request(const rules::Command& command) override;
    /// The next thing to touch on the way to giving `command`; null while it cannot be given.
    Piece* nextPieceFor(const rules::Command& command) const;
    const Session& session() const { return *session_; }

    void hold(bool held) override;
    bool escape() override;
    QWidget* firstFocus() override;

signals:
    void menuAsked();
    void rulesAsked();
    /// As the last command is given, before it is acted out.
    void gameEnded();
    void resultsAsked();

protected:
    void refresh() override;
    /// Arranges for play() to be called with the move of the computer to act.
    virtual void moveComputer();
    /// What a screen reader says after the news.
    virtual QString prompt() const;
    void play(const rules::Command& command);

    void changeEvent(QEvent* event) override;

private:
    /// What the player is in the middle of. It ends with any command, and when the hand is hidden.
    struct Intent {
        std::optional<rules::CardId> picked{};
        std::optional<Hint> hint{};
        bool confirmsEnd = false;
    };

    /// When this changes, the keyboard's focus starts afresh.
    struct Situation {
        rules::Phase phase{};
        rules::Seat owner = 0;
        bool handShown = false;
        bool hasPicked = false;

        bool operator==(const Situation&) const = default;
    };

    void connectStrip();
    void changePrivacy(const std::function<void(Privacy&)>& change);
    void pick(rules::CardId card);
    void askHint();
    void undo();
    void actOut();
    void proceed();
    void announceNews();
    Piece* pieceGiving(const rules::Command& command) const;

    std::shared_ptr<Session> session_;
    Strip* strip_;
    Button* undo_;
    Button* log_;
    Button* rules_;
    Button* menu_;
    Computer computer_;
    Intent intent_;
    Situation situation_;
    bool resultsDue_ = false;
};

} // namespace nevasca::app
