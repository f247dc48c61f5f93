#pragma once

#include "belief.hpp"

#include <span>

namespace nevasca::bots {

/// A position as the network's inputs. They describe what cards do, never which cards they are, so
/// they mean the same in every pack. Most are zero, and only the others are listed.
struct Features {
    static constexpr int count = 340;

    struct Input {
        int index;
        float value;
    };
    std::array<Input, count> inputs;
    int size = 0;

    std::span<const Input> listed() const { return std::span{inputs}.first(size); }
};

/// The game must be neither over nor in a battle. Any change here needs the network trained anew.
Features describe(const rules::Pack& pack, const Belief& belief);

} // namespace nevasca::bots
