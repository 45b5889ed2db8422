#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "check/program.hpp"

namespace astar {

/// What programs often get wrong, in the order in which two of them are applied.
enum class Mistake : std::uint8_t {
  kStopsEarly,
  kNeverImproves,
  kManhattan,
  kCheapDiagonals,
  kCutsCorners,
  kNoG,
  kSwapped,
  kNeverReopens,
  kExpandsTwice,
};

inline constexpr int kMistakeCount = static_cast<int>(Mistake::kExpandsTwice) + 1;

/// The ways of making all these mistakes and otherwise keeping the submission's rules. There are none if one of them
/// cannot be made under those rules.
std::vector<Program> programsWith(const Submission& submission, std::span<const Mistake> mistakes);

/// Whether a node can be closed before its cheapest way is known.
bool mayCloseTooSoon(const Submission& submission, const Program& program);

}  // namespace astar
