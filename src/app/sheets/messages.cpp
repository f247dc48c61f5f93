#include "app/sheets/messages.hpp"

#include "app/look/shapes.hpp"
#include "app/widgets/reader.hpp"

#include <QDir>

namespace nevasca::app {
namespace {

constexpr double answersHeight = 54;

void addAnswers(Panel& body, const std::vector<Answer>& answers) {
    const QRectF row{0, body.room().height() - answersHeight, body.room().width(), answersHeight};
    int index = 0;
    for (const Answer& answer : answers) {
        const Button::Role role = index == 0 ? Button::Primary : Button::Plain;
        body.add<Button>(column(row, index++, static_cast<int>(answers.size()), 10), answer.label,
                         role)
            ->onClick([&body, action = answer.action] {
                Host::of(&body)->closeSheet();
                if (action) {
                    action();
                }
            });
    }
}

} // namespace

QuestionSheet::QuestionSheet(const QString& title, const QString& picture, const QString& text,
                             const std::vector<Answer>& answers)
    : Sheet(title, {660, 220}) {
    setAccessibleName(title + ". " + text);
    body().add<Picture>({0, 4, 140, 140}, picture, 18);
    body().add<Label>({164, 0, 496, 150}, text,
                      TextStyle{20, colour::cream, Typeface::Text, toLeft});
    addAnswers(body(), answers);
}

ProblemsSheet::ProblemsSheet(const QString& title, const QString& path,
                             const io::Problems& problems, const std::vector<Answer>& answers)
    : Sheet(title, {880, problems.size() > 2 ? 480.0 : 280.0}) {
    const auto author = [=](Writer& writer) {
        writer.paragraph(QDir::toNativeSeparators(path), colour::shade);
        for (const io::Problem& problem : problems) {
            writer.paragraph(problem.text());
        }
    };
    const double below = answers.empty() ? 0 : answersHeight + 12;
    body().add<Reader>(body().room().adjusted(0, 0, 0, -below), author)->setAccessibleName(title);
    addAnswers(body(), answers);
}

} // namespace nevasca::app
