#include "cli/check.hpp"
#include "io/faults.hpp"
#include "storage/autosaves.hpp"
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

    io::SharedPack loaded() const { return storage::withPictures(folders, io::loadPack(path)); }
    /// Autosaves a game with that pack, and returns its id.
    QString autosave(const io::SharedPack& pack) const {
        storage::GameFile file{folders};
        file.write(matchOf(seeded(2, 1), pack));
        return file.id();
    }
    void removePack() const { REQUIRE(QDir{folders.packs()}.removeRecursively()); }
};

io::SharedPack packOfAutosave(const storage::Folders& folders, const QString& id) {
    io::Problems problems;
    return storage::withPictures(folders, storage::GameFile{folders, id}.load(problems).pack);
}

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
}

TEST_CASE_METHOD(PackWithPhoto, "a pack travels as one file with its pictures") {
    const QString file = scratch.write("dogs.nevascapack", io::writePack(*loaded()));
    removePack();
    CHECK(showsPhoto(io::withPictures(io::loadPack(file))));
}

TEST_CASE("the sample of format 2 opens with its picture") {
    const io::SharedPack pack =
        io::withPictures(io::loadPack(sourcePath("tests/samples/v2/pack.nevascapack")));
    CHECK(isEmpty(pack->warnings));
    CHECK(pack->pictures.size() == 1);
}

TEST_CASE("the sample of format 3 keeps a card's story and framing through a save") {
    const io::SharedPack pack =
        io::readPack(io::writePack(*io::loadPack(sourcePath("tests/samples/v3/pack.nevascapack"))));
    const io::Face& face = pack->face(pack->rules->findCard("cheese_bread").value());
    CHECK(face.text.in("en") == "He guards the sofa.");
    CHECK(face.framing == io::Framing{"0123456789abcdef0123456789abcdef01234567", 1, -20, 0, 640});
    CHECK(pack->pictures.contains(face.picture));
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
    CHECK(outcome(18, io::maxScaledPictureBytes) == "accepted");
    CHECK(outcome(19, io::maxScaledPictureBytes) == "too_large");
    CHECK(outcome(1, io::maxScaledPictureBytes + 1) == "too_large");

    const io::SharedPack vast =
        io::withPictures(io::readPack(packWith(1, photoAs("png", {3000, 3000}))));
    CHECK_FALSE(vast->pictures.at("0").isDrawable);
    CHECK(contains(io::pictureWarnings(*vast).at(0).cause, "at most 640 by 640"));
}

TEST_CASE_METHOD(PackWithPhoto, "an autosave names its pictures, which are kept beside it") {
    const QString id = autosave(loaded());
    removePack();
    CHECK(contains(bytesOf(folders.autosaves() + u'/' + id + ".nevasca"), "picture_ids"));
    CHECK(showsPhoto(packOfAutosave(folders, id)));
}

TEST_CASE_METHOD(PackWithPhoto, "a photo is decoded once, until it changes") {
    int decodings = 0;
    io::simulatedFault = [&](io::Operation operation) {
        decodings += operation == io::Operation::ReadPicture ? 1 : 0;
        return false;
    };
    packOfAutosave(folders, autosave(loaded()));
    CHECK(showsPhoto(loaded()));
    CHECK(decodings == 1);
    io::replaceFile(photo, photoAs("png"));
    CHECK(showsPhoto(loaded()));
    CHECK(decodings == 2);
    io::simulatedFault = nullptr;
}

TEST_CASE_METHOD(PackWithPhoto, "a picture passes through every save while it cannot be drawn") {
    const QByteArray sent = io::writePack(*io::withPictures(io::loadPack(path)));
    removePack();
    io::simulatedFault = [](io::Operation operation) {
        return operation == io::Operation::ReadPicture;
    };
    const io::SharedPack pack = storage::withPictures(folders, io::readPack(sent));
    const QString id = autosave(packOfAutosave(folders, autosave(pack)));
    io::simulatedFault = nullptr;

    CHECK(contains(io::pictureWarnings(*pack).at(0).cause, "did not run"));
    CHECK(io::writePack(*pack) == sent);
    CHECK(showsPhoto(packOfAutosave(folders, id)));
}

TEST_CASE_METHOD(PackWithPhoto, "an autosave goes on naming a picture whose file is out of reach") {
    const QString first = autosave(loaded());
    removePack();
    REQUIRE(QDir{}.rename(folders.pictures(), scratch.path("away")));
    const QString second = autosave(packOfAutosave(folders, first));
    REQUIRE(QDir{}.rename(scratch.path("away"), folders.pictures()));
    CHECK(showsPhoto(packOfAutosave(folders, second)));
}

TEST_CASE_METHOD(PackWithPhoto,
                 "both folders move to another user with their pictures and last pack") {
    // As the first release kept it: with only the path of the pack's folder.
    const QString id = autosave(io::loadPack(path));
    storage::Autosaver autosaver;
    storage::SettingsFile{folders, autosaver}.update(
        [&](storage::Settings& settings) { settings.lastTable.packPath = path; });
    autosaver.flush();
    REQUIRE(QDir{}.rename(scratch.path("ana"), scratch.path("bia")));
    const storage::Folders moved{scratch.path("bia/config"), scratch.path("bia/nevasca")};
    CHECK(storage::openPack(storage::SettingsFile{moved, autosaver}.get().lastTable.packPath).pack);
    CHECK(showsPhoto(packOfAutosave(moved, id)));
}

TEST_CASE_METHOD(PackWithPhoto,
                 "check names a picture that cannot be drawn, and a photo given as a pack") {
    CHECK(
        contains(reportOn(scratch.write("dog.json", photoAs("jpeg"))), "“dog.json” is a picture"));
    io::replaceFile(photo, {});
    CHECK(contains(reportOn(path), "warning: cards[owl].picture: The picture “art/dog.jpg” cannot "
                                   "be drawn: the file is empty."));
}

} // namespace
} // namespace nevasca::test
