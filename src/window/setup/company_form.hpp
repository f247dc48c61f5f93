#pragma once

#include "ui/form.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// The questions that the set-up shares with "Players and hands".
class CompanyForm : public ui::Form {
public:
    using Form::Form;

    bool escape() override;

protected:
    /// Fills the sheet, and returns its title.
    virtual QString buildQuestions() = 0;
    virtual io::Company& company() = 0;
    /// Called after each answer to these questions.
    virtual void companyChanged() {}

    /// With the name that the seat would be given as its placeholder.
    QWidget* makeNameField(rules::Seat seat);
    /// A computer's portrait, which leads to the choice of its character.
    QWidget* makeCharacterButton(rules::Seat seat);
    /// Who plays this seat: a person or a computer.
    ui::Choice* makeKindChoice(rules::Seat seat);
    /// Switches that give one person hints or an open hand.
    QWidget* makeFavours(rules::Seat seat);
    void addSecrecy(QGridLayout& rows);
    void addHints(QGridLayout& rows);

private:
    bool hasSeat(rules::Seat seat) { return seat < std::ssize(company().players); }
    QString buildForm() final;
    QString buildCharacters(rules::Seat seat);
    void chooseCharacterOf(std::optional<rules::Seat> seat);

    std::optional<rules::Seat> choosing_; // whose character, in place of the questions
    rules::PerSeat<QWidget*> characterButtons_{};
    QWidget* chosenCard_ = nullptr;
};

/// Changes who plays, their names, and how hands are hidden, in mid-game.
class PlayersSheet : public CompanyForm {
public:
    PlayersSheet(io::Company company, std::function<void(const io::Company&)> changed)
        : CompanyForm({1100, 0}), company_(std::move(company)), changed_(std::move(changed)) {}

protected:
    QString buildQuestions() override;
    io::Company& company() override { return company_; }
    void companyChanged() override { changed_(company_); }

private:
    io::Company company_;
    std::function<void(const io::Company&)> changed_;
};

} // namespace nevasca::window
