#pragma once

#include "app/play/job.hpp"
#include "app/widgets/sheet.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::app {

/// How the game was won. Closing it cancels the work.
class ReviewSheet : public Sheet {
    Q_OBJECT

public:
    /// With no `known` review it works one out, behind a progress bar.
    ReviewSheet(io::Match match, const std::optional<bots::Review>& known);

    void leave() override { job_.cancel(); }

signals:
    void reviewed(const bots::Review& review);
    void momentChosen(std::size_t moment);

private:
    void startWork();
    void present(const bots::Review& review);

    io::Match match_;
    Job job_;
};

} // namespace nevasca::app
