#include "search.hpp"

#include <nevasca/bots/advice.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

Advice advise(const Pack& pack, const View& view, const Effort& effort) {
    const std::vector<Line> lines = Search{pack, trainedNetwork(), effort}.deepen({pack, view});
    const auto rate = [&](const Line& line) {
        return Rated{line.command, std::min(1.0, double{line.chances[view.seat]})};
    };
    return {rate(lines[0]), lines.size() > 1 ? std::optional{rate(lines[1])} : std::nullopt};
}

} // namespace nevasca::bots
