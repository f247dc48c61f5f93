#include "driver.hpp"

#include "support/waiting.hpp"

#include <QAccessible>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QTest>
#include <QWindow>

namespace nevasca::test {
namespace {

constexpr int aMoment = 40;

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

Verdict sameSights(const std::vector<Sight>& one, const std::vector<Sight>& other) {
    for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index) {
        const std::string where = "at sight " + std::to_string(index) + ", ";
        if (one[index].text != other[index].text) {
            return {false,
                    where + describe(one[index].text) + " is not " + describe(other[index].text)};
        }
        if (const Verdict same = samePicture(one[index].picture, other[index].picture); !same) {
            return {false, where + same.seen};
        }
    }
    return {one.size() == other.size(),
            std::to_string(one.size()) + " and " + std::to_string(other.size()) + " sights"};
}

void settle() {
    for (int round = 0; round < 3; ++round) { // nested layouts ask one another in turn
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

Driver::Driver(const QString& root, play::Clock* realClock)
    : preferences_(storage::Folders::under(root.isEmpty() ? folder_.path() : root), autosaver_,
                   "en") {
    preferences_.update([](storage::Settings& settings) {
        settings.speed = storage::Speed::Instant;
        settings.muted = true;
    });
    window_ = std::make_unique<window::MainWindow>(preferences_, autosaver_,
                                                   realClock != nullptr ? *realClock : clock_);
    if (preferences_.get().windowGeometry.isEmpty()) {
        window_->resize(ui::landscapeSize.toSize());
    }
    window_->sessions().phones().confineTo({{"127.0.0.1"}});
    window_->sessions().phones().keepAwake = [this] {
        ++wakeLocks;
        return [this] { --wakeLocks; };
    };
    window_->run(window::MenuOption::Title);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        fail("the window never became active");
    }
}

window::PlayScreen* Driver::playScreen() const {
    const window::Session* session = window_->sessions().current();
    return session != nullptr && session->screen().isVisible() ? &session->screen() : nullptr;
}

window::PlayScreen& Driver::screen() const {
    if (playScreen() == nullptr) {
        fail("no game is on the screen");
    }
    return *playScreen();
}

bool Driver::showsHand() const {
    return std::ranges::any_of(screen().findChildren<QWidget*>(), [](QWidget* widget) {
        return widget->isVisible() && dynamic_cast<window::HandView*>(widget) != nullptr;
    });
}

bool Driver::isWarning() const {
    return playScreen() != nullptr && scene().handBar.isOpen && !scene().handBar.hand;
}

void Driver::showHand() {
    click(play::Request::ShowHand);
    wait(static_cast<int>(play::GameController::warningTime.count()));
    settle();
}

QRect Driver::handBar() const {
    const double unit = ui::unitOf(window_.get());
    return QTransform::fromScale(unit, unit).mapRect(screen().table().bandBelow()).toRect();
}

void Driver::start(const io::Match& match) {
    window_->sessions().startGame(
        io::startMatch(match.pack, match.company, match.game.record().setup));
    awaitPictures();
}

void Driver::open(const io::Match& match) {
    for (const QString& path : autosaves()) {
        QFile::remove(path);
        QFile::remove(path.section(u'.', 0, -2) + ".backup");
    }
    io::saveMatch(match, pathOf("opened.nevasca"));
    window_->openFile(pathOf("opened.nevasca"));
    awaitPictures();
    if (auto* aboutTheGap = qobject_cast<QAbstractButton*>(find("notice"));
        aboutTheGap != nullptr && !match.game.historyIsComplete()) {
        aboutTheGap->click();
    }
    settle();
}

void Driver::awaitWrites() {
    autosaver_.flush();
    settle();
}

QStringList Driver::autosaves() {
    autosaver_.flush();
    QStringList paths;
    for (const QFileInfo& file :
         QDir{preferences_.folders().autosaves()}.entryInfoList({"*.nevasca"})) {
        paths << file.filePath();
    }
    return paths;
}

void Driver::awaitPictures() {
    waitUntil([this] {
        return window_->sheet() == nullptr || window_->sheet()->objectName() != "pictureLoader";
    });
}

void Driver::goBack() {
    if (auto* dialog = window_->findChild<QFileDialog*>()) {
        dialog->reject();
        regainFocus();
    } else {
        press(Qt::Key_Escape);
    }
}

void Driver::chooseFile(const QString& path) {
    auto* dialog = window_->findChild<QFileDialog*>();
    if (dialog == nullptr) {
        fail("no file dialog is open");
    }
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    regainFocus();
}

void Driver::regainFocus() {
    settle();
    window_->activateWindow();
    waitUntil([this] { return window_->isActiveWindow() || !window_->isVisible(); });
}

void Driver::dropAll(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = window_->rect().center();
    QDragEnterEvent arrival{middle, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QDropEvent release{middle, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(window_->windowHandle(), &arrival);
    QCoreApplication::sendEvent(window_->windowHandle(), &release);
    settle();
}

QWidget* Driver::findControl(const std::function<bool(const QWidget&)>& isWanted) const {
    for (QWidget* widget : window_->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && widget->focusPolicy() != Qt::NoFocus &&
            isWanted(*widget)) {
            return widget;
        }
    }
    return nullptr;
}

QWidget* Driver::find(const QString& name) const {
    return findControl([&](const QWidget& widget) {
        const auto* button = dynamic_cast<const ui::Button*>(&widget);
        return widget.accessibleName() == name || widget.objectName() == name ||
               (button != nullptr && button->label() == name);
    });
}

QWidget* Driver::findStartingWith(const QString& start) const {
    return findControl(
        [&](const QWidget& widget) { return widget.accessibleName().startsWith(start); });
}

Verdict Driver::offers(const QString& name) const {
    return {find(name) != nullptr || findStartingWith(name) != nullptr,
            "the window has: " + describe(everythingReadable())};
}

Sight Driver::sight() {
    pointAt(nullptr);
    return {picture(), everythingReadable()};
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

void Driver::wait(int time) { clock_.advance(play::Duration{time}); }

void Driver::waitUntil(const std::function<bool()>& done) {
    test::waitUntil(done, [this] {
        wait(200);
        QTest::qWait(1);
    });
    settle();
}

std::optional<QPoint> Driver::reach(const QWidget* widget) const {
    for (QWidget* above = widget->parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* list = qobject_cast<QScrollArea*>(above)) {
            list->ensureWidgetVisible(const_cast<QWidget*>(widget));
        }
    }
    for (const QPointF part :
         {QPointF{0.5, 0.5}, {0.5, 0.22}, {0.2, 0.5}, {0.5, 0.03}, {0.25, 0.12}}) {
        const QPoint point = widget->mapTo(
            window_.get(),
            QPointF{widget->width() * part.x(), widget->height() * part.y()}.toPoint());
        const QWidget* hit = window_->childAt(point);
        if (hit == widget || widget->isAncestorOf(hit)) {
            return point;
        }
    }
    return std::nullopt;
}

QPoint Driver::pointOf(const QWidget* widget) const {
    const auto point = widget != nullptr ? reach(widget) : std::nullopt;
    if (!point) {
        fail("the mouse cannot reach " +
             (widget != nullptr ? widget->accessibleName() : "nothing"));
    }
    return *point;
}

void Driver::sendMouse(QEvent::Type type, Qt::MouseButton button) {
    qt_handleMouseEvent(window_->windowHandle(), pointer_, window_->mapToGlobal(pointer_), buttons_,
                        button, type, {}, now());
}

void Driver::moveMouse(QPoint point) {
    travel += QLineF{std::exchange(pointer_, point), point}.length();
    sendMouse(QEvent::MouseMove, Qt::NoButton);
}

void Driver::setButton(Qt::MouseButton button, bool down) {
    buttons_.setFlag(button, down);
    presses += down ? 1 : 0;
    sendMouse(down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, button);
}

void Driver::click(const QString& name) {
    const QWidget* widget = find(name);
    if (widget == nullptr) {
        fail("nothing on the screen is called “" + name + "”. It has:\n" + everythingReadable());
    }
    click(widget);
}

void Driver::clickStartingWith(const QString& start) {
    const QWidget* widget = findStartingWith(start);
    if (widget == nullptr) {
        fail("nothing on the screen starts “" + start + "”. It has:\n" + everythingReadable());
    }
    click(widget);
}

void Driver::click(const QWidget* widget, int after) {
    const QPoint point = pointOf(widget);
    if (after >= aWhile && (point - pointer_).manhattanLength() < 20) {
        moveMouse(point + QPoint{20, 0}); // a deliberate click is aimed afresh
    }
    moveMouse(point);
    wait(after);
    setButton(Qt::LeftButton, true);
    wait(aMoment);
    setButton(Qt::LeftButton, false);
    settle();
}

void Driver::clickRepeatedly(const QWidget* widget, int times) {
    click(widget);
    for (int event = 2; event < 2 * times; ++event) {
        wait(2 * aMoment);
        setButton(Qt::LeftButton, event % 2 == 0);
        settle();
    }
}

void Driver::drag(const QWidget* from, QPoint end) {
    const QPoint start = pointOf(from);
    moveMouse(start);
    wait(aWhile);
    setButton(Qt::LeftButton, true);
    for (const double part : {0.02, 0.1, 0.5, 1.0}) {
        wait(aMoment);
        moveMouse(start + (end - start) * part);
    }
    setButton(Qt::LeftButton, false);
    settle();
}

void Driver::pointAt(const QWidget* widget) {
    moveMouse(widget != nullptr ? pointOf(widget) : QPoint{3, 3});
    settle();
}

void Driver::setKey(QKeyCombination key, bool down, bool isRepeat, quint32 scanCode) {
    QKeyEvent event{down ? QEvent::KeyPress : QEvent::KeyRelease,
                    key.key(),
                    key.keyboardModifiers(),
                    scanCode,
                    0,
                    0,
                    {},
                    isRepeat};
    event.setTimestamp(now());
    QCoreApplication::sendEvent(window_->windowHandle(), &event);
}

void Driver::press(QKeyCombination key, int after) {
    wait(after);
    setKey(key, true);
    wait(aMoment);
    setKey(key, false);
    settle();
}

void Driver::type(const QString& text) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event{type, Qt::Key_unknown, {}, text};
        QCoreApplication::sendEvent(window_->windowHandle(), &event);
    }
    settle();
}

void Driver::tabTo(const QWidget* widget) {
    constexpr int moreThanAnyScreenHas = 100;
    for (int tabs = 0; window_->focusWidget() != widget; ++tabs) {
        if (tabs == moreThanAnyScreenHas) {
            fail("Tab never reaches " + widget->accessibleName());
        }
        setKey(Qt::Key_Tab, true);
        setKey(Qt::Key_Tab, false);
    }
}

void Driver::use(const play::Gesture& gesture, By means) {
    if (means == By::Mouse) {
        click(gesture);
    } else {
        tabTo(controlFor(gesture));
        press(Qt::Key_Space);
    }
}

void Driver::watch(By means) {
    constexpr int longerThanAnyShow = 10'000;
    for (int steps = 0; steps < longerThanAnyShow; ++steps) {
        if (scene().state == play::State::Showing || isWarning()) {
            wait(100);
        } else if (scene().state == play::State::Throwing) {
            use(play::Request::Throw, means);
        } else {
            settle();
            return;
        }
    }
    fail("the show never ends");
}

void Driver::commit(const rules::Command& command, By means) {
    constexpr int mostTouches = 4;
    const std::size_t before = moves();
    for (int touches = 0; moves() == before; ++touches) {
        watch(means);
        const std::optional<play::Gesture> next = scene().nextToward(command);
        if (!next || touches == mostTouches) {
            fail("the table offers no way to: " + words::Wording{match()}.command(command));
        }
        use(*next, means);
    }
    if (game().record().moves.at(before).command != command) {
        fail("the table gave a different command");
    }
}

void Driver::give(const rules::Command& command, By means) {
    commit(command, means);
    watch(means);
}

} // namespace nevasca::test
