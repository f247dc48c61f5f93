#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <nevasca/rules/step.hpp>

#include <cstdlib>
#include <new>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

std::size_t allocations = 0;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

TEST_CASE("whole games are played without a heap allocation") {
    const Pack& pack = base();
    std::vector<Command> legal;
    const std::size_t atFirst = allocations;
    legal.reserve(200);
    const std::size_t reserved = allocations;
    Random random{1};
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Chance chance{seed};
        State state = start(pack, seeded(4, seed), chance);
        while (state.table.phase != Phase::Over) {
            listLegal(pack, state.table, state.hands[state.table.toAct()], legal);
            step(pack, state, pickFrom(legal, random), chance);
        }
    }
    const std::size_t played = allocations;
    CHECK(reserved == atFirst + 1); // the counter works
    CHECK(played == reserved);
}
