#include "io/pack/mistakes.hpp"

#include "io/contexts.hpp"

#include <algorithm>

namespace nevasca::io {

void Mistakes::add(const Problems& problems) {
    for (const Problem& problem : problems) {
        errors_.emplace(problem.line, problem);
    }
}

void Mistakes::checkKeys(const Field& object, Words known) {
    add(object.keyProblems(known, &implied_));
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
        const auto isSame = [&found = problem](const Problem& other) {
            return other.text() == found.text();
        };
        if (std::ranges::none_of(implied_, isSame)) {
            problems.push_back(problem);
        }
    }
    if (errors_.size() > maxListedMistakes) {
        problems.resize(std::min(problems.size(), maxListedMistakes));
        //: Ends a list of mistakes that was cut short
        problems.push_back({"too_many", PackText::tr("There are more mistakes than these.")});
    }
    problems.insert(problems.end(), warnings_.begin(), warnings_.end());
    throw Error{std::move(problems)};
}

} // namespace nevasca::io
