#pragma once

#include "play/job.hpp"
#include "ui/progress_bar.hpp"
#include "ui/sheet.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

class ReviewSheet : public ui::Sheet {
public:
    /// If `review` is empty it is worked out, behind a progress bar, and kept there.
    ReviewSheet(io::Match finished, std::optional<bots::Review>& review,
                std::function<void(std::size_t moment)> replay);
    void leave() override { job_.cancel(); }

protected:
    QString build() override;

private:
    io::Match match_;
    std::optional<bots::Review>& review_;
    std::function<void(std::size_t)> replay_;
    QPointer<ui::ProgressBar> bar_;
    play::Job job_;
};

} // namespace nevasca::window
