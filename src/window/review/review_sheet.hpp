#pragma once

#include "ui/form.hpp"
#include "window/waiting/waiting.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

class ReviewSheet : public ui::Form {
public:
    using GoTo = std::function<void(std::size_t moment)>;

    /// If `review` is empty it is worked out, behind a progress bar, and cached there.
    ReviewSheet(io::Match finished, std::optional<bots::Review>& review, GoTo replay, GoTo tryOut);
    void leave() override { waiting_.cancel(); }

protected:
    QString buildForm() override;

private:
    enum class Page : std::uint8_t { Account, Course };

    void addAccount();
    void addFindings(rules::Seat seat);
    void addCourse();

    io::Match match_;
    std::optional<bots::Review>& review_;
    Page page_ = Page::Account;
    GoTo replay_;
    GoTo tryOut_;
    Waiting waiting_{*this};
};

} // namespace nevasca::window
