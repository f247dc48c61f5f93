#pragma once

#include "ui/sheet.hpp"
#include "window/waiting/waiting.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// Why a game went as it did, and the moments at which its people could have done better.
class ReviewSheet : public ui::Sheet {
public:
    using Replay = std::function<void(std::size_t moment)>;
    using Study = std::function<void(const bots::Mistake&)>;

    /// If `review` is empty it is worked out, behind a progress bar, and cached there.
    ReviewSheet(io::Match finished, std::optional<bots::Review>& review, Replay replay,
                Study study);

    void leave() override { waiting_.cancel(); }

protected:
    QString build() override;

private:
    void addMistake(const bots::Mistake& mistake, bool isFirst);

    io::Match match_;
    std::optional<bots::Review>& review_;
    Replay replay_;
    Study study_;
    Waiting waiting_{*this};
};

} // namespace nevasca::window
