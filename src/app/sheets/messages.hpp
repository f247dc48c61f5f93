#pragma once

#include "app/widgets/sheet.hpp"

#include <nevasca/io/problem.hpp>

namespace nevasca::app {

struct Answer {
    QString label;
    std::function<void()> action{}; ///< after the sheet has closed
};

/// The first answer is the one that is recommended.
class QuestionSheet : public Sheet {
public:
    QuestionSheet(const QString& title, const QString& picture, const QString& text,
                  const std::vector<Answer>& answers);
};

/// All that is wrong with a file, each with its place and cause.
class ProblemsSheet : public Sheet {
public:
    ProblemsSheet(const QString& title, const QString& path, const io::Problems& problems,
                  const std::vector<Answer>& answers = {});
};

} // namespace nevasca::app
