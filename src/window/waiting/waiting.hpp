#pragma once

#include "background/job.hpp"
#include "ui/sheet.hpp"

namespace nevasca::window {

/// Background work that a sheet waits for, behind a progress bar.
class Waiting {
public:
    explicit Waiting(ui::Sheet& sheet);

    /// As Job::start().
    template <class Work, class Done>
    void start(Work work, Done done) {
        done_ = 0;
        failure_.clear();
        job_.start(std::move(work), std::move(done));
    }
    void cancel() { job_.cancel(); }

    /// Fills the rest of the sheet's body with `words` over the bar, or with what went wrong.
    void show(const QString& words);

private:
    void fail(const QString& why);
    void progress(double done);

    ui::Sheet& sheet_;
    double done_ = 0;
    QString failure_;
    QPointer<ui::Drawing> bar_;
    background::Job job_;
};

} // namespace nevasca::window
