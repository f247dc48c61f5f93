#include "storage/packs.hpp"
#include "storage/temporary_folders.hpp"

#include <algorithm>

namespace nevasca::test {
namespace {

TEST_CASE_METHOD(TemporaryFolders, "The list of packs starts with the base pack and the example") {
    REQUIRE(storage::findPacks(folders) == QStringList{"", io::examplePackPath});
    CHECK(storage::openPack("").pack == io::basePack());
    CHECK(isEmpty(storage::openPack(io::examplePackPath).pack->warnings));
}

TEST_CASE_METHOD(TemporaryFolders, "A kept game of the example pack finds its picture") {
    const QString id = autosave({matchOf(seeded(2, 1), io::loadPack(io::examplePackPath))});
    const io::SharedPack pack = storage::peekGame(folders, id).match.pack;
    const auto face = std::ranges::find_if(
        pack->cardFaces, [](const io::Face& each) { return !each.picture.isEmpty(); });
    REQUIRE(face != pack->cardFaces.end());
    CHECK(contains(bytesIn(pack->pictureFile(*face)), "<svg"));
}

TEST_CASE_METHOD(TemporaryFolders, "One bad pack hides no other") {
    put(folders.packs() + "/a broken.json", "{\n\n?");
    put(folders.packs() + "/Pão.JSON", io::basePackText());
    put(folders.packs() + "/notes.txt", "not a pack");
    put(folders.packs() + "/pack.schema.json", "{}");
    put(folders.packs() + "/pictures.json/fox.svg", "<svg/>");

    std::vector<storage::PackFile> packs;
    for (const QString& path : storage::findPacks(folders)) {
        packs.push_back(storage::peekPack(path));
    }
    REQUIRE(packs.size() == 4);
    CHECK_FALSE(packs[2].pack);
    CHECK(packs[2].problems.at(0).line == 3);
    REQUIRE(packs[3].pack);
    CHECK(isEmpty(packs[3].problems));
    CHECK(storage::openPack(packs[3].path).pack->folder == folders.packs());
}

TEST_CASE_METHOD(TemporaryFolders, "A remembered pack that has gone says so") {
    const storage::PackFile gone = storage::openPack(folders.packs() + "/gone.json");
    CHECK_FALSE(gone.pack);
    CHECK(gone.problems.at(0).code == "cannot_read");
}

TEST_CASE_METHOD(TemporaryFolders, "Two windows on one pack never overwrite each other") {
    const QString path = folders.packs() + "/Ours.nevascapack";
    const bool isNew = GENERATE(true, false);
    if (!isNew) {
        put(path, "as both read it");
    }
    const auto own = [&] {
        return isNew ? storage::ownNewPack(folders, "Ours")
                     : storage::ownPack(path, "as both read it");
    };
    const auto ana = own();
    const auto bia = own();
    for (const QByteArray& step : {QByteArray{"1"}, QByteArray{"2"}}) {
        ana->write("Ana " + step);
        CHECK(bia->write("Bia " + step).size() == (!isNew && step == "1" ? 1 : 0));
    }
    CHECK(bytesIn(path) == "Ana 2");
    CHECK(bytesIn(folders.packs() + "/Ours 2.nevascapack") == "Bia 2");
    CHECK(storage::findPacks(folders).size() == 4);
}

TEST_CASE_METHOD(TemporaryFolders, "A list reads a pack only as far as its pictures") {
    const QString path = folders.packs() + "/Ours.nevascapack";
    const QByteArray whole = sample(2, "pack.nevascapack");
    put(path, whole.first(whole.indexOf(R"("data")")));
    REQUIRE(storage::peekPack(path).pack);
    CHECK(storage::peekPack(path).pack->names == io::readPack(whole)->names);
    CHECK(contains(storage::openPack(path).problems.at(0).cause, "cut short"));
}

} // namespace
} // namespace nevasca::test
