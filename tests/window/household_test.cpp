// Random stories of a household, told once for each write and each run of the picture program,
// with that one failing. Whatever the screen calls saved must be on the disk from then on.
// `--rng-seed N` tells other stories.

#include "driver.hpp"
#include "io/faults.hpp"
#include "storage/packs.hpp"
#include "support/catch.hpp"
#include "support/photos.hpp"
#include "support/random_play.hpp"
#include "support/scratch.hpp"

#include <QDirIterator>

#include <atomic>

namespace nevasca::test {
namespace {

constexpr int noFailure = -1;

/// Counts the operations of one kind. The chosen one fails, and so do the rest until heal().
class Outage {
public:
    Outage(io::Operation kind, int firstToFail) : firstToFail_(firstToFail) {
        io::simulatedFault = [=, this](io::Operation operation) {
            if (operation == kind && count_++ == firstToFail) {
                isOn_ = true;
            }
            return operation == kind && isOn_;
        };
    }
    ~Outage() { io::simulatedFault = nullptr; }

    void heal() { isOn_ = false; }
    bool hasBegun() const { return firstToFail_ != noFailure && count_ > firstToFail_; }
    int count() const { return count_; }

private:
    int firstToFail_;
    std::atomic<int> count_ = 0;
    std::atomic<bool> isOn_ = false;
};

/// The bytes of each card's picture, by the card's name. They are empty if it has none.
using Album = std::map<QString, QByteArray>;

Album albumOf(const io::CardPack& pack) {
    Album album;
    for (const io::Face& face : pack.cardFaces) {
        const auto picture = pack.pictures.find(face.picture);
        album[face.names.in("en")] =
            picture != pack.pictures.end() ? picture->second.bytes : QByteArray{};
    }
    return album;
}

/// The second photo is larger than a pack may hold, so it can never be drawn.
const Album& familyPhotos() {
    static const Album photos{{"Builder Beaver", photoAs("jpeg", {800, 600})},
                              {"Clever Owl", photoAs("png")}};
    return photos;
}

QByteArray packWithFamilyPhotos(const QString& name) {
    io::CardPack pack = *io::basePack();
    pack.names = {{{"", name}}};
    for (io::Face& face : pack.cardFaces) {
        const auto photo = familyPhotos().find(face.names.in("en"));
        if (photo != familyPhotos().end()) {
            face.picture = photo->first;
            pack.pictures[face.picture] = io::Picture::of(photo->second);
        }
    }
    return io::writePack(pack);
}

class Household {
public:
    Household(std::uint64_t seed, io::Operation kind, int firstToFail)
        : random_(seed), outage_(kind, firstToFail) {
        // Not through the game's own writes, which may be failing.
        put("home/data/packs/Family.nevascapack", packWithFamilyPhotos("Family"));
        put("Gran.nevascapack", packWithFamilyPhotos("Gran"));
        openWindow();
    }

    /// Each kind of step comes at least once, in an order that the seed decides. Returns how many
    /// operations it made of the kind that may fail.
    int live() {
        using enum Step;
        std::vector steps{EditPack, EditPack, EditPack,     Play,        Play,    SaveAs,
                          OpenCopy, OpenCopy, SecondWindow, ReceivePack, Setting, Restart};
        // Two steps after a failure, the rest would be as in the story without one.
        for (int stepsToGo = 3; !steps.empty() && stepsToGo > 0;) {
            const auto next = steps.begin() + random_.below(static_cast<int>(steps.size()));
            take(*next);
            steps.erase(next);
            stepsToGo -= outage_.hasBegun() ? 1 : 0;
            outage_.heal();
            checkPromises(); // on what a kill would leave
        }
        take(Restart);
        checkPromises();
        return outage_.count();
    }

private:
    enum class Step : std::uint8_t {
        EditPack,
        Play,
        SaveAs,
        OpenCopy,
        SecondWindow,
        ReceivePack,
        Setting,
        Restart,
    };

    struct Person {
        std::unique_ptr<Driver> driver;
        Album edited{}; ///< what the pack in the workshop must hold
    };

    struct Promise {
        QString what;
        std::function<bool()> holds;
    };

    Driver& driver() { return *people_[current_].driver; }
    bool says(const QString& text) { return driver().everythingReadable().contains(text); }

    void put(const QString& name, const QByteArray& bytes) const {
        QDir{}.mkpath(QFileInfo{scratch_.path(name)}.path());
        QFile file{scratch_.path(name)};
        REQUIRE((file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size()));
    }

    QStringList filesLike(const QString& pattern) const {
        QStringList paths;
        QDirIterator files{
            scratch_.path("home"), {pattern}, QDir::Files, QDirIterator::Subdirectories};
        while (files.hasNext()) {
            paths << files.next();
        }
        return paths;
    }

    void take(Step step) {
        current_ = (current_ + 1) % people_.size();
        switch (step) {
        case Step::EditPack: editPack(); break;
        case Step::Play: play(); break;
        case Step::SaveAs: saveAs(); break;
        case Step::OpenCopy: openCopy(); break;
        case Step::SecondWindow: openWindow(); break;
        case Step::ReceivePack: receivePack(); break;
        case Step::Setting: changeSetting(); break;
        case Step::Restart:
            story_ << "restart";
            people_.clear();
            openWindow();
            break;
        }
        driver().awaitWrites();
    }

    void openWindow() {
        story_ << "open a window";
        people_.push_back({std::make_unique<Driver>(scratch_.path("home"))});
        current_ = people_.size() - 1;
        driver().window().setUpdatesEnabled(false); // painting would take most of the time
        driver().awaitWrites();
    }

    /// Takes the boldest answer to whatever is asked.
    void pressOn() {
        driver().awaitPictures();
        for (const char* answer : {"Use it", "Leave anyway", "Start the game", "Leave anyway"}) {
            if (const QWidget* button = driver().find(answer)) {
                driver().click(button);
                driver().awaitPictures();
            }
        }
    }

    void dismissNotice() {
        if (QWidget* notice = driver().find("notice")) {
            driver().click(notice);
        }
        if (const QWidget* alarm = driver().find("alarm")) {
            if (alarm->accessibleDescription().isEmpty()) {
                driver().click(alarm); // which folds it
            }
        }
    }

    void editPack() {
        Album& edited = people_[current_].edited;
        if (driver().find("Add a card") == nullptr) {
            const bool isNew = random_.below(3) == 0;
            story_ << (isNew ? "start a pack" : "go on with the family's pack");
            edited = isNew ? Album{} : familyPhotos();
            dismissNotice();
            driver().window().run(window::MenuOption::Workshop);
            driver().clickStartingWith(isNew ? "Start from a copy of “Base game”"
                                             : "Go on with “Family");
            driver().awaitPictures();
            if (const QWidget* despiteThePhoto = driver().find("Use it")) {
                driver().click(despiteThePhoto);
            }
        }
        const QString name = QString{"Pet %1"}.arg(story_.size());
        story_ << QString{"add %1 in window %2"}.arg(name).arg(current_);
        dismissNotice();
        driver().click("Add a card");
        driver().awaitWrites();
        driver().type(name);
        driver().awaitWrites();
        edited[name] = {};
        driver().click("Done");
        if (says("Every change is saved")) {
            promisePack(edited);
        }
    }

    void play() {
        if (driver().find("Add a card") != nullptr) {
            story_ << "play the pack";
            driver().click("Play");
            pressOn();
        } else if (driver().playScreen() == nullptr) {
            story_ << "start a game";
            const QString pack = scratch_.path("home/data/packs/Family.nevascapack");
            driver().start(matchOf(seeded(2, story_.size()), io::loadPack(pack)));
        }
        pressOn();
        driver().awaitWrites();
        dismissNotice();
        story_ << "draw a card";
        driver().give(rules::Draw{rules::allDecks.at(random_.below(3))});
        driver().awaitWrites();
        if (!says("The game could not be saved")) {
            promiseGame(driver().match());
        }
    }

    void saveAs() {
        if (driver().playScreen() == nullptr || driver().window().sheet() != nullptr) {
            play();
        }
        const QString path = scratch_.path(QString{"game %1.nevasca"}.arg(story_.size()));
        story_ << "save as " + path;
        driver().window().savedGames().save(driver().match(), path);
        settle();
        if (!says("Saved as " + QDir::toNativeSeparators(path))) {
            driver().click("close");
            return;
        }
        saved_ << path;
        const QByteArray bytes = bytesOf(path);
        promises_.push_back({path, [=] { return bytesOf(path) == bytes; }});
        const Album photos = photosIn(driver().match());
        promises_.push_back(
            {"the photos in " + path,
             [=] { return std::ranges::includes(albumOf(*io::loadMatch(path).pack), photos); }});
    }

    /// The copy has been played on at another computer, in a way of its own.
    void openCopy() {
        if (saved_.empty()) {
            saveAs();
        }
        if (saved_.empty()) {
            return;
        }
        io::Match copy = io::loadMatch(saved_.back());
        const int movesElsewhere = random_.below(2);
        playRandomly(copy.game, random_, movesElsewhere);
        story_ << QString{"open a copy that has %1 more moves"}.arg(movesElsewhere);
        put("copy.nevasca", io::writeMatch(copy));
        driver().window().openFile(scratch_.path("copy.nevasca"));
        pressOn();
        driver().awaitWrites();
        if (!says("The game could not be saved")) {
            promiseGame(copy);
        }
    }

    void receivePack() {
        story_ << "receive a pack";
        driver().window().openFile(scratch_.path("Gran.nevascapack"));
        driver().awaitPictures();
        driver().click("Use it");
        driver().awaitWrites();
        if (!says("could not be saved")) {
            const QByteArray bytes = packWithFamilyPhotos("Gran");
            const auto isSame = [=](const QString& path) { return bytesOf(path) == bytes; };
            promises_.push_back({"the received pack", [=, this] {
                                     return std::ranges::any_of(filesLike("*.nevascapack"), isSame);
                                 }});
        }
        driver().click("close");
    }

    void changeSetting() {
        story_ << "change a setting";
        driver().preferences().set(&storage::Settings::volume, 11);
        driver().awaitWrites();
        if (!says("The settings could not be saved")) {
            const QString path = scratch_.path("home/config/settings.json");
            promises_.push_back(
                {"the volume", [=] { return bytesOf(path).contains("\"volume\": 11"); }});
        }
    }

    static Album photosIn(const io::Match& match) {
        return match.pack->names.in("en") == "Family" ? familyPhotos() : Album{};
    }

    void promisePack(const Album& cards) {
        const auto hasThem = [cards](const QString& path) {
            return std::ranges::includes(albumOf(*io::loadPack(path)), cards);
        };
        promises_.push_back({"the pack after: " + story_.back(), [=, this] {
                                 return std::ranges::any_of(filesLike("*.nevascapack"), hasThem);
                             }});
    }

    void promiseGame(const io::Match& match) {
        const auto hasIt = [played = match.game.record(),
                            photos = photosIn(match)](const QString& path) {
            const io::Match kept = io::loadMatch(path);
            const std::vector<rules::Move>& moves = kept.game.record().moves;
            return kept.game.record().setup == played.setup &&
                   std::ranges::mismatch(played.moves, moves).in1 == played.moves.end() &&
                   std::ranges::includes(albumOf(*kept.pack), photos);
        };
        promises_.push_back({"the game after: " + story_.back(), [=, this] {
                                 return std::ranges::any_of(filesLike("*.nevasca"), hasIt);
                             }});
    }

    void checkPromises() const {
        INFO("The story so far:\n" << story_.join(u'\n').toStdString());
        for (const Promise& promise : promises_) {
            INFO("What the screen called saved: " << promise.what.toStdString());
            REQUIRE(promise.holds());
        }
    }

    Scratch scratch_;
    rules::Random random_;
    Outage outage_;
    std::vector<Person> people_;
    std::size_t current_ = 0;
    QStringList saved_;
    QStringList story_;
    std::vector<Promise> promises_;
};

void failEachInTurn(io::Operation kind) {
    const std::uint64_t seed = Catch::rngSeed();
    CAPTURE(seed);
    const int operations = Household{seed, kind, noFailure}.live();
    REQUIRE(operations > 0);
    for (int firstToFail = 0; firstToFail < operations; ++firstToFail) {
        CAPTURE(firstToFail);
        Household{seed, kind, firstToFail}.live();
    }
}

} // namespace

TEST_CASE("a household loses nothing that the screen called saved") {
    const std::uint64_t seed = Catch::rngSeed() + GENERATE(range(1, 7));
    CAPTURE(seed);
    Household{seed, io::Operation::WriteFile, noFailure}.live();
}

TEST_CASE("a household loses nothing, whichever write fails") {
    failEachInTurn(io::Operation::WriteFile);
}

TEST_CASE("a household loses nothing, whichever run of the picture program fails") {
    failEachInTurn(io::Operation::ReadPicture);
}

} // namespace nevasca::test
