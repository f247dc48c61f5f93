#include "storage/names.hpp"
#include "support/catch.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::test {
namespace {

using storage::comparableName;

TEST_CASE("Names that look alike compare equal") {
    const QString name =
        GENERATE("JOSÉ LUÍS", " josé\t\u00a0luís ", "Jose\u0301 Lui\u0301s", "Ｊｏｓé Luís",
                 "Jose\u200d\u0301 \u200b Lu\u00adís", "\u200fJosé\ufe0f Luís\U000e0001");
    CHECK(comparableName(name) == comparableName("José Luís"));
}

TEST_CASE("Accents, digits and pictures tell names apart") {
    CHECK(comparableName("José") != comparableName("Jose"));
    CHECK(comparableName("José") != comparableName("José 2"));
    CHECK(comparableName("🦊") != comparableName("🦉"));
}

TEST_CASE("A name with nothing to see is empty") {
    CHECK(isEmpty(comparableName(" \u200b\u3164\u2060\a ")));
}

TEST_CASE("A numbered name fits a player, and no character is cut in half") {
    CHECK(storage::numberedName("José", 2) == "José 2");
    const QString fox = "🦊";
    const int foxes = io::maxNameLength / 2;
    CHECK(storage::numberedName(fox.repeated(foxes), 10) == fox.repeated(foxes - 2) + " 10");
}

} // namespace
} // namespace nevasca::test
