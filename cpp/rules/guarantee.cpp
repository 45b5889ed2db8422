#include "rules/guarantee.hpp"

#include "rules/heuristic.hpp"
#include "rules/movement.hpp"

namespace astar {

Guarantee guaranteeOf(const Grid& grid, const Options& options) {
  const Movement movement(options);
  const Cost diagonal = movement.length(kUpRight);
  switch (options.algorithm) {
    case Algorithm::kDijkstra: return Guarantee::kShortest;
    case Algorithm::kDepthFirst: return Guarantee::kDepthFirst;
    case Algorithm::kGreedy: return Guarantee::kGreedy;
    case Algorithm::kBreadthFirst:
      return grid.isUniform() && (!movement.hasDiagonals() || diagonal == kUnit) ? Guarantee::kShortest
                                                                                 : Guarantee::kCountsSteps;
    case Algorithm::kJumpPoint:
      if (!grid.isUniform()) return Guarantee::kJumpsNeedUniformTiles;
      // The pruning takes a diagonal to be longer than one straight step and shorter than two.
      if (movement.hasDiagonals() && (diagonal == kUnit || diagonal == 2 * kUnit)) {
        return Guarantee::kJumpsNeedOtherDiagonal;
      }
      break;
    case Algorithm::kAStar:
    case Algorithm::kBidirectional: break;
  }
  if (options.formula != nullptr) return Guarantee::kDependsOnFormula;
  if (!Heuristic(options, {}).overestimates(movement)) return Guarantee::kShortest;
  return options.weight > 1 ? Guarantee::kWeighted : Guarantee::kOverestimates;
}

}  // namespace astar
