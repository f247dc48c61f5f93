#pragma once

#include <nevasca/rules/containers.hpp>

#include <vector>

namespace nevasca::rules {

/// SplitMix64. The standard distributions differ between compilers, so a seed would not give the
/// same game everywhere with them.
class Random {
public:
    constexpr explicit Random(std::uint64_t state = 0) : state_(state) {}

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// Exactly uniform in [0, bound), by Lemire's multiply-and-reject method. `bound` is positive.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t product = (next() >> 32U) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) {
                return static_cast<int>(product >> 32U);
            }
        }
    }

    constexpr std::uint64_t state() const { return state_; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

/// Random outcomes in order: either fixed in advance, or recorded as they happened.
struct Stack {
    PerDeck<std::vector<CardId>> cards;
    std::vector<WeatherId> weather;
    std::vector<int> dice;

    bool empty() const { return *this == Stack{}; }
    bool operator==(const Stack&) const = default;
};

/// The game's source of randomness: a Stack first, then seeded generators. Dice and cards have a
/// stream each, so that one more draw does not change the rolls.
class Chance {
public:
    explicit Chance(std::uint64_t seed, Stack stack = {});
    /// Resumes from what cardStream(), diceStream() and stack() gave.
    Chance(Random cardStream, Random diceStream, Stack stack);

    int rollDie();
    /// One of the `size` cards that `pile` holds of `candidates`. `size` is positive.
    CardId pickCard(Deck deck, const Pile& pile, CardSet candidates, int size);
    /// `candidates` is not empty.
    WeatherId pickWeather(IdSet<WeatherId> candidates);

    // These put a result on top of the stack, so that a search can try each in turn.
    void stackDie(int face) { reversed_.dice.push_back(face); }
    void stackCard(Deck deck, CardId card) { reversed_.cards[deck].push_back(card); }
    void stackWeather(WeatherId weather) { reversed_.weather.push_back(weather); }
    /// Keeps the memory, so that stacking again does not allocate.
    void clearStack();

    Random cardStream() const { return cards_; }
    Random diceStream() const { return dice_; }
    /// What is left of the stack.
    Stack stack() const;

    bool operator==(const Chance&) const = default;

private:
    Random cards_;
    Random dice_;
    Stack reversed_; // the next result is at the back
};

} // namespace nevasca::rules
