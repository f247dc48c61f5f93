#pragma once

#include "app/look/text.hpp"

#include <QTextBrowser>
#include <QTextCursor>

namespace nevasca::app {

/// Writes a Reader's text. All of it goes in as plain text.
class Writer {
public:
    Writer(QTextDocument& document, double unit, double pixelRatio);
    ~Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    void heading(const Line& line);
    void subheading(const Line& line);
    void paragraph(const Line& line, const QColor& colour = colour::cream);
    /// A line of a list, close to the one before.
    void item(const Line& line);
    /// A paragraph under a heading, beside a picture.
    void illustrated(const QString& file, const QString& title, const QStringList& paragraphs);
    /// The first row is the heading.
    void table(const std::vector<QStringList>& rows);

private:
    void write(const Line& line, const TextStyle& style, double spaceAbove, double indent = 0);

    QTextDocument& document_;
    QTextCursor cursor_;
    double unit_;
    double pixelRatio_;
};

/// A long text that scrolls. It is written again whenever the scale changes.
class Reader : public QTextBrowser {
public:
    using Author = std::function<void(Writer&)>;

    explicit Reader(Author author, bool startsAtEnd = false);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void write();

    Author author_;
    bool startsAtEnd_;
    double writtenAtUnit_ = 0;
};

} // namespace nevasca::app
