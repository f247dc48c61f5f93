#include "phone/seating.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace nevasca;
using namespace nevasca::phone;
using namespace nevasca::test;

namespace {

Seating sampleSeating() {
    return {QHostAddress{"192.168.0.12"},
            41234,
            3,
            {{{{QString{32, u'a'}, QString{32, u'1'}}, {}, {QString{32, u'c'}}}}}};
}

} // namespace

TEST_CASE("a seating is kept for its game alone, until it is forgotten") {
    const Scratch scratch;
    const auto folders = storage::Folders::under(scratch.path());
    saveSeating(folders, "one", sampleSeating());
    CHECK(loadSeating(folders, "one") == sampleSeating());
    CHECK_FALSE(loadSeating(folders, "other"));
#ifdef Q_OS_UNIX
    CHECK_FALSE(QFile::permissions(folders.data + "/phones")
                    .testAnyFlags(QFile::ExeGroup | QFile::ExeOther));
#endif
    forgetSeating(folders, "one");
    CHECK_FALSE(loadSeating(folders, "one"));
}

TEST_CASE("a seating of version 1 opens whole, and a damaged one opens no seat") {
    const Scratch scratch;
    const storage::Folders folders{scratch.path(), scratch.path()};
    const QByteArray sample = bytesOf(sourcePath("tests/samples/v1/phones.json"));
    scratch.write("phones/game.json", sample);
    CHECK(loadSeating(folders, "game") == sampleSeating());
    for (const QByteArray& damaged : {sample.left(100), withEdit(sample, "aaaa", "")}) {
        scratch.write("phones/game.json", damaged);
        CHECK_FALSE(loadSeating(folders, "game"));
    }
}

TEST_CASE("old seatings do not pile up") {
    const Scratch scratch;
    const auto folders = storage::Folders::under(scratch.path());
    for (int game = 0; game < 25; ++game) {
        saveSeating(folders, QString::number(game), sampleSeating());
    }
    CHECK(QDir{folders.data + "/phones"}.entryList(QDir::Files).size() == 20);
    CHECK(loadSeating(folders, "24"));
}
