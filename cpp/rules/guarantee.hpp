#pragma once

#include <cstdint>

#include "grid/grid.hpp"
#include "rules/options.hpp"

namespace astar {

/// Whether some options promise a shortest path on a grid and, if not, why not.
/// web/engine/options.ts lists the names of these values in the same order.
enum class Guarantee : std::uint8_t {
  kShortest,
  /// Breadth-first search counts steps, and here they differ in cost.
  kCountsSteps,
  kDepthFirst,
  kGreedy,
  kOverestimates,
  kWeighted,
  /// Shortest if the formula overestimates nowhere, which a Survey tells.
  kDependsOnFormula,
  // Jump point search refuses to run.
  kJumpsNeedUniformTiles,
  kJumpsNeedOtherDiagonal,
};

Guarantee guaranteeOf(const Grid& grid, const Options& options);

}  // namespace astar
