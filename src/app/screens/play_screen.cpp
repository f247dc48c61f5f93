#include "app/screens/play_screen.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/words/narration.hpp"
#include "io/tr.hpp"

#include <nevasca/io/explain.hpp>

#include <QEvent>

namespace nevasca::app {

using namespace rules;

PlayScreen::PlayScreen(Household& household, std::shared_ptr<Session> session)
    : TableScreen(household, session->table().players,
                  [this](Seat seat) { changePrivacy([=](Privacy& now) { now.browse(seat); }); }),
      session_(std::move(session)), strip_(new Strip),
      undo_(board().bar().addButton("undo", Qt::CTRL | Qt::Key_Z, [this] { undo(); })),
      log_(board().bar().addButton("log", Qt::Key_L, [this] { board().openLog(); })),
      rules_(board().bar().addButton("rules", {}, [this] { emit rulesAsked(); })),
      menu_(board().bar().addButton("menu", {}, [this] { emit menuAsked(); })) {
    setStrip(strip_);
    connectStrip();
    connect(&director(), &Director::finished, this, [this] {
        refresh();
        announceNews();
        proceed();
    });
}

void PlayScreen::connectStrip() {
    connect(strip_, &Strip::picked, this, &PlayScreen::pick);
    connect(strip_, &Strip::revealAsked, this, [this] { changePrivacy(&Privacy::reveal); });
    connect(strip_, &Strip::hideAsked, this, [this] { changePrivacy(&Privacy::hide); });
    connect(strip_, &Strip::held, this, &PlayScreen::hold);
    connect(strip_, &Strip::hintAsked, this, &PlayScreen::askHint);
    connect(strip_, &Strip::resultsAsked, this, &PlayScreen::resultsAsked);
}

void PlayScreen::begin(bool deals) {
    if (deals) {
        actOut();
    } else {
        refresh();
        proceed();
    }
}

void PlayScreen::request(const Command& command) {
    finishMotion();
    if (!session_->scene().allows(command)) {
        return;
    }
    if (std::holds_alternative<EndTurn>(command) && session_->table().actionsLeft > 0 &&
        !intent_.confirmsEnd) {
        intent_ = {.confirmsEnd = true};
        refresh();
        announce(strip_->endTurn().accessibleName());
        return;
    }
    play(command);
}

void PlayScreen::play(const Command& command) {
    computer_.stop();
    if (!session_->apply(command)) {
        return;
    }
    intent_ = {};
    if (session_->isOver()) {
        resultsDue_ = true;
        emit gameEnded();
    }
    actOut();
}

void PlayScreen::actOut() {
    announce({});
    const Scene scene = session_->scene();
    director().perform(scene.pack, session_->lastBeats(),
                       scene.hand ? std::optional{scene.owner} : std::nullopt,
                       around(boundsOf(&strip_->hand()).center(), cardSize * 0.9));
}

void PlayScreen::announceNews() {
    const Scene scene = session_->scene();
    const auto news = std::span{scene.log}.subspan(session_->eventsBeforeLast());
    QStringList sentences;
    for (const LogEntry& entry : narrate(scene.words(), news)) {
        sentences << entry.line.spoken();
    }
    if (const auto card = session_->cardJustDrawn()) {
        sentences << scene.words().name(*card);
    }
    announce((sentences << prompt()).join(u'\n'));
}

QString PlayScreen::prompt() const { return promptOf(session_->scene()); }

void PlayScreen::proceed() {
    if (!isEnabled() || Host::of(this) == nullptr || isMoving()) {
        return;
    }
    if (std::exchange(resultsDue_, false)) {
        // Not from inside the click that ended the celebration: it would land on the sheet.
        QTimer::singleShot(0, this, &PlayScreen::resultsAsked);
    } else if (!session_->isOver() && !session_->scene().personDecides()) {
        moveComputer();
    }
}

void PlayScreen::moveComputer() {
    computer_.decide(session_->match(), household().pace(),
                     [this](const Command& command) { play(command); });
}

void PlayScreen::undo() {
    computer_.stop();
    intent_ = {};
    session_->undo();
    refresh();
    announce(prompt());
}

void PlayScreen::pick(CardId card) {
    intent_ = {.picked = intent_.picked == card ? std::nullopt : std::optional{card},
               .hint = intent_.hint};
    refresh();
}

void PlayScreen::askHint() {
    intent_ = {.hint = Hint{Tr::tr("Thinking…"), {}}};
    refresh();
    computer_.advise(session_->match(), [this](const bots::Advice& advice) {
        const Scene scene = session_->scene();
        if (intent_.hint && scene.hand) {
            intent_.hint = hintFor(advice, scene.words(), scene.table, *scene.hand);
            refresh();
            announce(intent_.hint->move + ". " + intent_.hint->explanation);
        }
    });
}

void PlayScreen::hold(bool held) {
    changePrivacy([held](Privacy& privacy) { privacy.hold(held); });
}

void PlayScreen::changePrivacy(const std::function<void(Privacy&)>& change) {
    Privacy& privacy = session_->privacy();
    const auto before = std::pair{privacy.shown(), privacy.awaitsPlayer()};
    change(privacy);
    if (before != std::pair{privacy.shown(), privacy.awaitsPlayer()}) {
        intent_ = {};
        refresh();
        announce(prompt()); // the last announcement may have named a card
    }
}

bool PlayScreen::escape() {
    if (intent_.picked || intent_.hint || intent_.confirmsEnd) {
        intent_ = {};
        refresh();
    } else {
        emit menuAsked();
    }
    return true;
}

void PlayScreen::refresh() {
    const Beat* beat = director().beat();
    Scene scene = beat != nullptr ? session_->sceneAt(*beat) : session_->scene();
    if (!isEnabled()) {
        scene.hand.reset(); // a sheet such as the log invites the whole table to look
    }
    if (!scene.hand) {
        intent_ = {.confirmsEnd = intent_.confirmsEnd && scene.personDecides()};
    }
    scene.picked = intent_.picked;
    const QPointer<QWidget> focused = window()->focusWidget();
    board().display(scene);
    strip_->display(scene, intent_.hint, intent_.confirmsEnd);

    const auto cannotUndo = session_->match().game.findUndoRefusal();
    undo_->setRefusal(cannotUndo ? io::explain(*cannotUndo).cause : scene.whyLocked());
    undo_->setLabel(Tr::tr("Undo"));
    log_->setLabel(Tr::tr("Log"));
    rules_->setLabel(Tr::tr("Rules"));
    menu_->setLabel(Tr::tr("Menu"));

    const Situation now{scene.table.phase, scene.owner, scene.hand.has_value(),
                        scene.picked.has_value()};
    const bool lostFocus = !focused || !isAncestorOf(focused) || !focused->isVisibleTo(this);
    if ((std::exchange(situation_, now) != now || lostFocus) && isEnabled()) {
        firstFocus()->setFocus();
    }
    if (scene.moving && scene.table.phase != Phase::Draw) {
        situation_ = {Phase::Over, -1}; // the choices come back when the motion ends
    }
}

QWidget* PlayScreen::firstFocus() {
    const Scene scene = session_->scene();
    if (QWidget* use = strip_->aside().firstUse()) {
        return use;
    }
    if (scene.isOver()) {
        return &strip_->endTurn();
    }
    if (!scene.hand) {
        return strip_->cover().headline();
    }
    if (scene.table.phase != Phase::Act) {
        for (const Command& command : std::initializer_list<Command>{
                 Draw{Deck::Food}, Draw{Deck::Cabin}, Draw{Deck::Special}, FlipHeat{}, Retry{},
                 Pass{}, GiveUp{}}) {
            if (Piece* piece = pieceGiving(command)) {
                return piece;
            }
        }
    }
    Piece* card = strip_->hand().first();
    return card != nullptr && (card->usable() || scene.table.actionsLeft > 0) ? card
                                                                              : &strip_->endTurn();
}

Piece* PlayScreen::pieceGiving(const Command& command) const {
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        auto* piece = dynamic_cast<Piece*>(button);
        if (piece != nullptr && piece->isVisibleTo(this) && piece->usable() &&
            piece->command() == command) {
            return piece;
        }
    }
    return nullptr;
}

Piece* PlayScreen::nextPieceFor(const Command& command) const {
    if (Piece* piece = pieceGiving(command)) {
        return piece;
    }
    if (Button* reveal = strip_->cover().revealButton(); reveal->isVisibleTo(this)) {
        return reveal;
    }
    const auto card = cardOf(command);
    return card ? strip_->hand().pieceOf(*card) : nullptr;
}

void PlayScreen::changeEvent(QEvent* event) {
    if (event->type() == QEvent::EnabledChange) { // a sheet has opened or closed
        computer_.stop();
        intent_ = {};
        refresh();
        proceed();
    }
    TableScreen::changeEvent(event);
}

} // namespace nevasca::app
