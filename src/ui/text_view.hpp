#pragma once

#include "ui/text.hpp"

#include <QTextBrowser>
#include <QTextCursor>

namespace nevasca::ui {

/// Writes a TextView's text. All of it goes in as plain text.
class TextWriter {
public:
    TextWriter(QTextDocument& document, double unit, double pixelRatio);
    ~TextWriter();
    TextWriter(const TextWriter&) = delete;
    TextWriter& operator=(const TextWriter&) = delete;

    void heading(const QString& text);
    void subheading(const QString& text);
    void paragraph(const QString& text, const QColor& colour = colour::cream);
    /// A line of a list, close to the one before.
    void item(const QString& text);
    /// A paragraph under a heading, beside a picture.
    void illustrated(const QString& file, const QString& title, const QStringList& paragraphs);
    /// The first row is the heading.
    void table(const std::vector<QStringList>& rows);

private:
    void write(const QString& text, const TextStyle& style, double spaceAbove, double indent = 0);

    QTextDocument& document_;
    QTextCursor cursor_;
    double unit_;
    double pixelRatio_;
};

/// A long text that scrolls, at the scale of its sheet.
class TextView : public QTextBrowser {
public:
    using Author = std::function<void(TextWriter&)>;

    TextView(const QString& name, const Author& author, const QWidget* sheet);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Gives it our scroll bar, and lets a finger drag it.
void styleScrollArea(QAbstractScrollArea& area, double unit);

} // namespace nevasca::ui
