#pragma once

#include "io/json/node.hpp"

#include <nevasca/io/problem.hpp>

#include <functional>
#include <optional>
#include <span>

namespace nevasca::io {

/// Programs must be exact. People may write "5" for 5, and vary case and spaces in keywords.
enum class Reading : std::uint8_t { Exact, Forgiving };

using Words = std::span<const std::string_view>;

/// A value with its place in a document. Each getter returns the type that it names or throws an
/// Error that says where and why. The Node must outlive the Field.
class Field {
public:
    Field(const Node& node, Reading reading, QString place = {})
        : node_(&node), reading_(reading), place_(std::move(place)) {}

    bool isText() const { return node_->type == Node::Type::String; }
    bool isObject() const { return node_->type == Node::Type::Object; }

    bool boolean() const;
    int whole(int lowest, int highest) const;
    /// Bounds are below 2^53.
    std::int64_t wideWhole(std::int64_t lowest, std::int64_t highest) const;
    QString text(qsizetype maxLength) const;
    /// Text as it is compared with keywords and ids.
    std::string word() const;
    /// The position of this word among `choices`. Its error suggests the nearest.
    std::size_t choice(Words choices) const;

    std::vector<Field> items(int maxItems) const;
    std::vector<Field> members(int maxMembers) const;
    /// The key of this object member, normalised for comparison with keywords.
    std::string key() const;
    std::size_t keyChoice(Words choices) const;

    std::optional<Field> find(std::string_view key) const;
    Field operator[](std::string_view key) const;
    /// One problem for each key that is repeated or is not among `known`. Where a key looks
    /// misspelt, `implied` gets what operator[] would throw for the one that was meant.
    Problems keyProblems(Words known, Problems* implied = nullptr) const;
    void allowOnly(std::initializer_list<std::string_view> known) const;

    /// The same value, but a mistake inside the three functions below costs only what that call
    /// reads: it is added to `skipped` instead of being thrown.
    Field skippingInto(Problems& skipped) const;
    void attempt(const std::function<void()>& read) const;
    void read(std::string_view key, const std::function<void(const Field&)>& take) const;
    void readIfGiven(std::string_view key, const std::function<void(const Field&)>& take) const;

    /// The same value, with `place` as its location in error messages.
    Field at(QString place) const { return inner(*node_, std::move(place)); }
    Problem problem(std::string code, QString cause) const;
    [[noreturn]] void fail(std::string code, QString cause) const;

private:
    void expect(Node::Type type, const QString& description) const;
    Problem missing(std::string_view key) const;
    void expectAtMost(int entries) const;
    std::string normalised(const std::string& word) const;
    Field member(const Node& child) const;
    Field inner(const Node& node, QString place) const;
    QString quoted() const;

    const Node* node_;
    Reading reading_;
    QString place_;
    Problems* skipped_ = nullptr;
};

} // namespace nevasca::io
