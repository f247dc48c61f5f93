#include "storage/packs.hpp"
#include "storage/temporary_folders.hpp"

#include <algorithm>

namespace nevasca::test {
namespace {

TEST_CASE_METHOD(TemporaryFolders, "The list of packs starts with the base pack and the example") {
    const auto packs = storage::findPacks(folders);
    REQUIRE(packs.size() == 2);
    CHECK(packs[0].path.isEmpty());
    CHECK(packs[0].pack == io::basePack());
    REQUIRE(packs[1].pack);
    CHECK(packs[1].pack->warnings.empty());
    CHECK(storage::openPack(packs[1].path).pack->names == packs[1].pack->names);
}

TEST_CASE_METHOD(TemporaryFolders, "A kept game of the example pack finds its picture") {
    keep({matchOf(seeded(2, 1), storage::findPacks(folders).at(1).pack)});
    const io::SharedPack pack = kept().games.at(0).match.pack;
    const auto face = std::ranges::find_if(
        pack->cardFaces, [](const io::Face& each) { return !each.picture.isEmpty(); });
    REQUIRE(face != pack->cardFaces.end());
    CHECK(bytesIn(pack->pictureFile(*face)).contains("<svg"));
}

TEST_CASE_METHOD(TemporaryFolders, "One bad pack hides no other") {
    put(folders.packs() + "/a broken.json", "{\n\n?");
    put(folders.packs() + "/Pão.JSON", io::basePackText());
    put(folders.packs() + "/notes.txt", "not a pack");
    put(folders.packs() + "/pack.schema.json", "{}");
    put(folders.packs() + "/pictures.json/fox.svg", "<svg/>");

    const auto packs = storage::findPacks(folders);
    REQUIRE(packs.size() == 4);
    CHECK_FALSE(packs[2].pack);
    CHECK(packs[2].problems.at(0).line == 3);
    REQUIRE(packs[3].pack);
    CHECK(packs[3].problems.empty());
    CHECK(packs[3].pack->folder == folders.packs());
}

TEST_CASE_METHOD(TemporaryFolders, "A remembered pack that has gone says so") {
    const storage::PackFile gone = storage::openPack(folders.packs() + "/gone.json");
    CHECK_FALSE(gone.pack);
    CHECK(gone.problems.at(0).code == "cannot_read");
}

} // namespace
} // namespace nevasca::test
