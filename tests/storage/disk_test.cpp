#include "storage/temporary_folders.hpp"

namespace nevasca::test {
namespace {

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(TemporaryFolders, "A file that a player replaces goes to the trash") {
    const QString path = root + "/ours.nevasca";
    put(path, "old");
    CHECK(storage::saveInPlaceOf(path, "new") == path);
    CHECK(bytesIn(path) == "new");
    CHECK(trash.contents() == QByteArrayList{"old"});
}

TEST_CASE_METHOD(TemporaryFolders, "Without a trash, nothing is replaced or deleted") {
    const QString path = root + "/ours.nevasca";
    put(path, "old");
    trash.jam();
    CHECK(storage::saveInPlaceOf(path, "new") == root + "/ours 2.nevasca");
    CHECK(failureOf([&] { storage::moveToTrash(path); }) == "cannot_write");
    CHECK(bytesIn(path) == "old");
    CHECK(bytesIn(root + "/ours 2.nevasca") == "new");
}

TEST_CASE_METHOD(TemporaryFolders, "Saving over a game keeps it, unless it is an earlier save") {
    const QString path = root + "/ours.nevasca";
    put(path, io::writeMatch(gameAfter(3)));
    storage::saveGameAs(path, gameAfter(5));
    CHECK(isEmpty(trash.contents()));
    storage::saveGameAs(path, gameAfter(4));
    CHECK(trash.contents() == QByteArrayList{io::writeMatch(gameAfter(5))});
    CHECK(commandsIn(io::loadMatch(path)) == 4);
}
#endif

} // namespace
} // namespace nevasca::test
