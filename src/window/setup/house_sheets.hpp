#pragma once

// Two sheets that the set-up opens. Like it, they edit `draft` in place.

#include "storage/settings.hpp"
#include "window/setup/company_form.hpp"

namespace nevasca::window {

/// Each house rule that is for the whole table, made from its descriptor.
class OwnRulesSheet : public ui::Form {
public:
    explicit OwnRulesSheet(storage::LastTable& draft) : Form({1000, 0}), draft_(draft) {}

protected:
    QString buildForm() override;

private:
    void addRule(QGridLayout& rows, rules::HouseRule rule);

    storage::LastTable& draft_;
};

/// A small child plays with an open hand, so that others can read it out, and goes first.
void treatAsChild(storage::LastTable& draft, rules::Seat seat, bool isChild);

/// Help, hints and an open hand, seat by seat.
class HelpSheet : public CompanyForm {
public:
    explicit HelpSheet(storage::LastTable& draft) : CompanyForm({940, 0}), draft_(draft) {}

protected:
    QString buildQuestions() override;
    io::Company& company() override { return draft_.company; }

private:
    storage::LastTable& draft_;
};

} // namespace nevasca::window
