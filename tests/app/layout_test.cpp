#include "app/look/cards.hpp"
#include "app/table/house.hpp"
#include "app/words/languages.hpp"
#include "driver.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

#include <QFontInfo>
#include <QPainter>
#include <QScopeGuard>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

QRect placeInWindow(const QWidget* widget) {
    return {widget->mapTo(widget->window(), QPoint{}), widget->size()};
}

/// The texts that had to be shortened while `paint` ran.
QStringList textsCutBy(const std::function<void()>& paint) {
    QStringList cut;
    app::observeCutText([&](const QString& text) { cut << "cut: " + text; });
    const auto stopObserving = qScopeGuard([] { app::observeCutText({}); });
    paint();
    cut.removeDuplicates();
    return cut;
}

/// Text that is cut, and things that are clipped, overlapped, too small or out of reach.
QStringList layoutFaults(Driver& driver) {
    QImage picture;
    QStringList faults = textsCutBy([&] {
        QEvent repaintAll{QEvent::LanguageChange};
        QCoreApplication::sendEvent(&driver.window(), &repaintAll);
        picture = driver.picture();
    });
    if (const QString folder = qEnvironmentVariable("NEVASCA_LAYOUT_PICTURES"); !folder.isEmpty()) {
        static int taken = 0;
        picture.save(folder + QString::asprintf("/%03d.png", taken++));
    }

    QWidgetList things;
    for (QWidget* widget : driver.window().topLayer()->findChildren<QWidget*>()) {
        const bool isText = dynamic_cast<app::Label*>(widget) != nullptr;
        if (widget->isVisible() && !widget->accessibleName().isEmpty() &&
            (isText || widget->focusPolicy() != Qt::NoFocus)) {
            things << widget;
        }
    }
    for (const QWidget* thing : things) {
        const QString name = thing->accessibleName();
        if (!thing->parentWidget()->rect().contains(thing->geometry()) ||
            !driver.window().rect().contains(placeInWindow(thing))) {
            faults << "clipped: " + name;
        }
        if (thing->focusPolicy() != Qt::NoFocus &&
            (!driver.reach(thing) || std::min(thing->width(), thing->height()) < 18)) {
            faults << "out of reach: " + name;
        }
        for (const QWidget* other : things.mid(things.indexOf(thing) + 1)) {
            const bool holdsIt = dynamic_cast<const app::House*>(thing) != nullptr &&
                                 thing->parentWidget() == other->parentWidget();
            if (!holdsIt &&
                placeInWindow(thing).adjusted(1, 1, -1, -1).intersects(placeInWindow(other))) {
                faults << "overlap: " + name + " / " + other->accessibleName();
            }
        }
    }
    return faults;
}

void checkNone(const QStringList& faults) {
    INFO(faults.join(u'\n').toStdString());
    CHECK(faults.empty());
}

void checkLayout(Driver& driver, const char* screen) {
    INFO(screen);
    CHECK(driver.window().focusWidget() != nullptr);
    checkNone(layoutFaults(driver));
}

void pickInHand(Driver& driver, std::string_view id) {
    driver.click(dynamic_cast<app::Hand&>(*driver.find("hand")).pieceOf(card(id)));
}

void checkCrowdedTable(Driver& driver) {
    driver.open(matchAt(
        Scenario{}
            .weather("open_doors")
            .hand(0, {"hunter", "guardian", "cook", "pancakes", "fireplace", "big_beaver_gift",
                      "beaver_gift", "spirit_totem", "rune_of_protection"})));
    driver.click("reveal");
    checkLayout(driver, "the fullest single row");
    driver.open(crowdedMatch());
    checkLayout(driver, "hand-over");
    driver.click("reveal");
    for (const char* picked : {"salmon", "hunter", "rune_of_fury"}) {
        pickInHand(driver, picked);
        checkLayout(driver, picked);
    }
    driver.give(Equip{card("pancakes")});
    pickInHand(driver, "big_beaver_gift");
    checkLayout(driver, "test");
    driver.give(GiveUp{});
    driver.give(Attack{1});
    driver.give(Play{card("snowball")});
    checkLayout(driver, "attack");
    driver.give(Pass{});
    checkLayout(driver, "defence");
    driver.give(Play{card("rune_of_protection")});
    checkLayout(driver, "battle");
    driver.click("reveal");
    driver.click("endTurn");
    checkLayout(driver, "confirmation");
}

void checkSheets(Driver& driver) {
    using enum app::Place;
    driver.click("menu");
    checkLayout(driver, "menu");
    for (const app::Place place : {Players, Settings, SavedGames, Scoreboard, Rules, NewGame}) {
        driver.window().go(place);
        checkLayout(driver, qPrintable(app::nameOf(place)));
    }
    driver.window().welcome();
    checkLayout(driver, "welcome");
    driver.click("close");
    checkLayout(driver, "title");
    driver.open(playedMatch(4, 2));
    checkLayout(driver, "results");
    driver.click("replay");
    checkLayout(driver, "replay");
    driver.window().go(Lesson);
    checkLayout(driver, "lesson");
}

} // namespace

TEST_CASE("the typefaces are installed, so that measuring text means something") {
    CHECK(QFontInfo{app::fontOf(app::Typeface::Text, 16)}.family() == "Andika");
    CHECK(QFontInfo{app::fontOf(app::Typeface::Title, 16)}.family() == "Vollkorn");
}

TEST_CASE("nothing is cut, clipped, overlapped or out of reach") {
    const auto [language, size, largerText] =
        GENERATE(table<const char*, QSize, bool>({{"pt_BR", {1024, 640}, true},
                                                  {"es", {1024, 640}, false},
                                                  {"es", {1280, 720}, true},
                                                  {"en", {2560, 1080}, false},
                                                  {"pt_BR", {3840, 2160}, false}}));
    CAPTURE(language, size.width(), largerText);
    Driver driver;
    driver.household().update(
        [larger = largerText](storage::Settings& settings) { settings.largerText = larger; });
    app::useLanguage(language);
    driver.window().resize(size);
    settle();
    checkCrowdedTable(driver);
    checkSheets(driver);
}

TEST_CASE("every card can be read whole at every size that a hand gives it") {
    app::useLanguage(GENERATE("en", "es", "pt_BR"));
    QImage canvas{1, 1, QImage::Format_RGB32};
    QPainter painter{&canvas};
    // A hand in two rows has squat cards, and one in a single row has none narrower than 73.
    for (const auto& [narrowest, height] : {std::pair{61, 77}, {61, 112}, {73, 168}, {73, 238}}) {
        for (int width = narrowest; width <= 190; width += 3) {
            CAPTURE(width, height);
            const QStringList cut = textsCutBy([&] {
                for (const CardId id : base().cards()) {
                    app::drawCard(painter, QRect{0, 0, width, height}, *io::basePack(), id);
                }
            });
            checkNone(cut);
        }
    }
}

TEST_CASE("no text is cut at any decision of a whole game, hints included") {
    const auto [language, seed] = GENERATE(table<const char*, int>({{"pt_BR", 3}, {"es", 4}}));
    io::Match played = playedMatch(4, seed);
    for (io::Player& player : played.company.players) {
        player.name += " de Albuquerque";
    }
    Driver driver;
    app::useLanguage(language);
    driver.start(played);
    const QStringList cut = textsCutBy([&] {
        int given = 0;
        for (const Move& move : played.game.record().moves) {
            if (++given % 4 == 0 && driver.showsHand()) {
                driver.click("hint");
                driver.waitUntil(
                    [&] { return driver.find("asideText")->accessibleName().contains(u'%'); });
            }
            driver.give(move.command);
        }
        driver.picture();
    });
    checkNone(cut);
}
