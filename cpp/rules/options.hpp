#pragma once

#include <cstdint>
#include <numbers>

#include "rules/formula.hpp"

namespace astar {

// web/engine/options.ts lists the names of these values in the same order.
enum class Algorithm : std::uint8_t {
  kAStar,
  kDijkstra,
  kBreadthFirst,
  kDepthFirst,
  kGreedy,
  kBidirectional,
  kJumpPoint
};
enum class CornerCutting : std::uint8_t { kNever, kOneWall, kAlways };
enum class HeuristicKind : std::uint8_t { kAuto, kManhattan, kOctile, kEuclidean, kChebyshev, kZero };

struct Options {
  Algorithm algorithm = Algorithm::kAStar;
  /// 4 or 8.
  int moves = 4;
  CornerCutting cornerCutting = CornerCutting::kNever;
  /// 1 to 2.
  double diagonalCost = std::numbers::sqrt2;
  HeuristicKind heuristic = HeuristicKind::kAuto;
  /// 0 to 100; multiplies h.
  double weight = 1;
  /// Where the goal cannot be reached, go to the reachable cell nearest it.
  bool closest = false;
  /// Replaces `heuristic` unless null. It must outlive the search.
  const Formula* formula = nullptr;
};

/// True for the algorithms that order the open list by g + h.
constexpr bool addsEstimate(Algorithm algorithm) {
  return algorithm == Algorithm::kAStar || algorithm == Algorithm::kBidirectional || algorithm == Algorithm::kJumpPoint;
}

}  // namespace astar
