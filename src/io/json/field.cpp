#include "io/json/field.hpp"

#include "io/contexts.hpp"
#include "io/json/text.hpp"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace nevasca::io {
namespace {

constexpr int maxKeys = 100;

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({row[at] + 1, row[at - 1] + 1, replaced});
        }
    }
    return row.back();
}

/// The choice that `word` looks like a misspelling of.
std::optional<std::string_view> meantBy(std::string_view word, Words choices) {
    constexpr std::size_t longestCompared = 64;
    constexpr std::size_t mostSlips = 3;
    const auto distance = [&](std::string_view choice) {
        return editDistance(word.substr(0, longestCompared), choice);
    };
    const auto nearest = std::ranges::min_element(choices, {}, distance);
    const bool isNear = nearest != choices.end() &&
                        distance(*nearest) <= std::min((nearest->size() + 1) / 2, mostSlips);
    return isNear ? std::optional{*nearest} : std::nullopt;
}

QString advice(std::optional<std::string_view> meant, Words choices) {
    if (meant) {
        //: %1 is the known word that is nearest to a misspelt one
        return JsonText::tr("Did you mean “%1”?").arg(shortened(*meant));
    }
    QStringList all;
    for (const std::string_view choice : choices) {
        all << shortened(choice);
    }
    //: %1 is a list of fixed words, with commas between
    return JsonText::tr("The choices are: %1.").arg(all.join(", "));
}

std::size_t positionIn(Words choices, const std::string& word, const Field& field) {
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end()) {
        //: %1 is the word found, and %2 the sentence “Did you mean…” or “The choices are…”
        field.fail("unknown_name",
                   JsonText::tr("Unknown name “%1”. %2")
                       .arg(shortened(word), advice(meantBy(word, choices), choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace

bool Field::boolean() const {
    //: Goes into “Expected %1, but found %2.” Leave true and false in English
    expect(Node::Type::Boolean, JsonText::tr("true or false"));
    return node_->number != 0;
}

int Field::whole(int lowest, int highest) const {
    return static_cast<int>(wideWhole(lowest, highest));
}

std::int64_t Field::wideWhole(std::int64_t lowest, std::int64_t highest) const {
    bool isNumber = node_->type == Node::Type::Number;
    double number = node_->number;
    if (isText() && reading_ == Reading::Forgiving) {
        number = QString::fromStdString(node_->text).trimmed().toDouble(&isNumber);
        const QString advice = adviceOnTypesetSigns(shortened(node_->text).trimmed().left(1));
        if (!advice.isEmpty()) {
            fail("wrong_type", advice);
        }
    }
    const bool isWhole = isNumber && std::trunc(number) == number;
    if (!isWhole || number < static_cast<double>(lowest) || number > static_cast<double>(highest)) {
        //: %1 and %2 are numbers, and %3 is what the file has
        fail(isWhole ? "out_of_range" : "wrong_type",
             JsonText::tr("Expected a whole number from %1 to %2, but found %3.")
                 .arg(QString::number(lowest), QString::number(highest), quoted()));
    }
    return static_cast<std::int64_t>(number);
}

QString Field::text(qsizetype maxLength) const {
    //: Goes into “Expected %1, but found %2.”
    expect(Node::Type::String, JsonText::tr("text in quotes"));
    // Qt drops only a leading BOM, so one left in could make the text differ when read again.
    QString value = QString::fromStdString(node_->text).remove(QChar::ByteOrderMark);
    if (isLongerThan(value, maxLength)) {
        fail("too_long", JsonText::tr("The text is longer than %1 characters.").arg(maxLength));
    }
    return value;
}

std::string Field::word() const {
    expect(Node::Type::String, JsonText::tr("text in quotes"));
    return normalised(node_->text);
}

std::size_t Field::choice(Words choices) const { return positionIn(choices, word(), *this); }
std::string Field::key() const { return normalised(node_->key); }
std::size_t Field::keyChoice(Words choices) const { return positionIn(choices, key(), *this); }

std::vector<Field> Field::items(int maxItems) const {
    //: Goes into either place of “Expected %1, but found %2.”
    expect(Node::Type::List, JsonText::tr("a list in [ ]"));
    expectAtMost(maxItems);
    std::vector<Field> fields;
    fields.reserve(node_->children.size());
    for (const Node& child : node_->children) {
        fields.push_back(inner(child, place_ + u'[' + QString::number(fields.size()) + u']'));
    }
    return fields;
}

std::vector<Field> Field::members(int maxMembers) const {
    //: A JSON object. Goes into either place of “Expected %1, but found %2.”
    expect(Node::Type::Object, JsonText::tr("an object in { }"));
    expectAtMost(maxMembers);
    std::vector<Field> fields;
    fields.reserve(node_->children.size());
    for (const Node& child : node_->children) {
        fields.push_back(member(child));
    }
    return fields;
}

std::optional<Field> Field::find(std::string_view key) const {
    expect(Node::Type::Object, JsonText::tr("an object in { }"));
    expectAtMost(maxKeys);
    const auto found = std::ranges::find_if(
        node_->children, [&](const Node& child) { return normalised(child.key) == key; });
    return found == node_->children.end() ? std::nullopt : std::optional{member(*found)};
}

Field Field::operator[](std::string_view key) const {
    if (const auto found = find(key)) {
        return *found;
    }
    throw Error{missing(key)};
}

Problem Field::missing(std::string_view key) const {
    //: %1 is the fixed name of a JSON field
    return problem("missing_key", JsonText::tr("“%1” is missing.").arg(shortened(key)));
}

Problems Field::keyProblems(Words known, Problems* implied) const {
    Problems problems;
    std::set<std::string> seen;
    for (const Field& field : members(maxKeys)) {
        const std::string name = field.key();
        if (!seen.insert(name).second) {
            //: A key names a JSON field
            problems.push_back(
                field.problem("duplicate_key",
                              JsonText::tr("The key “%1” is given twice.").arg(shortened(name))));
        } else if (std::ranges::find(known, name) == known.end()) {
            std::vector<std::string_view> absent{known.begin(), known.end()};
            std::erase_if(absent, [this](std::string_view each) { return find(each).has_value(); });
            const std::optional<std::string_view> meant = meantBy(name, absent);
            if (meant && implied != nullptr) {
                implied->push_back(missing(*meant));
            }
            //: A key names a JSON field. %2 is the sentence “Did you mean…” or “The choices are…”
            problems.push_back(field.problem(
                "unknown_key",
                JsonText::tr("Unknown key “%1”. %2").arg(shortened(name), advice(meant, known))));
        }
    }
    return problems;
}

void Field::allowOnly(std::initializer_list<std::string_view> known) const {
    if (Problems problems = keyProblems(known); !problems.empty()) {
        throw Error{std::move(problems)};
    }
}

Field Field::skippingInto(Problems& skipped) const {
    Field field = *this;
    field.skipped_ = &skipped;
    return field;
}

void Field::attempt(const std::function<void()>& read) const {
    try {
        read();
    } catch (const Error& error) {
        if (skipped_ == nullptr) {
            throw;
        }
        skipped_->insert(skipped_->end(), error.problems().begin(), error.problems().end());
    }
}

void Field::read(std::string_view key, const std::function<void(const Field&)>& take) const {
    attempt([&] { take((*this)[key]); });
}

void Field::readIfGiven(std::string_view key, const std::function<void(const Field&)>& take) const {
    if (find(key)) {
        read(key, take);
    }
}

Problem Field::problem(std::string code, QString cause) const {
    return {std::move(code), std::move(cause), place_, node_->line};
}

void Field::fail(std::string code, QString cause) const {
    throw Error{problem(std::move(code), std::move(cause))};
}

void Field::expect(Node::Type type, const QString& description) const {
    if (node_->type != type) {
        //: %1 is a phrase such as “text in quotes”, and %2 is what the file has
        fail("wrong_type", JsonText::tr("Expected %1, but found %2.").arg(description, quoted()));
    }
}

void Field::expectAtMost(int entries) const {
    if (std::ssize(node_->children) > entries) {
        //: The entries of a JSON list or object. Both are numbers
        fail("too_many", JsonText::tr("There are %1 entries, and the limit is %2.")
                             .arg(node_->children.size())
                             .arg(entries));
    }
}

std::string Field::normalised(const std::string& word) const {
    constexpr std::size_t longerThanAnyName = 1000;
    if (word.size() > longerThanAnyName) {
        return word.substr(0, longerThanAnyName); // so that comparing it again and again is cheap
    }
    const auto isPlain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || letter == '_';
    };
    if (reading_ == Reading::Exact || std::ranges::all_of(word, isPlain)) {
        return word;
    }
    QString text = QString::fromStdString(word).simplified().toLower();
    return text.replace(u' ', u'_').replace(u'-', u'_').toStdString();
}

Field Field::member(const Node& child) const {
    const QString name = shortened(child.key);
    return inner(child, place_.isEmpty() ? name : place_ + u'.' + name);
}

Field Field::inner(const Node& node, QString place) const {
    Field field{node, reading_, std::move(place)};
    field.skipped_ = skipped_;
    return field;
}

QString Field::quoted() const {
    switch (node_->type) {
    case Node::Type::Null: return "null";
    case Node::Type::Boolean: return node_->number != 0 ? "true" : "false";
    case Node::Type::Number: return QString::number(node_->number, 'g', 16);
    case Node::Type::String: return u'"' + shortened(node_->text) + u'"';
    case Node::Type::List: return JsonText::tr("a list in [ ]");
    case Node::Type::Object: return JsonText::tr("an object in { }");
    }
    Q_UNREACHABLE();
}

} // namespace nevasca::io
