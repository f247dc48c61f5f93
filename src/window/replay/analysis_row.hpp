#pragma once

#include "background/job.hpp"
#include "ui/button.hpp"
#include "ui/label.hpp"
#include "ui/window.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// What the review says of one moment of a finished game: the chance, the best moves and the one
/// that was played.
class AnalysisRow : public ui::Panel {
public:
    /// If `review` is empty it is worked out in the background, and cached there.
    AnalysisRow(io::Match finished, std::optional<bots::Review>& review,
                std::function<void(std::size_t moment)> seek);

    void display(std::size_t moment);
    void stop() { job_.cancel(); }

protected:
    void arrange() override;

private:
    /// A person's, unless only computers played.
    std::optional<std::size_t> nextMistake() const;

    io::Match match_;
    std::optional<bots::Review>& review_;
    std::size_t moment_ = 0;
    ui::Label* chance_;
    ui::Label* best_;
    ui::Label* played_;
    ui::Button* next_;
    background::Job job_;
};

} // namespace nevasca::window
