#include "sound/request.hpp"
#include "support/catch.hpp"

using namespace nevasca::sound;

TEST_CASE("A request crosses the pipe unchanged") {
    const Request request{"near_miss", 70, Clock::time_point{std::chrono::days{400}}};
    CHECK(requestFrom(toLine(request)) == request);
}

TEST_CASE("A line that is not a request is refused") {
    CHECK_FALSE(requestFrom(GENERATE("", "dice", "dice 70", "dice 70 1 1", "dice loud 1",
                                     "dice 70 now", "dice 101 1", "dice -1 1")));
}
