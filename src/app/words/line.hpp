#pragma once

#include <QString>

#include <utility>
#include <vector>

namespace nevasca::app {

/// Plain text with parts struck through. It has no markup, so no name can be mistaken for any.
struct Line {
    struct Span {
        int start = 0;
        int length = 0;
        bool operator==(const Span&) const = default;
    };

    Line() = default;
    Line(QString plain) : text(std::move(plain)) {}

    Line& append(const Line& more) {
        for (const Span span : more.struck) {
            struck.push_back({span.start + static_cast<int>(text.size()), span.length});
        }
        text += more.text;
        return *this;
    }

    static Line struckThrough(const QString& plain) {
        Line line{plain};
        line.struck.push_back({0, static_cast<int>(plain.size())});
        return line;
    }

    /// For those who cannot see the stroke.
    QString spoken() const;

    bool operator==(const Line&) const = default;

    QString text;
    std::vector<Span> struck;
};

} // namespace nevasca::app
