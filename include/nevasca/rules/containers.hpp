#pragma once

// Fixed-size collections: they keep a State off the heap and comparable with ==.

#include <nevasca/rules/ids.hpp>

#include <bit>
#include <cassert>
#include <initializer_list>

namespace nevasca::rules {

/// A set of ids below 64, visited in rising order.
template <class Id>
class IdSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t bits) : bits_(bits) {}
        constexpr Id operator*() const { return static_cast<Id>(std::countr_zero(bits_)); }
        constexpr Iterator& operator++() {
            bits_ &= bits_ - 1;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t bits_;
    };

    constexpr IdSet() = default;
    constexpr IdSet(std::initializer_list<Id> ids) {
        for (const Id id : ids) {
            insert(id);
        }
    }

    constexpr void insert(Id id) { bits_ |= bit(id); }
    constexpr void erase(Id id) { bits_ &= ~bit(id); }
    constexpr bool contains(Id id) const { return (bits_ & bit(id)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr Iterator begin() const { return Iterator{bits_}; }
    constexpr Iterator end() const { return Iterator{0}; }

    constexpr IdSet operator&(IdSet other) const {
        other.bits_ &= bits_;
        return other;
    }
    constexpr IdSet operator|(IdSet other) const {
        other.bits_ |= bits_;
        return other;
    }
    bool operator==(const IdSet&) const = default;

private:
    static constexpr std::uint64_t bit(Id id) {
        return std::uint64_t{1} << static_cast<unsigned>(id);
    }

    std::uint64_t bits_ = 0;
};

using CardSet = IdSet<CardId>;
using SeatSet = IdSet<Seat>;

/// A multiset of cards. Draws are random, so there is no order to keep secret.
class Pile {
public:
    /// At most maxCopies of a card fit.
    void add(CardId card, int copies = 1) {
        assert(copies >= 0 && count(card) + copies <= maxCopies);
        counts_[card] = static_cast<std::uint8_t>(counts_[card] + copies);
        if (copies > 0) {
            types_.insert(card);
        }
    }

    /// The pile must hold that many.
    void remove(CardId card, int copies = 1) {
        assert(count(card) >= copies);
        counts_[card] = static_cast<std::uint8_t>(counts_[card] - copies);
        if (counts_[card] == 0) {
            types_.erase(card);
        }
    }

    int count(CardId card) const { return counts_[card]; }
    int count(CardSet cards) const {
        int total = 0;
        for (const CardId card : types_& cards) {
            total += counts_[card];
        }
        return total;
    }
    int size() const { return count(types_); }
    /// The different cards that are here.
    CardSet types() const { return types_; }

    bool operator==(const Pile&) const = default;

private:
    KeyedArray<CardId, std::uint8_t, maxCardTypes> counts_;
    CardSet types_;
};

/// A list that grows and shrinks at its end, up to `Capacity` items.
template <class Item, std::size_t Capacity>
class BoundedList {
    static_assert(Capacity <= UINT8_MAX);

public:
    void push(Item item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    void pop() {
        assert(size_ > 0);
        items_[--size_] = Item{}; // so that == ignores what was here
    }

    Item operator[](int index) const { return items_[static_cast<std::size_t>(index)]; }
    Item back() const { return (*this)[size_ - 1]; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.begin() + size_; }

    bool operator==(const BoundedList&) const = default;

private:
    std::array<Item, Capacity> items_{};
    std::uint8_t size_ = 0;
};

} // namespace nevasca::rules
