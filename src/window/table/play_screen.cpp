#include "window/table/play_screen.hpp"

#include "ui/focus.hpp"
#include "ui/shapes.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {

using namespace ui;
using play::Request;

namespace {

/// Longer than any system waits before it repeats a key.
constexpr play::Duration longestKeyRepeat{1500};

/// The defender's answer is no throw, so that this key can never cost a Rune.
play::Gesture throwIn(const play::Scene& scene) {
    const bool charges =
        scene.state != play::State::Throwing && scene.table.phase == rules::Phase::Attack;
    return charges ? play::Gesture{rules::Pass{}} : Request::Throw;
}

play::Call specialFor(rules::Phase phase) {
    if (phase == rules::Phase::Test) {
        return {play::Call::Save};
    }
    return {phase == rules::Phase::Attack ? play::Call::Attack : play::Call::Rune};
}

} // namespace

PlayScreen::PlayScreen(std::shared_ptr<play::GameController> game, Preferences& preferences,
                       play::Clock& clock, const RunMenuOption& run)
    : game_(std::move(game)),
      table_(add<TableView>(*game_, preferences,
                            std::vector{MenuOption::Undo, MenuOption::Redo, MenuOption::Log,
                                        MenuOption::Rules, MenuOption::Menu},
                            run)),
      handBar_(table_->add<HandBar>(
          table_->binder(),
          [this](rules::CardId card, QPoint point, bool dropped) { drag(card, point, dropped); })),
      owlBand_(table_->add<OwlBand>(table_->binder(), run)), keySilence_(clock) {
    table_->animations().raise();
}

void PlayScreen::enter() {
    connect(game_.get(), &play::GameController::changed, this, &PlayScreen::display);
    connect(game_.get(), &play::GameController::strayed, this, [this] {
        Window::of(this)->notify(
            LessonText::tr("That is a fair move, but for now follow the green arrow."));
    });
    connect(game_.get(), &play::GameController::failed, this,
            [this](const QString& why) { Window::of(this)->notify(words::failureOf(why), true); });
    connect(&Window::of(this)->pressFilter(), &PressFilter::heldChanged, this,
            &PlayScreen::setHeld);
    connect(&Window::of(this)->pressFilter(), &PressFilter::releaseLost, this,
            &PlayScreen::cancelDrag);
    Window::of(this)->pressFilter().reportHeld();
    game_->setPaused(false);
}

void PlayScreen::leave() {
    game_->disconnect(this);
    game_->disconnect(table_);
    Window::of(this)->pressFilter().disconnect(this);
    keySilence_.stop();
    game_->setPaused(true);
}

void PlayScreen::arrange() {
    place(table_, room());
    placeBands(game_->scene());
    display();
}

void PlayScreen::placeBands(const play::Scene& scene) {
    table_->reserve(owlBand_->heightFor(scene), handBar_->heightFor(scene.handBar));
    table_->place(owlBand_, table_->bandAbove());
    table_->place(handBar_, table_->bandBelow());
}

void PlayScreen::display() {
    const play::Scene scene = game_->scene();
    const play::Scene& before = table_->scene();
    const bool isSameStep =
        before.handBar.owner == scene.handBar.owner &&
        before.handBar.picked == scene.handBar.picked &&
        before.handBar.hand.has_value() == scene.handBar.hand.has_value() &&
        before.table.phase == scene.table.phase && before.table.toAct() == scene.table.toAct() &&
        (before.state == play::State::Throwing) == (scene.state == play::State::Throwing);
    const QPointer<QWidget> focused = window()->focusWidget();
    if (scene.state != play::State::Showing &&
        before.handBar.hand.has_value() != scene.handBar.hand.has_value()) {
        table_->animations().setFlyers({}); // a card that was being dragged
    }
    if (handBar_->heightFor(scene.handBar) != table_->bandBelow().height() ||
        owlBand_->heightFor(scene) != table_->bandAbove().height()) {
        placeBands(scene);
    }
    table_->display(scene, boundsOf(handBar_));
    handBar_->display(scene);
    owlBand_->display(scene);
    pointTheWay();
    // Qt would pass a lost focus to the next widget, which could reveal something about the hand.
    if (isVisible() && isEnabled() &&
        (!isSameStep || scene.lesson || !focused || !focused->isVisible())) {
        firstFocus()->setFocus();
    }
}

QWidget* PlayScreen::firstFocus() {
    const play::Scene& scene = table_->scene();
    QWidget* first = nullptr;
    if (scene.lesson && scene.lesson->next) {
        first = table_->binder().controlFor(*scene.lesson->next);
    } else if (scene.state == play::State::Throwing) {
        first = table_->binder().controlFor(Request::Throw);
    } else if (scene.handBar.picked) {
        const auto picked =
            std::ranges::find(*scene.handBar.hand, *scene.handBar.picked, &play::HandCard::card);
        first = picked->uses.empty() ? nullptr
                                     : table_->binder().controlFor(picked->uses.front().gesture);
    } else if (scene.handBar.hand && scene.handBar.owner == scene.table.toAct()) {
        first = scene.table.phase == rules::Phase::Draw
                    ? table_->binder().controlFor(rules::Draw{})
                    : nextStop(&handBar_->hand(), nullptr, true);
    }
    return first != nullptr ? first : table_->board().stage().plate();
}

const Control* PlayScreen::nextToTouch() const {
    const play::Scene& scene = table_->scene();
    std::optional<play::Gesture> next;
    if (scene.lesson) {
        next = scene.lesson->next;
    } else if (scene.handBar.shortcut) {
        return &handBar_->shortcut();
    } else if (scene.handBar.advised) {
        next = scene.nextToward(*scene.handBar.advised);
    }
    return next ? table_->binder().controlFor(*next) : nullptr;
}

void PlayScreen::pointTheWay() {
    AnimationLayer::Mark mark;
    if (const Control* control = nextToTouch()) {
        const QRectF ring = boundsOf(control);
        const double zoom = unitOf(control) / unitOf(this);
        mark = {ring, QTransform::fromScale(zoom, zoom)
                          .mapRect(control->blankPart({{}, ring.size() / zoom}))
                          .translated(ring.topLeft())};
    }
    table_->animations().setMark(mark);
}

void PlayScreen::drag(rules::CardId card, QPoint point, bool dropped) {
    if (!dropped) {
        table_->drag(card, point);
        if (handBar_->setsAsideAt(point)) {
            table_->animations().setMark({boundsOf(&handBar_->tray())});
        }
        return;
    }
    table_->animations().setFlyers({});
    pointTheWay();
    if (handBar_->setsAsideAt(point)) {
        game_->act(play::SetAside{card});
        return;
    }
    const auto target = table_->board().dropAt(point);
    Control* held = table_->binder().controlFor(play::Pick{card});
    if (target && !game_->act(play::Drop{card, target->first}) && held != nullptr &&
        !held->usable()) {
        held->click(); // which says why not
    }
}

std::optional<play::Gesture> PlayScreen::meaningOf(MenuOption option) const {
    const play::Scene& scene = table_->scene();
    const std::map<MenuOption, play::Gesture> meanings{
        {MenuOption::DrawCabin, rules::Draw{rules::Deck::Cabin}},
        {MenuOption::DrawFood, rules::Draw{rules::Deck::Food}},
        {MenuOption::DrawSpecial, rules::Draw{rules::Deck::Special}},
        {MenuOption::Hand, scene.handBar.isOpen ? Request::HideHand : Request::ShowHand},
        {MenuOption::Roll, throwIn(scene)},
        {MenuOption::Special, specialFor(scene.table.phase)},
        {MenuOption::EndTurn, rules::EndTurn{}},
        {MenuOption::Hint, scene.find(Request::Why) != nullptr ? Request::Why : Request::Hint},
        {MenuOption::Undo, Request::Undo},
        {MenuOption::Redo, Request::Redo}};
    return meanings.contains(option) ? std::optional{meanings.at(option)} : std::nullopt;
}

bool PlayScreen::shortcutPressed(QKeyCombination key, Press press) {
    const std::optional<MenuOption> option = menuOptionFor(key);
    if (option == MenuOption::Log && press == Press::Fresh) {
        table_->openLog();
        return true;
    }
    const std::optional<play::Gesture> meant = option ? meaningOf(*option) : std::nullopt;
    if (!meant || (option == MenuOption::Hand && table_->scene().handBar.holdToLook)) {
        return meant.has_value();
    }
    Control* control = table_->binder().controlFor(*meant);
    if (control != nullptr && control->isVisible() &&
        (press == Press::Fresh || control->takesBursts)) {
        control->click();
    } else if (press == Press::Fresh) {
        game_->act(*meant);
    }
    return true;
}

void PlayScreen::rightClick(Press press) {
    shortcutPressed(entryOf(MenuOption::Hand).keys.front(), press);
}

void PlayScreen::setHeld(const Held& held) {
    const auto isLookKey = [](int key) {
        return key == Qt::Key_Shift || menuOptionFor(static_cast<Qt::Key>(key)) == MenuOption::Hand;
    };
    const bool looks = std::ranges::any_of(held.keys, isLookKey) ||
                       held.buttons.testFlag(Qt::RightButton) || held.control;
    game_->setHeld(held.buttons != Qt::NoButton, looks);

    // A key that is really down repeats, so silence means that its release was lost. A second key
    // stops the first from repeating, and earns it more patience.
    if (held.keys.empty()) {
        heldSeveralKeys_ = false;
        keySilence_.stop();
        return;
    }
    heldSeveralKeys_ = heldSeveralKeys_ || held.keys.size() > 1;
    keySilence_.start(heldSeveralKeys_ ? play::Look::glanceTime : longestKeyRepeat,
                      [this] { Window::of(this)->pressFilter().forgetKeys(); });
}

bool PlayScreen::cancelDrag() {
    if (!handBar_->hand().cancelDrag()) {
        return false;
    }
    table_->animations().setFlyers({});
    pointTheWay();
    return true;
}

bool PlayScreen::escape() { return cancelDrag() || game_->act(Request::PutBack); }

void PlayScreen::reword() {
    game_->reword();
    arrange();
}

} // namespace nevasca::window
