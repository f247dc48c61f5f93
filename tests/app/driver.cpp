#include "driver.hpp"

#include "app/words/languages.hpp"

#include <QAccessible>
#include <QTest>
#include <QWindow>

namespace nevasca::test {
namespace {

[[noreturn]] void fail(const QString& why) { throw std::runtime_error{why.toStdString()}; }

void readTree(QAccessibleInterface* node, QStringList& texts) {
    texts << node->text(QAccessible::Name) << node->text(QAccessible::Description)
          << node->text(QAccessible::Value);
    for (int index = 0; index < node->childCount(); ++index) {
        if (QAccessibleInterface* child = node->child(index);
            child != nullptr && !child->state().invisible) {
            readTree(child, texts);
        }
    }
}

} // namespace

void settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Driver::Driver(const QString& root)
    : household_(storage::Folders::under(root.isEmpty() ? folder_.path() : root)) {
    app::useLanguage("en");
    household_.update([](storage::Settings& settings) {
        settings.speed = storage::Speed::Instant;
        settings.muted = true;
    });
    window_ = std::make_unique<app::MainWindow>(household_);
    window_->go(app::Place::Title);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        fail("the window never became active");
    }
}

app::PlayScreen& Driver::screen() const {
    return dynamic_cast<app::PlayScreen&>(*window_->screenLayer());
}

bool Driver::showsHand() const { return find("hand") != nullptr; }

void Driver::start(const io::Match& match) {
    window_->startGame(match.pack, match.company, match.game.record().setup);
    settle();
}

void Driver::open(const io::Match& match) {
    io::saveMatch(match, pathOf("opened.nevasca"));
    window_->openFile(pathOf("opened.nevasca"));
    settle();
    if (!match.game.historyIsComplete()) { // as a position set out by hand never is
        click("notice");
    }
}

void Driver::setSpeed(storage::Speed speed) {
    household_.update([=](storage::Settings& settings) { settings.speed = speed; });
}

QWidget* Driver::find(const QString& name) const {
    QWidget* best = nullptr;
    for (QWidget* widget : window_->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled()) {
            if (widget->objectName() == name) {
                return widget;
            }
            if (best == nullptr && widget->focusPolicy() != Qt::NoFocus &&
                widget->accessibleName().startsWith(name)) {
                best = widget;
            }
        }
    }
    return best;
}

QString Driver::everythingReadable() const {
    QStringList texts;
    readTree(QAccessible::queryAccessibleInterface(window_.get()), texts);
    texts.removeAll({});
    return texts.join(u'\n');
}

QImage Driver::picture() {
    settle();
    return window_->grab().toImage();
}

std::optional<QPoint> Driver::reach(const QWidget* widget) const {
    for (const double down : {0.5, 0.22, 0.8}) {
        const QPoint point = widget->mapTo(
            window_.get(), QPoint{widget->width() / 2, qRound(widget->height() * down)});
        const QWidget* hit = window_->childAt(point);
        if (hit == widget || widget->isAncestorOf(hit)) {
            return point;
        }
    }
    return std::nullopt;
}

void Driver::click(const QString& name) {
    const QWidget* widget = find(name);
    if (widget == nullptr) {
        fail("nothing on the screen is called " + name);
    }
    click(widget);
}

void Driver::click(const QWidget* widget) { clickRepeatedly(widget, 1); }

void Driver::clickRepeatedly(const QWidget* widget, int times) {
    const auto point = widget != nullptr ? reach(widget) : std::nullopt;
    if (!point) {
        fail("the mouse cannot reach " +
             (widget != nullptr ? widget->accessibleName() : "nothing"));
    }
    constexpr int aWhileLater = 600;
    constexpr int atOnce = 40;
    for (int done = 0; done < times; ++done) {
        QTest::mousePress(window_->windowHandle(), Qt::LeftButton, {}, *point,
                          done == 0 ? aWhileLater : atOnce);
        const int pressedAt = QTest::lastMouseTimestamp;
        QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, {}, *point, atOnce);
        QTest::lastMouseTimestamp = pressedAt + atOnce; // QTest adds a pause against double clicks
    }
    settle();
}

void Driver::pointAt(const QWidget* widget) {
    QTest::mouseMove(window_->windowHandle(),
                     widget != nullptr ? reach(widget).value() : QPoint{3, 3});
    settle();
}

void Driver::sendKey(QEvent::Type type, QKeyCombination key, const QString& text) {
    QKeyEvent event{type, key.key(), key.keyboardModifiers(), text};
    event.setTimestamp(keyClock_);
    QCoreApplication::sendEvent(window_->windowHandle(), &event);
    settle();
}

void Driver::keyDown(QKeyCombination key, int millisecondsLater) {
    keyClock_ += millisecondsLater;
    sendKey(QEvent::KeyPress, key);
}

void Driver::keyUp(QKeyCombination key) { sendKey(QEvent::KeyRelease, key); }

void Driver::press(QKeyCombination key, int millisecondsLater) {
    keyDown(key, millisecondsLater);
    keyUp(key);
}

void Driver::type(const QString& text) { sendKey(QEvent::KeyPress, Qt::Key_unknown, text); }

void Driver::tabTo(const QWidget* widget) {
    constexpr int moreThanAnyScreenHas = 100;
    for (int presses = 0; window_->focusWidget() != widget; ++presses) {
        if (presses == moreThanAnyScreenHas) {
            fail("Tab never reaches " + widget->accessibleName());
        }
        press(Qt::Key_Tab);
    }
}

void Driver::give(const rules::Command& command, By means) {
    constexpr int mostTouches = 4;
    const std::size_t moves = game().record().moves.size();
    for (int touches = 0; game().record().moves.size() == moves; ++touches) {
        screen().finishMotion();
        const app::Piece* piece = screen().nextPieceFor(command);
        if (piece == nullptr || touches == mostTouches) {
            fail("the table offers no way to: " +
                 app::Wording{*match().pack, match().company}.command(command));
        }
        if (means == By::Mouse) {
            click(piece);
        } else {
            tabTo(piece);
            press(Qt::Key_Space);
        }
    }
    if (game().record().moves.at(moves).command != command) {
        fail("the table gave a different command");
    }
}

void Driver::waitUntil(const std::function<bool()>& done) {
    constexpr int longerThanAnyLoad = 120'000;
    if (!QTest::qWaitFor(done, longerThanAnyLoad)) {
        fail("it never happened");
    }
    settle();
}

} // namespace nevasca::test
