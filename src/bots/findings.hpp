#pragma once

#include <nevasca/bots/review.hpp>

namespace nevasca::bots {

/// Groups one seat's slips into its costliest few findings, of which none costs less than `least`.
std::vector<Finding> findingsFrom(std::vector<Mistake> slips, double least, const rules::Game& game,
                                  const Effort& effort);

} // namespace nevasca::bots
