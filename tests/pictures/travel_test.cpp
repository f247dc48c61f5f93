#include "cli/check.hpp"
#include "storage/autosave.hpp"
#include "storage/packs.hpp"
#include "storage/settings.hpp"
#include "support/catch.hpp"
#include "support/photos.hpp"
#include "support/random_play.hpp"
#include "support/scratch.hpp"

#include <sstream>

namespace nevasca::test {
namespace {

/// A user whose own pack shows a photo on the owl: a WebP, whatever its name says.
struct PackWithPhoto {
    Scratch scratch;
    storage::Folders folders{scratch.path("ana/config"), scratch.path("ana/nevasca")};
    QString photo = scratch.write("ana/nevasca/packs/art/dog.jpg", photoAs("webp"));
    QString path = scratch.write("ana/nevasca/packs/dogs.json",
                                 withEdit(io::basePackText(), R"("id": "owl",)",
                                          R"("id": "owl", "picture": "art/dog.jpg",)"));

    io::SharedPack gathered() const { return storage::withPictures(folders, io::loadPack(path)); }
    void removePack() const { REQUIRE(QDir{folders.packs()}.removeRecursively()); }
};

bool showsPhoto(const io::SharedPack& pack) {
    const auto picture = pack->pictures.find("art/dog.jpg");
    return pack->warnings.empty() && picture != pack->pictures.end() &&
           isRedAt(QImage::fromData(picture->second.bytes), 0.2, 0.5);
}

QString reportOn(const QString& path) {
    std::ostringstream report;
    cli::checkFile(path, report);
    return QString::fromStdString(report.str());
}

TEST_CASE_METHOD(PackWithPhoto, "a saved game shows its pictures after the pack is gone") {
    io::saveMatch(matchOf(seeded(2, 1), io::loadPack(path)), scratch.path("sent.nevasca"));
    removePack();
    CHECK(showsPhoto(io::withPictures(io::loadMatch(scratch.path("sent.nevasca")).pack)));
    CHECK(bytesOf(scratch.path("sent.nevasca")).contains("\"version\": 1,"));
}

TEST_CASE_METHOD(PackWithPhoto, "a pack travels as one file with its pictures") {
    const QString file = scratch.write("dogs.nevascapack", io::writePack(*gathered()));
    removePack();
    CHECK(showsPhoto(io::withPictures(io::loadPack(file))));
    CHECK(io::writePack(*io::basePack()).contains("\"version\": 1,"));
}

TEST_CASE("the sample of format 2 opens with its picture") {
    const io::SharedPack pack =
        io::withPictures(io::loadPack(sourcePath("tests/samples/v2/pack.nevascapack")));
    CHECK(pack->warnings.empty());
    CHECK(pack->pictures.size() == 1);
}

TEST_CASE_METHOD(PackWithPhoto, "the pictures inside a file are held to their limits") {
    const auto packWith = [&](int pictures, const QByteArray& bytes) {
        io::CardPack pack = *io::basePack();
        for (int index = 0; index < pictures; ++index) {
            pack.cardFaces[index].picture = QString::number(index);
            pack.pictures[QString::number(index)] = io::Picture::of(bytes);
        }
        return io::writePack(pack);
    };
    const auto outcome = [&](int pictures, qsizetype size) {
        return errorFrom([&] { io::readPack(packWith(pictures, QByteArray(size, 'x'))); }).code();
    };
    CHECK(outcome(18, io::maxKeptPictureBytes) == "accepted");
    CHECK(outcome(19, io::maxKeptPictureBytes) == "too_large");
    CHECK(outcome(1, io::maxKeptPictureBytes + 1) == "too_large");

    const io::SharedPack vast =
        io::withPictures(io::readPack(packWith(1, photoAs("png", {3000, 3000}))));
    CHECK(vast->pictures.empty());
    CHECK(io::pictureWarnings(*vast).at(0).cause.contains("at most 640 by 640"));
}

TEST_CASE_METHOD(PackWithPhoto, "an autosave names its pictures, which are kept beside it") {
    storage::Autosave{folders}.save(matchOf(seeded(2, 1), gathered()));
    removePack();
    const storage::KeptGame kept = storage::findKeptGames(folders).games.at(0);
    CHECK(kept.match.pack->pictures.at("art/dog.jpg").bytes.isEmpty());
    CHECK(showsPhoto(storage::withPictures(folders, kept.match.pack)));
}

TEST_CASE_METHOD(PackWithPhoto, "a photo is decoded once, until it changes") {
    const QString id = gathered()->pictures.at("art/dog.jpg").id;
    io::replaceFile(folders.pictures() + u'/' + id, "as kept");
    CHECK(gathered()->pictures.at("art/dog.jpg").bytes == "as kept");
    io::replaceFile(photo, photoAs("png"));
    CHECK(showsPhoto(gathered()));
}

TEST_CASE_METHOD(PackWithPhoto, "only old pictures that no kept game shows are forgotten") {
    storage::Autosave{folders}.save(matchOf(seeded(2, 1), gathered()));
    const QString shown = gathered()->pictures.at("art/dog.jpg").id;
    const io::Picture unused = io::Picture::of("unused");
    const io::Picture recent = io::Picture::of("recent");
    io::keepPicture(unused, folders.pictures());
    io::keepPicture(recent, folders.pictures());
    for (const QString& id : {shown, unused.id}) {
        QFile file{folders.pictures() + u'/' + id};
        REQUIRE(file.open(QIODevice::Append));
        file.setFileTime(QDateTime::currentDateTime().addYears(-1), QFile::FileModificationTime);
    }
    storage::forgetUnusedPictures(folders);
    const QStringList left = QDir{folders.pictures()}.entryList(QDir::Files);
    CHECK(QSet<QString>{left.begin(), left.end()} == QSet{shown, recent.id});
}

TEST_CASE_METHOD(PackWithPhoto,
                 "both folders move to another user with their pictures and last pack") {
    // As the first release kept it: with only the path of the pack's folder.
    storage::Autosave{folders}.save(matchOf(seeded(2, 1), io::loadPack(path)));
    storage::SettingsFile{folders}.update(
        [&](storage::Settings& settings) { settings.lastTable.packPath = path; });
    REQUIRE(QDir{}.rename(scratch.path("ana"), scratch.path("bia")));
    const storage::Folders moved{scratch.path("bia/config"), scratch.path("bia/nevasca")};
    CHECK(storage::openPack(storage::SettingsFile{moved}.get().lastTable.packPath).pack);
    CHECK(showsPhoto(
        storage::withPictures(moved, storage::findKeptGames(moved).games.at(0).match.pack)));
}

TEST_CASE_METHOD(PackWithPhoto,
                 "check names a picture that cannot be drawn, and a photo given as a pack") {
    CHECK(reportOn(scratch.write("dog.json", photoAs("jpeg"))).contains("“dog.json” is a picture"));
    io::replaceFile(photo, {});
    CHECK(reportOn(path).contains("warning: cards[owl].picture: The picture “art/dog.jpg” cannot "
                                  "be drawn: the file is empty."));
}

} // namespace
} // namespace nevasca::test
