#include "storage/settings.hpp"
#include "storage/temporary_folders.hpp"

#include <QDir>

namespace nevasca::test {
namespace {

using storage::Settings;
using storage::SettingsFile;

struct Preferences : TemporaryFolders {
    QString path = folders.config + "/settings.json";

    storage::Autosaver autosaver;

    SettingsFile open() { return {folders, autosaver}; }
    /// Returns why the change was not saved, if it was not.
    QString update(SettingsFile& file, const storage::SettingsChange& change) {
        file.update(change);
        autosaver.flush();
        return autosaver.failures().empty() ? QString{} : autosaver.failures().front().why;
    }
    void update(const storage::SettingsChange& change) {
        SettingsFile file = open();
        CHECK(isEmpty(update(file, change)));
    }

    Settings stored() {
        const SettingsFile file = open();
        CHECK(isEmpty(file.problems()));
        return file.get();
    }
};

void mute(Settings& settings) { settings.muted = true; }

/// What the sample holds: nothing is at its default.
Settings unusualSettings() {
    Settings settings{
        "pt_BR", storage::Speed::Fast, true, true, true, true, true, 35, {}, {}, false, {}};
    settings.lastTable = {
        {{{"João"}, {"<b>A&B</b> %2 🦊", io::PlayerKind::Hard}}, io::Secrecy::HoldToLook, false},
        rules::Mode::Greedy,
        7,
        8,
        ":/data/four_dishes.json",
        1};
    settings.recentGames = {"/jogos/sábado.nevasca", "/jogos/final.nevasca"};
    return settings;
}

TEST_CASE_METHOD(Preferences, "The first run has the defaults and writes nothing") {
    CHECK(stored() == Settings{});
    CHECK_FALSE(QDir{root}.exists());
}

TEST_CASE_METHOD(Preferences, "Every setting is remembered, and version 1 still opens") {
    update([](Settings& settings) { settings = unusualSettings(); });
    CHECK(stored() == unusualSettings());
    put(path, sample(1, "settings.json"));
    CHECK(stored() == unusualSettings());
}

TEST_CASE_METHOD(Preferences, "The preset and the table's own rules are remembered") {
    Settings expected = unusualSettings();
    expected.lastTable.preset = storage::Preset::EvenSeats;
    expected.lastTable.ownRules = {.openingHand = 0, .fairFinish = true, .help = {{0, 0, 0, 3}}};
    update([&](Settings& settings) { settings = expected; });
    CHECK(stored() == expected);
}

TEST_CASE_METHOD(Preferences, "Settings may be edited by hand") {
    put(path, "\xEF\xBB\xBF{\"speed\": \"Slow\", // for the children\r\n\"volume\": \"20\",}");
    Settings expected;
    expected.speed = storage::Speed::Slow;
    expected.volume = 20;
    CHECK(stored() == expected);
}

TEST_CASE_METHOD(Preferences, "Each switch has its own key") {
    for (const auto& [key, member] : {std::pair{"reduced_motion", &Settings::reducedMotion},
                                      {"larger_text", &Settings::largerText},
                                      {"muted", &Settings::muted},
                                      {"full_screen", &Settings::fullScreen},
                                      {"lesson_offered", &Settings::lessonOffered},
                                      {"dice_roll_themselves", &Settings::diceRollThemselves}}) {
        put(path, QByteArray{"{\""} + key + "\": true}");
        Settings expected;
        expected.*member = true;
        CHECK(stored() == expected);
    }
}

TEST_CASE_METHOD(Preferences, "The window's geometry comes back byte for byte, up to a limit") {
    QByteArray geometry;
    while (geometry.size() < storage::maxWindowGeometryBytes) {
        geometry += static_cast<char>(geometry.size());
    }
    SettingsFile file = open();
    update(file, [&](Settings& settings) { settings.windowGeometry = geometry; });
    CHECK(stored().windowGeometry == geometry);

    const auto overfill = [=](Settings& settings) { settings.windowGeometry = geometry + '!'; };
    CHECK(contains(update(file, overfill), "longer than"));
    CHECK(stored().windowGeometry == geometry);
}

TEST_CASE_METHOD(Preferences, "The highest options of every mode are remembered") {
    for (const rules::Mode mode : rules::allModes) {
        storage::LastTable table;
        table.mode = mode;
        table.rounds = rules::roundsAllowed(mode).highest;
        table.target = rules::targetsAllowed(mode).highest;
        update([&](Settings& settings) { settings.lastTable = table; });
        CHECK(stored().lastTable == table);
    }
}

TEST_CASE("Recent games are absolute, unique and few") {
    Settings settings;
    for (int number = 0; number < 15; ++number) {
        settings.addRecent(QString::number(number));
    }
    settings.addRecent("folder/../12");
    REQUIRE(settings.recentGames.size() == storage::maxRecentGames);
    CHECK(settings.recentGames[0] == QDir::current().filePath("12"));
    CHECK(settings.recentGames[1] == QDir::current().filePath("14"));
    CHECK(settings.recentGames[3] == QDir::current().filePath("11"));
}

TEST_CASE_METHOD(Preferences, "Two windows do not undo each other's settings") {
    SettingsFile here = open();
    OtherWindow one{*this, {"volume", "15"}};
    OtherWindow two{*this, {"volume", "15"}};
    one.go();
    two.go();
    REQUIRE(one.endsWell());
    REQUIRE(two.endsWell());
    update(here, mute);
    CHECK(stored().volume == 100);
    CHECK(stored().muted);
    CHECK(here.get().volume == 70);
}

TEST_CASE_METHOD(Preferences, "One bad value in the settings costs that value alone") {
    using Edit = std::tuple<const char*, const char*, storage::SettingsChange>;
    const auto [from, to, lose] = GENERATE(values<Edit>({
        {R"("volume": 35)", R"("volume": 101)", [](Settings& left) { left.volume = 70; }},
        {R"("fast")", R"("warp")", [](Settings& left) { left.speed = storage::Speed::Normal; }},
        {R"("muted": true)", R"("muted": [])", [](Settings& left) { left.muted = false; }},
        {R"("rounds": 7)", R"("rounds": 99)", [](Settings& left) { left.lastTable.rounds = 8; }},
        {R"("hard")", R"("wizard")",
         [](Settings& left) { left.lastTable.company.players[1].kind = io::PlayerKind::Human; }},
        {R"("/jogos/final.nevasca")", "7", [](Settings& left) { left.recentGames.removeLast(); }},
        {R"("first": 1)", R"("first": 1, "house": {"opening_hand": 9, "fair_finish": true})",
         [](Settings& left) { left.lastTable.ownRules.fairFinish = true; }},
    }));
    CAPTURE(to);
    put(path, withEdit(sample(1, "settings.json"), from, to));
    Settings expected = unusualSettings();
    lose(expected);
    const SettingsFile file = open();
    CHECK(file.get() == expected);
    CHECK(file.problems().size() == 1);
}

TEST_CASE_METHOD(Preferences, "A key that the last table lacks costs nothing else") {
    put(path, withEdit(sample(1, "settings.json"), R"("secrecy": "hold_to_look",)", ""));
    Settings expected = unusualSettings();
    expected.lastTable.company.secrecy = io::Secrecy::HandOver;
    CHECK(stored() == expected);
}

TEST_CASE_METHOD(Preferences, "Settings that are not in UTF-8 are left alone") {
    const QByteArray latin = QString::fromUtf8(sample(1, "settings.json")).toLatin1();
    put(path, latin);
    SettingsFile file = open();
    CHECK(contains(file.problems().at(0).cause, "save it as UTF-8"));
    CHECK(contains(update(file, mute), "save it as UTF-8"));
    CHECK(bytesIn(path) == latin);
}

TEST_CASE_METHOD(Preferences, "Damaged settings are set aside") {
    const QByteArray damaged =
        GENERATE("", "[1]", R"({"muted": true, "vol)", R"({"format": "nevasca-game"})");
    put(path, damaged);
    SettingsFile file = open();
    CHECK(file.get() == Settings{});
    REQUIRE(file.problems().size() == 1);
    CHECK(contains(file.problems()[0].text(), "settings.json.damaged"));
    update(file, mute);
    CHECK(stored().muted);
    CHECK(bytesIn(path + ".damaged") == damaged);
}

TEST_CASE_METHOD(Preferences, "Settings damaged while a window is open are rebuilt from it") {
    put(path, sample(1, "settings.json"));
    SettingsFile file = open();
    put(path, "?");
    update(file, mute);
    CHECK(stored() == unusualSettings());
    CHECK(bytesIn(path + ".damaged") == "?");
}

TEST_CASE_METHOD(Preferences, "Newer settings are never overwritten") {
    const QByteArray newer = fromTheFuture(sample(1, "settings.json"));
    put(path, newer);
    SettingsFile file = open();
    CHECK(file.get() == Settings{});
    CHECK(file.problems().at(0).code == "newer_version");
    CHECK(contains(update(file, mute), "newer version"));
    CHECK(file.get().muted);
    CHECK(bytesIn(path) == newer);
}

TEST_CASE_METHOD(Preferences, "A value that could not be read back is not written") {
    put(path, sample(1, "settings.json"));
    SettingsFile file = open();
    CHECK(contains(update(file, [](Settings& settings) { settings.volume = -1; }), "-1"));
    CHECK(stored() == unusualSettings());
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Preferences, "Changes that could not be written hold, and are written later") {
    put(path, sample(1, "settings.json"));
    SettingsFile file = open();
    const auto change = [&] {
        update(file, [](Settings& settings) { settings.muted = false; });
        return update(file, [](Settings& settings) { settings.volume = 1; });
    };
    SECTION("full disk") {
        const FullDisk full{0};
        CHECK(contains(change(), "the disk is full"));
    }
    SECTION("read-only folder") {
        const ReadOnlyFolder readOnly{*this, folders.config};
        CHECK(contains(change(), "read-only"));
    }
    CHECK(file.get().volume == 1);
    CHECK(stored() == unusualSettings());
    autosaver.flush();
    CHECK(stored() == file.get());
}
#endif

} // namespace
} // namespace nevasca::test
