#include "driver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "ui/announcer.hpp"
#include "window/shell/file_requests.hpp"
#include "window/shell/options.hpp"

#include <QAccessible>
#include <QFileOpenEvent>
#include <QLineEdit>
#include <QWindow>

using namespace nevasca;
using namespace nevasca::test;

TEST_CASE("a first window fills most of its screen, and never more") {
    CHECK(window::firstSizeOn({1920, 1080}) == QSize{1728, 972});
    CHECK(window::firstSizeOn({1366, 768}) == QSize{1280, 720});
    CHECK(window::firstSizeOn({1024, 600}) == QSize{1024, 560});
}

TEST_CASE("the window remembers its size") {
    const QTemporaryDir home;
    {
        Driver driver{home.path()};
        driver.window().resize(700, 520);
        settle();
        driver.window().close();
    }
    CHECK(Driver{home.path()}.window().size() == QSize{700, 520});
}

TEST_CASE("the first F11 leaves a full screen that the window manager made") {
    Driver driver;
    driver.window().windowHandle()->setWindowStates(Qt::WindowFullScreen);
    driver.waitUntil([&] { return driver.window().isFullScreen(); });
    driver.press(Qt::Key_F11);
    CHECK_FALSE(driver.window().isFullScreen());
    CHECK_FALSE(driver.preferences().get().fullScreen);
}

TEST_CASE("a file that is dropped on a name goes to the window") {
    Driver driver;
    driver.click("New game");
    CHECK_FALSE(driver.find("Name of player 1")->acceptDrops());
    CHECK(driver.window().acceptDrops());
}

TEST_CASE("a saved game opens when Finder asks for it") {
    Driver driver;
    const window::FileRequests finder{driver.window()};
    REQUIRE(driver.playScreen() == nullptr);
    QFileOpenEvent request{QString{NEVASCA_SOURCE_DIR "/tests/samples/v1/game.nevasca"}};
    QCoreApplication::sendEvent(QCoreApplication::instance(), &request);
    driver.waitUntil([&] { return driver.playScreen() != nullptr; });
    CHECK(driver.moves() > 0);
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) || !defined(Q_OS_MACOS)
TEST_CASE("an announcement is sent as an event only where appearing is not heard") {
    static QStringList sent;
    const auto note = [](QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (const auto* announcement = dynamic_cast<QAccessibleAnnouncementEvent*>(event)) {
            sent << announcement->message();
        }
#else
        if (const auto* change = dynamic_cast<QAccessibleValueChangeEvent*>(event)) {
            sent << change->value().toString();
        }
#endif
    };
    ui::Announcer{ui::Announcer::Means::Appearing, note}.say("Ana's turn");
    ui::Announcer{ui::Announcer::Means::Event, note}.say("Bia's turn");
    ui::Announcer{ui::Announcer::Means::Event, note}.say({});
    CHECK(sent == QStringList{"Bia's turn"});
}
#endif

TEST_CASE("closing the pack picker returns to the set-up, as it was") {
    Driver driver;
    driver.click("New game");
    driver.click("Name of player 1");
    driver.type("Zé");
    driver.click(words::nameOf(*io::basePack()));
    driver.press(Qt::Key_Escape);
    REQUIRE(driver.offers("Name of player 1"));
    CHECK(qobject_cast<QLineEdit*>(driver.find("Name of player 1"))->text() == "Zé");
}

TEST_CASE("the arguments that Qt reads for itself are accepted") {
    const window::Options options =
        window::readOptions({"nevasca", "--platform", "xcb", "-session", "10e2", "game.nevasca"});
    CHECK(isEmpty(options.error));
    CHECK(options.file == "game.nevasca");
}

TEST_CASE("every action is in the table once, no key serves two, and the help page lists them") {
    Driver driver;
    driver.press(Qt::Key_F1);
    driver.click("Page: Keyboard");
    const QString help = driver.find("Keyboard")->property("plainText").toString();
    const std::vector<window::MenuEntry> all = window::allMenuOptions();
    for (int index = 0; index <= static_cast<int>(window::MenuOption::Quit); ++index) {
        CHECK(std::ranges::count(all, static_cast<window::MenuOption>(index),
                                 &window::MenuEntry::option) == 1);
    }
    for (const window::MenuEntry& entry : all) {
        for (const QKeyCombination key : entry.keys) {
            CHECK(window::menuOptionFor(key) == entry.option);
            CHECK(contains(help, QKeySequence{key}.toString(QKeySequence::NativeText)));
        }
    }
}
