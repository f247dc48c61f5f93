#pragma once

#include "ui/sheet.hpp"

#include <QGridLayout>

namespace nevasca::ui {

struct Question {
    QString topic;
    QStringList options{}; ///< with none, the question is left out
    int chosen = 0;
    QString note{};
};

Question yesOrNo(const QString& topic, bool yes = false);

/// An option for each of `values`.
template <class Values, class Name>
Question oneOf(const QString& topic, const Values& values, typename Values::value_type chosen,
               Name nameOf) {
    Question question{
        topic, {}, static_cast<int>(std::ranges::find(values, chosen) - values.begin())};
    for (const auto& value : values) {
        question.options << nameOf(value);
    }
    return question;
}

/// A row of options, of which one is chosen.
class Choice : public QWidget {
public:
    explicit Choice(std::function<void(int)> choose);
    void ask(const Question& question);

private:
    std::function<void(int)> choose_;
    QHBoxLayout* row_;
    std::vector<Button*> options_;
};

/// A sheet of questions, all of which are refreshed after any answer.
class Form : public Sheet {
public:
    using Sheet::Sheet;

protected:
    /// Fills the sheet, and returns its title.
    virtual QString buildForm() = 0;

    /// Columns for icons, topics and answers.
    QGridLayout* addRows(QBoxLayout& parent);
    /// A topic beside any widget.
    Label* addRow(QGridLayout& rows, const QString& icon, const QString& topic, QWidget* field);
    void addQuestion(QGridLayout& rows, const QString& icon, const std::function<Question()>& ask,
                     const std::function<void(int)>& answer);
    /// The options alone: the topic is for screen readers.
    Choice* makeChoice(const std::function<Question()>& ask,
                       const std::function<void(int)>& answer);
    /// `update` is called now and after every answer.
    void keepUpToDate(std::function<void()> update);
    void refresh();

private:
    QString build() final;

    std::vector<std::function<void()>> updates_;
};

} // namespace nevasca::ui
