#include "io/json/node.hpp"

#include "io/contexts.hpp"
#include "io/json/text.hpp"

#include <nevasca/io/problem.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <istream>
#include <streambuf>
#include <utility>

namespace nevasca::io {
namespace {

/// Feeds the parser while telling how far it has read.
class Source : public std::streambuf {
public:
    explicit Source(std::string_view text) : text_(text), counted_(text_.data()) {
        setg(text_.data(), text_.data(), text_.data() + text_.size());
    }

    /// The line of the token just read. The last character may be look-ahead, so it is left out.
    int line() {
        for (; counted_ + 1 < gptr(); ++counted_) {
            line_ += *counted_ == '\n' ? 1 : 0;
        }
        return line_;
    }

    /// The end of what has been read of the current line, and the rest of its last word.
    QString excerpt() const {
        constexpr qsizetype length = 40;
        constexpr std::size_t longestWord = 16;
        const std::string_view next = std::string_view{gptr(), egptr()}.substr(0, longestWord);
        const auto unread = std::ssize(next.substr(0, next.find_first_of(" \t\r\n,:\"[]{}")));
        const QString read = QString::fromUtf8(eback(), gptr() - eback() + unread).trimmed();
        const QString last = read.mid(read.lastIndexOf(u'\n') + 1).simplified();
        return shortened(last.right(length).toStdString());
    }

    bool isExhausted(std::size_t charactersRead) const { return charactersRead > text_.size(); }

    /// The typographic character that may have stopped the parser: the last one read or, if its
    /// line has an unmatched straight quote, the curly quote typed in place of the other.
    QString suspect() const {
        const std::string_view all{text_};
        const auto last =
            static_cast<std::size_t>(std::max<std::ptrdiff_t>(gptr() - eback() - 1, 0));
        const std::size_t start = all.substr(0, last).rfind('\n') + 1;
        const std::string_view line = all.substr(start, all.find('\n', last) - start);
        const bool lacksQuote = std::ranges::count(line, '"') % 2 == 1;
        for (const char* quote : {"“", "”"}) {
            if (lacksQuote && line.find(quote) != std::string_view::npos) {
                return quote;
            }
        }
        constexpr std::size_t longestCharacter = 4;
        return QString::fromStdString(std::string{all.substr(last, longestCharacter)}).left(1);
    }

private:
    std::string text_;
    const char* counted_;
    int line_ = 1;
};

class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit TreeBuilder(Source& source) : source_(source) {}

    Node takeRoot() { return std::move(root_); }

    bool null() override { return addNumber(Node::Type::Null, 0); }
    bool boolean(bool value) override { return addNumber(Node::Type::Boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override {
        return addNumber(Node::Type::Number, static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return addNumber(Node::Type::Number, static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return addNumber(Node::Type::Number, value);
    }
    bool string(string_t& value) override {
        add(Node::Type::String).text = value;
        return true;
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Node::Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Node::Type::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string_view detail = error.what();
        const auto mentions = [&](std::string_view words) {
            return detail.find(words) != std::string_view::npos;
        };
        if (mentions("ill-formed UTF-8")) {
            fail("bad_json", JsonText::tr("Not valid JSON: the text is not UTF-8."));
        }
        if (source_.isExhausted(position)) {
            fail("bad_json",
                 JsonText::tr("The text is cut short. Get the whole file again or, if you typed "
                              "it, look for a quote or a bracket that is never closed."));
        }
        if (mentions("after backslash") || mentions("must be followed by 4 hex digits")) {
            //: %1 is a few characters from the file
            fail("bad_json",
                 JsonText::tr("Not valid JSON at “%1”. Write a backslash twice, or use / "
                              "in a path.")
                     .arg(source_.excerpt()));
        }
        if (const QString advice = adviceOnTypesetSigns(source_.suspect()); !advice.isEmpty()) {
            fail("bad_json", advice);
        }
        //: %1 is a few characters from the file
        fail("bad_json",
             JsonText::tr(
                 "Not valid JSON at “%1”. Look for a missing or stray comma, quote or bracket "
                 "there or just before.")
                 .arg(source_.excerpt()));
    }

private:
    [[noreturn]] void fail(const char* code, const QString& cause) {
        throw Error{Problem{code, cause, {}, source_.line()}};
    }

    Node& add(Node::Type type) {
        if (++values_ > maxJsonValues) {
            //: JSON values of any type. %1 is a large number
            fail("too_large", JsonText::tr("There are more than %1 values.").arg(maxJsonValues));
        }
        Node& node = open_.empty() ? root_ : open_.back()->children.emplace_back();
        node.type = type;
        node.line = source_.line();
        node.key = std::exchange(key_, {});
        return node;
    }

    bool addNumber(Node::Type type, double value) {
        add(type).number = value;
        return true;
    }

    bool open(Node::Type type) {
        if (open_.size() == maxNesting) {
            //: Of JSON lists and objects inside each other. %1 is a number
            fail("too_deep", JsonText::tr("The nesting is deeper than %1 levels.").arg(maxNesting));
        }
        open_.push_back(&add(type));
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Source& source_;
    Node root_;
    std::vector<Node*> open_; // only the innermost grows, so the pointers stay valid
    std::string key_;
    int values_ = 0;
};

Node parse(std::string_view text, bool allowsComments) {
    // The parser would take a NUL for the end, and ignore the rest.
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
        const auto line = static_cast<int>(std::ranges::count(text.substr(0, nul), '\n')) + 1;
        throw Error{Problem{
            "bad_json", JsonText::tr("Not valid JSON: the text has a NUL character."), {}, line}};
    }
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw Error{Problem{"bad_json", JsonText::tr("Not valid JSON: the text is empty.")}};
    }
    Source source{text};
    std::istream stream{&source};
    TreeBuilder builder{source};
    nlohmann::json::sax_parse(stream, static_cast<nlohmann::json::json_sax_t*>(&builder),
                              nlohmann::json::input_format_t::json, true, allowsComments);
    return builder.takeRoot();
}

} // namespace

Node parseJson(std::string_view text) { return parse(text, false); }

Node parseTypedJson(const QByteArray& bytes) { return parse(tidyJson(bytes), true); }

} // namespace nevasca::io
