#include "io/pack/mistakes.hpp"

#include "io/tr.hpp"

#include <algorithm>

namespace nevasca::io {

void Mistakes::add(const Problems& problems) {
    errors_.insert(errors_.end(), problems.begin(), problems.end());
}

void Mistakes::warn(const Field& field, const QString& cause) {
    warnings_.push_back(field.problem("warning", cause));
}

void Mistakes::throwIfAny() const {
    if (errors_.empty()) {
        return;
    }
    Problems problems = errors_;
    std::ranges::stable_sort(problems, {}, &Problem::line);
    if (problems.size() > maxListedMistakes) {
        problems.resize(maxListedMistakes);
        problems.push_back({"too_many", Tr::tr("There are more mistakes than these.")});
    }
    problems.insert(problems.end(), warnings_.begin(), warnings_.end());
    throw Error{std::move(problems)};
}

} // namespace nevasca::io
