#pragma once

#include "ui/form.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// The questions that the set-up shares with "Players and hands".
class CompanyForm : public ui::Form {
public:
    using Form::Form;

protected:
    virtual io::Company& company() = 0;
    /// Called after each answer to these questions.
    virtual void companyChanged() {}

    /// Who plays this seat: a person or a computer.
    ui::Choice* makeControlChoice(rules::Seat seat);
    /// Switches that give one person hints or an open hand.
    QWidget* makeFavours(rules::Seat seat);
    void addSecrecyAndHints(QGridLayout& rows);
};

/// Changes who plays, their names, and how hands are kept, in mid-game.
class PlayersSheet : public CompanyForm {
public:
    PlayersSheet(io::Company company, std::function<void(const io::Company&)> changed)
        : CompanyForm({1100, 0}), company_(std::move(company)), changed_(std::move(changed)) {}

protected:
    QString buildForm() override;
    io::Company& company() override { return company_; }
    void companyChanged() override { changed_(company_); }

private:
    io::Company company_;
    std::function<void(const io::Company&)> changed_;
};

} // namespace nevasca::window
