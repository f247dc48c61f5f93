#include "io/pack/mistakes.hpp"

#include "io/contexts.hpp"

namespace nevasca::io {

void Mistakes::add(const Problems& problems) {
    for (const Problem& problem : problems) {
        errors_.emplace(problem.line, problem);
    }
}

void Mistakes::warn(const Field& field, const QString& cause) {
    warnings_.push_back(field.problem("warning", cause));
}

void Mistakes::throwIfAny() const {
    if (errors_.empty()) {
        return;
    }
    Problems problems;
    for (const auto& [line, problem] : errors_) {
        problems.push_back(problem);
    }
    if (problems.size() > maxListedMistakes) {
        problems.resize(maxListedMistakes);
        //: Ends a list of mistakes that was cut short
        problems.push_back({"too_many", PackText::tr("There are more mistakes than these.")});
    }
    problems.insert(problems.end(), warnings_.begin(), warnings_.end());
    throw Error{std::move(problems)};
}

} // namespace nevasca::io
